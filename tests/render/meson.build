render_tests = [
  'trace',
]
suites += {'render': [render_tests, render_dep]}

render_tests = [
  'draw',
  'trace',
]
suites += {'render': [render_tests, render_dep]}

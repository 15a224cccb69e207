render_tests = [
]
suites += {'render': [render_tests, render_dep]}

model_tests = [
  'watch',
]
suites += {'model': [model_tests, model_dep]}

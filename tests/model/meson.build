model_tests = [
  'game',
  'play',
  'watch',
]
suites += {'model': [model_tests, model_dep]}

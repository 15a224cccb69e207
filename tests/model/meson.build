model_tests = [
  'export-task',
  'game',
  'play',
  'watch',
]
suites += {'model': [model_tests, model_dep]}

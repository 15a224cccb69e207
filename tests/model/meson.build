model_tests = [
  'browser',
  'census',
  'export-task',
  'game',
  'import',
  'inquiry',
  'play',
  'solution-wording',
  'watch',
]
suites += {'model': [model_tests, model_dep]}

cli_tests = [
  'check',
  'count',
  'export',
  'frame',
  'list',
  'solve',
  'trace',
]
suites += {'cli': [cli_tests, jobs_dep]}

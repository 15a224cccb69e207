cli_tests = [
  'export',
  'solve',
  'trace',
]
suites += {'cli': [cli_tests, jobs_dep]}

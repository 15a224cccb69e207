cli_tests = [
  'export',
  'trace',
]
suites += {'cli': [cli_tests, jobs_dep]}

cli_tests = [
  'trace',
]
suites += {'cli': [cli_tests, jobs_dep]}

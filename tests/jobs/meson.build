jobs_tests = [
  'solution-index',
]
suites += {'jobs': [jobs_tests, jobs_dep]}

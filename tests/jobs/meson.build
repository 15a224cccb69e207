jobs_tests = [
  'saved-game',
  'solution-index',
]
suites += {'jobs': [jobs_tests, jobs_dep]}

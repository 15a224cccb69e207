jobs_tests = [
  'listing',
  'picture',
  'saved-game',
  'sheets',
  'solution-index',
]
suites += {'jobs': [jobs_tests, jobs_dep]}

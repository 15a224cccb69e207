jobs_tests = [
  'board-list',
  'count-job',
  'job',
  'listing',
  'output-file',
  'picture',
  'pipeline',
  'progress',
  'saved-game',
  'sheets',
  'solution-index',
]
suites += {'jobs': [jobs_tests, jobs_dep]}

core_tests = [
  'count-plan',
  'count',
  'cursor',
  'rules',
  'trace',
  'tree',
]
suites += {'core': [core_tests, core_dep]}

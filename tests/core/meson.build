core_tests = [
  'complete',
  'count-plan',
  'count',
  'cursor',
  'hints',
  'puzzle',
  'rules',
  'scan',
  'subtrees',
  'trace',
  'tree',
]
suites += {'core': [core_tests, core_dep]}

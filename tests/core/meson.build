core_tests = [
  'cursor',
  'rules',
  'trace',
  'tree',
]
suites += {'core': [core_tests, core_dep]}

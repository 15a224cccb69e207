core_tests = [
  'cursor',
  'rules',
]
suites += {'core': [core_tests, core_dep]}

core_tests = [
  'rules',
]
suites += {'core': [core_tests, core_dep]}

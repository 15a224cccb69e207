text_tests = [
  'read-round-trip',
  'read-samples',
  'steps',
]
suites += {'text': [text_tests, text_dep]}

text_tests = [
  'read-round-trip',
  'read-samples',
  'square-list',
  'steps',
  'writer',
]
suites += {'text': [text_tests, text_dep]}

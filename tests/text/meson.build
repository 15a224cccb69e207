text_tests = [
  'read-limits',
  'read-round-trip',
  'read-samples',
  'sentences',
  'square-list',
  'steps',
  'writer',
]
suites += {'text': [text_tests, text_dep]}

text_tests = [
  'steps',
]
suites += {'text': [text_tests, text_dep]}

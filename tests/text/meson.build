text_tests = [
]
suites += {'text': [text_tests, text_dep]}

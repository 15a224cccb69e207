model_tests = [
]
suites += {'model': [model_tests, model_dep]}

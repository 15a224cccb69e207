cli_tests = [
]
suites += {'cli': [cli_tests, jobs_dep]}

jobs_tests = [
]
suites += {'jobs': [jobs_tests, jobs_dep]}

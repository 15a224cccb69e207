benchmark(
  'trace',
  executable('bench-trace', 'bench-trace.c', dependencies: core_dep),
  timeout: 300,
)

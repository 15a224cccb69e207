textbook_lister = executable('textbook-lister', 'textbook-lister.c', override_options: ['optimization=3'])

benchmark(
  'list',
  executable('bench-list', 'bench-list.c', dependencies: gio_dep),
  args: [nqueens_cli, textbook_lister],
  timeout: 1800,
)
benchmark(
  'long-counts',
  executable('bench-long-counts', 'bench-long-counts.c', dependencies: jobs_dep),
  timeout: 1800,
)

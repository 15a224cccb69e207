cli_sources = files(
  'arguments.c',
  'commands.c',
  'convert.c',
  'export.c',
  'input.c',
  'main.c',
  'puzzle.c',
  'solve.c',
  'terminal.c',
  'trace.c',
)

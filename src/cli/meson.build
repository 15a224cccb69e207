cli_sources = files(
  'arguments.c',
  'commands.c',
  'convert.c',
  'export.c',
  'input.c',
  'main.c',
  'terminal.c',
  'trace.c',
)

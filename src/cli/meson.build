cli_sources = files(
  'arguments.c',
  'commands.c',
  'convert.c',
  'input.c',
  'main.c',
  'terminal.c',
  'trace.c',
)

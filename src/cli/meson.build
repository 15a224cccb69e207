cli_sources = files(
  'arguments.c',
  'commands.c',
  'main.c',
  'terminal.c',
)

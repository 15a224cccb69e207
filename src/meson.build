source_includes = include_directories('.', '..')

subdir('core')
subdir('text')
subdir('render')
subdir('jobs')
subdir('cli')

nqueens_cli = executable('nqueens-cli', cli_sources, dependencies: jobs_dep, install: true)

if with_gui
  subdir('model')
  subdir('ui')
  nqueens = executable('nqueens', 'ui/main.c', dependencies: ui_dep, install: true)
endif

core_sources = files(
  'attacks.c',
  'board.c',
  'cursor.c',
  'history.c',
  'notation.c',
  'position.c',
  'problem.c',
  'scan.c',
  'solve/candidates.c',
  'solve/complete.c',
  'solve/effort.c',
  'solve/hint.c',
  'solve/huge.c',
  'solve/lift.c',
  'solve/matching.c',
  'solve/odds.c',
  'solve/puzzle.c',
  'solve/reasoning.c',
  'subtrees.c',
  'symmetry.c',
  'trace/attack-map.c',
  'trace/stack.c',
  'trace/trace.c',
  'trace/tree.c',
  'trace/walk.c',
  'verdicts.c',
)

# Each instruction set is a library of its own, so that its flags reach no other file.
kernel_libraries = []
subdir('count')

core_deps = [glib_dep, math_dep]
core_dep = declare_dependency(
  link_with: static_library(
    'nq-core',
    core_sources,
    link_whole: kernel_libraries,
    include_directories: source_includes,
    dependencies: core_deps,
  ),
  include_directories: source_includes,
  dependencies: core_deps,
)

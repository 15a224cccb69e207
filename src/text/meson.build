text_sources = files(
  'game-format.c',
  'read/reader.c',
  'read/reading.c',
  'sentences.c',
  'square-list.c',
  'steps.c',
  'writer.c',
)

text_deps = [core_dep, gio_dep]
text_dep = declare_dependency(
  link_with: static_library(
    'nq-text',
    text_sources,
    include_directories: source_includes,
    dependencies: text_deps,
  ),
  include_directories: source_includes,
  dependencies: text_deps,
)

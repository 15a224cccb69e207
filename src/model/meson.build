model_sources = files(
  'settings.c',
  'watch/watch.c',
)

model_deps = [jobs_dep]
model_dep = declare_dependency(
  link_with: static_library(
    'nq-model',
    model_sources,
    include_directories: source_includes,
    dependencies: model_deps,
  ),
  include_directories: source_includes,
  dependencies: model_deps,
)

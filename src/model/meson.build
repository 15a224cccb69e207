model_sources = files(
  'check/findings.c',
  'check/import.c',
  'export/export-settings.c',
  'export/export-task.c',
  'language.c',
  'play/advice.c',
  'play/game.c',
  'play/inquiry.c',
  'play/odds-overlay.c',
  'play/outlook.c',
  'play/play-model.c',
  'play/play-sentences.c',
  'polled-job.c',
  'settings.c',
  'solutions/browser.c',
  'solutions/census.c',
  'solutions/numbering.c',
  'solutions/solution-item.c',
  'solutions/solution-list.c',
  'solutions/variants.c',
  'solutions/wording.c',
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

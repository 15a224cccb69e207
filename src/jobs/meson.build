jobs_sources = files(
  'board-list.c',
  'export/document-output.c',
  'export/document.c',
  'export/listing.c',
  'export/progress.c',
  'export/sheet-pages.c',
  'export/sheet-source.c',
  'export/sheet.c',
  'input-file.c',
  'job.c',
  'output-file.c',
  'search/checkpoint.c',
  'search/count-job.c',
  'search/count-record.c',
  'search/index-table.c',
  'search/milestones.c',
  'search/pipeline.c',
  'search/progress.c',
  'search/shards.c',
  'search/solution-index.c',
  'search/solution-stream.c',
  'startup.c',
)

jobs_deps = [text_dep, render_dep]
jobs_dep = declare_dependency(
  link_with: static_library(
    'nq-jobs',
    jobs_sources,
    include_directories: source_includes,
    dependencies: jobs_deps,
  ),
  include_directories: source_includes,
  dependencies: jobs_deps,
)

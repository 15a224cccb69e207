render_sources = files(
  'draw.c',
  'export/image-target.c',
  'export/paper.c',
  'export/sheet-page.c',
  'figures.c',
  'geometry.c',
  'label.c',
  'overlays.c',
  'palette.c',
  'queen.c',
  'scene.c',
  'trace/diagram.c',
  'trace/map-diagram.c',
  'trace/stack-diagram.c',
  'trace/step-scene.c',
  'trace/tree-diagram.c',
  'transition.c',
)

render_deps = [core_dep, pangocairo_dep]
render_dep = declare_dependency(
  link_with: static_library(
    'nq-render',
    render_sources,
    include_directories: source_includes,
    dependencies: render_deps,
  ),
  include_directories: source_includes,
  dependencies: render_deps,
)

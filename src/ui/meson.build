ui_sources = files(
  'announce.c',
  'application.c',
  'board-view.c',
  'file-dialogs.c',
  'import-actions.c',
  'page-layout.c',
  'page-router.c',
  'page.c',
  'pages.c',
  'play/board-input.c',
  'play/play-page.c',
  'play/play-panel.c',
  'solutions/activity-bar.c',
  'solutions/solution-row.c',
  'solutions/solution-view.c',
  'solutions/solutions-page.c',
  'solutions/solutions-panel.c',
  'solutions/variant-strip.c',
  'square-cell.c',
  'square-grid.c',
  'status-line.c',
  'theme.c',
  'thumbnail.c',
  'toasts.c',
  'watch/data-view.c',
  'watch/diagram-view.c',
  'watch/lecture-font.c',
  'watch/tree-view.c',
  'watch/watch-controls.c',
  'watch/watch-page.c',
  'watch/watch-panel.c',
  'window.c',
)

ui_resources = gnome.compile_resources('resources', 'resources.xml', c_name: 'nq')

ui_deps = [model_dep, gtk_dep, adwaita_dep]
ui_dep = declare_dependency(
  # Whole, because only a constructor refers to the resources.
  link_whole: static_library('nq-ui', ui_sources, ui_resources, dependencies: ui_deps),
  dependencies: ui_deps,
)

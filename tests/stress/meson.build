stress = executable('stress', 'monkey.c', 'test-stress.c', dependencies: [ui_dep, support_dep])

if can_drive_window
  test(
    'stress',
    with_display,
    args: stress,
    suite: 'stress',
    env: test_environment,
    depends: [catalogues, compiled_schemas],
    priority: 20,
    timeout: 900,
  )
endif

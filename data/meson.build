if with_gui
  schema = configure_file(
    input: 'nqueens.gschema.xml.in',
    output: application_id + '.gschema.xml',
    configuration: {
      'APPLICATION_ID': application_id,
      'APPLICATION_PATH': '/' + application_id.replace('.', '/') + '/',
    },
    install_dir: get_option('datadir') / 'glib-2.0' / 'schemas',
  )

  # The uninstalled window and the tests read this copy.
  compiled_schemas = custom_target(
    input: schema,
    output: 'gschemas.compiled',
    command: [find_program('glib-compile-schemas'), '--strict', '@OUTDIR@'],
    build_by_default: true,
  )
endif

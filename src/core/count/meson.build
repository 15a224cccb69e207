core_sources += files('count.c')

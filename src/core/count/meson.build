core_sources += files('count.c', 'kernel.c', 'plan.c', 'total.c')

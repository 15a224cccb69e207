subdir('trace')

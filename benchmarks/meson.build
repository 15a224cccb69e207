subdir('solve')
subdir('trace')

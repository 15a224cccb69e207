subdir('feel')
subdir('solve')
subdir('trace')

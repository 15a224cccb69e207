subdir('browse')
subdir('feel')
subdir('solve')
subdir('trace')

foreach name : ['blocked']
  benchmark(
    'solve-' + name,
    executable('solve-' + name, name + '.c', dependencies: [text_dep, gio_dep]),
    timeout: 1800,
  )
endforeach

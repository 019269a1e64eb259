formats_sources = files(
  'tw-board-reader.c',
  'tw-import.c',
  'tw-log-reader.c',
  'tw-slidysim-reader.c',
  'tw-solve-text.c',
  'tw-table-shape.c',
  'tw-table.c',
  'tw-tatham-reader.c',
  'tw-verse-reader.c',
)

formats_deps = [store_dep, gio_dep, math_dep]
formats_dep = declare_dependency(
  link_with: static_library('tw-formats', formats_sources,
    include_directories: includes,
    dependencies: formats_deps,
  ),
  include_directories: includes,
  dependencies: formats_deps,
)

controller_sources = files(
  'tw-controller.c',
  'tw-request.c',
)

controller_deps = [learning_dep, records_dep]
controller_dep = declare_dependency(
  link_with: static_library('tw-controller', controller_sources,
    include_directories: includes,
    dependencies: controller_deps,
  ),
  include_directories: includes,
  dependencies: controller_deps,
)

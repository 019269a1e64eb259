# To fuzz one parser for ten minutes, starting from the samples that tw-fuzz.c names for it:
#
#   CC=clang meson setup build-fuzz -Dfuzzers=true && ninja -C build-fuzz fuzzers
#   mkdir corpus && cp tests/data/version-?/games/* corpus
#   G_SLICE=always-malloc build-fuzz/tests/fuzz/fuzz-save corpus -dict=tests/fuzz/json.dict \
#     -max_total_time=600

fuzz_sources = files('tw-fuzz.c')
fuzz_dep = declare_dependency(sources: fuzz_sources, include_directories: '.')

if get_option('fuzzers')
  fuzz_args = ['-fsanitize=fuzzer,address,undefined', '-fno-sanitize-recover=all']

  # The parsers once more, with the instrumentation that guides libFuzzer.
  instrumented = static_library('tw-instrumented',
    rules_sources, model_sources, store_sources, formats_sources, fuzz_sources,
    c_args: fuzz_args,
    include_directories: includes,
    dependencies: [json_dep, math_dep],
  )

  fuzzers = []
  foreach name : ['board', 'solve', 'save', 'gnome-saved', 'gnome-scores', 'web-game', 'state',
                  'records', 'training', 'log', 'verse', 'slidysim', 'tatham']
    fuzzers += executable('fuzz-' + name, 'fuzzer.c',
      c_args: [fuzz_args, '-DTARGET_NAME="@0@"'.format(name)],
      link_args: fuzz_args,
      link_with: instrumented,
      dependencies: [json_dep, math_dep],
    )
  endforeach
  fuzzers += executable('fuzz-image',
    'image-fuzzer.c', '../../src/ui/images/tw-image-check.c',
    c_args: fuzz_args,
    link_args: fuzz_args,
    include_directories: includes,
    dependencies: [json_dep, math_dep],
  )
  alias_target('fuzzers', fuzzers)
endif

/* libFuzzer's entry point for the target named TARGET_NAME. */

#include "tw-fuzz.h"

int LLVMFuzzerTestOneInput (const guint8 *data, gsize size);

int
LLVMFuzzerTestOneInput (const guint8 *data, gsize size)
{
  const TwFuzzTarget *target = tw_fuzz_targets;

  while (!g_str_equal (target->name, TARGET_NAME))
    target++;

  g_log_set_always_fatal (G_LOG_LEVEL_WARNING | G_LOG_LEVEL_CRITICAL);
  tw_fuzz_run (target, data, size);
  return 0;
}

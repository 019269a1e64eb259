/* libFuzzer's entry point for the checks of an image's bytes. Any bytes may come, and any answer
 * will do, so only the sanitizers and the time limit judge. */

#include "ui/images/tw-image-check.h"

int LLVMFuzzerTestOneInput (const guint8 *data, gsize size);

int
LLVMFuzzerTestOneInput (const guint8 *data, gsize size)
{
  tw_image_is_truncated (data, size);
  return 0;
}

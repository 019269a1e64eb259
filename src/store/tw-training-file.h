#pragma once

#include "model/tw-training.h"
#include "store/tw-folder.h"

G_BEGIN_DECLS

TwTraining *tw_training_parse (const char *text, GError **error);
char *tw_training_to_text (const TwTraining *training);

/* Applies @changes, an array of TwTrainingChange, to the file, and returns what it then holds.
 * Without any this only reads, and a missing file counts as empty. */
TwTraining *tw_training_file_update (TwFolder *folder, const GArray *changes, GError **error);

G_END_DECLS

#pragma once

#include "model/tw-training.h"
#include "store/tw-folder.h"

G_BEGIN_DECLS

TwTraining *tw_training_parse (const char *text, GError **error);
char *tw_training_to_text (const TwTraining *training);

#define TW_TRAINING_FILE "training.json"

/* A missing file counts as empty. */
TwTraining *tw_training_file_load (TwFolder *folder, GError **error);
/* Applies @changes, an array of TwTrainingChange, to what the file holds. */
gboolean tw_training_file_update (TwFolder *folder, const GArray *changes, GError **error);

G_END_DECLS

#pragma once

#include "controller/tw-controller.h"
#include "learning/tw-training-keeper.h"
#include "records/tw-recorder.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define TW_TYPE_RECORDS_PAGE (tw_records_page_get_type ())

/* The records of one kind of game at a time.
 */
G_DECLARE_FINAL_TYPE (TwRecordsPage, tw_records_page, TW, RECORDS_PAGE, AdwBin)

/* It opens at the kind of game that @library has on screen. */
GtkWidget *tw_records_page_new (TwRecorder *recorder, TwLibrary *library,
                                TwTrainingKeeper *training);

G_END_DECLS

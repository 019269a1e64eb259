#pragma once

#include "controller/tw-controller.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define TW_TYPE_RECORDS_PAGE (tw_records_page_get_type ())

G_DECLARE_FINAL_TYPE (TwRecordsPage, tw_records_page, TW, RECORDS_PAGE, AdwPreferencesPage)

GtkWidget *tw_records_page_new (TwController *controller);

G_END_DECLS

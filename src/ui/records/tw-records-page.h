#pragma once

#include "controller/tw-controller.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define TW_TYPE_RECORDS_PAGE (tw_records_page_get_type ())

/* The records of one kind of game at a time.
 *
 * Property, given at construction: controller. */
G_DECLARE_FINAL_TYPE (TwRecordsPage, tw_records_page, TW, RECORDS_PAGE, AdwBin)

G_END_DECLS

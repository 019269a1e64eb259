#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

typedef enum
{
  TW_CHOOSE_FILE,
  TW_CHOOSE_IMAGE,
  TW_CHOOSE_FOLDER,
  TW_CHOOSE_NEW_FILE,
} TwChoice;

typedef void (*TwFileFunc) (GtkWidget *parent, GFile *file, const char *data);

/* Calls @on_chosen unless the player cancels. @suggested_name is for a new file. */
void tw_file_chooser_show (GtkWidget *parent, TwChoice choice, const char *title,
                           const char *suggested_name, TwFileFunc on_chosen, const char *data);

G_END_DECLS

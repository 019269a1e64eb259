#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Dialogs: inside their window from libadwaita 1.5 on, and windows of their own before that. */

/* Shows @content in a modal dialog with a header bar. */
void tw_dialog_show (GtkWidget *parent, const char *title, GtkWidget *content);
void tw_dialog_show_about (GtkWidget *parent, const char *first_property,
                           ...) G_GNUC_NULL_TERMINATED;

/* Whether a dialog is open, inside @window or above it. */
gboolean tw_dialog_is_open (GtkWindow *window);
/* For when something chosen there goes on in the window. */
void tw_dialog_close (GtkWindow *window);

typedef struct
{
  const char *heading;
  const char *body;
  const char *confirm_label;
  gboolean destructive;
  const char *entry_text; /* if not NULL, the question asks for a line of text */
} TwQuestion;

/* @text is NULL for a question without an entry. @data is the string given with the question. */
typedef void (*TwConfirmFunc) (GtkWidget *parent, const char *text, const char *data);

/* Calls @on_confirm unless the player cancels. */
void tw_dialog_ask (GtkWidget *parent, const TwQuestion *question, TwConfirmFunc on_confirm,
                    const char *data);

G_END_DECLS

#include "ui/speed/tw-copy-solve.h"

#include "model/tw-solve-text.h"

#include <glib/gi18n.h>

void
tw_copy_solve (GtkWidget *widget, const TwHistory *history)
{
  g_autofree char *text = tw_solve_text_write (history);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (widget), text);
  gtk_widget_activate_action (widget, "win.tell", "s", _ ("Shuffle and moves copied"));
}

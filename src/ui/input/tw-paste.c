#include "ui/input/tw-paste.h"

/* An empty clipboard looks the same as one whose list is under way, so the wait has an end. That
 * is counted in looks and not in time, which a stall would use up. */
#define LOOK_INTERVAL_MS 20
#define MAX_LOOKS 25

typedef struct
{
  GtkWidget *widget;
  TwPasteFunc paste;
  guint n_looks;
} Wait;

static void
free_wait (gpointer data)
{
  Wait *wait = data;

  g_object_unref (wait->widget);
  g_free (wait);
}

static gboolean
look (gpointer data)
{
  Wait *wait = data;
  GdkClipboard *clipboard;
  gsize n_types = 0;

  if (gtk_widget_get_root (wait->widget) == NULL)
    return G_SOURCE_REMOVE;

  clipboard = gtk_widget_get_clipboard (wait->widget);
  gdk_content_formats_get_mime_types (gdk_clipboard_get_formats (clipboard), &n_types);
  if (n_types == 0 && ++wait->n_looks < MAX_LOOKS)
    return G_SOURCE_CONTINUE;

  wait->paste (wait->widget, clipboard);
  return G_SOURCE_REMOVE;
}

void
tw_paste_when_ready (GtkWidget *widget, TwPasteFunc paste)
{
  Wait *wait = g_new (Wait, 1);

  *wait = (Wait){ g_object_ref (widget), paste, 0 };
  if (look (wait) == G_SOURCE_CONTINUE)
    g_timeout_add_full (G_PRIORITY_DEFAULT, LOOK_INTERVAL_MS, look, wait, free_wait);
  else
    free_wait (wait);
}

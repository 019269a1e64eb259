#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Has a screen reader say what happens in the window. All that one key press brings about is
 * gathered and said once, in one piece, whichever signal handler came first. */

/* In the order in which they are said. */
typedef enum
{
  TW_TOPIC_PAGE,
  TW_TOPIC_STATE,    /* paused, hidden, played by the coach */
  TW_TOPIC_POSITION, /* a move, another board, or what the player asked to have read */
  TW_TOPIC_OUTCOME,
  TW_TOPIC_ADVICE,
  TW_TOPIC_NOTICE,
} TwTopic;

/* Call once for the application's window. While it is not active, news waits for it. */
void tw_announcer_attach (GtkWindow *window);

/* Replaces what @widget has yet to say on @topic; with NULL, by nothing. It is dropped unless
 * @widget is on screen when its time comes. */
void tw_announce (gpointer widget, TwTopic topic, const char *text);

G_END_DECLS

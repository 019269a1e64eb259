#pragma once

#include "coach/exercises/tw-brief.h"
#include "tw-test-session.h"
#include "ui/board/tw-play-area.h"
#include "ui/shell/tw-feature.h"
#include "ui/tw-window.h"

G_BEGIN_DECLS

/* As tw_test_init(), and starts GTK on an X server of the test's own. */
void tw_test_window_init (int *argc, char ***argv);

/* The real window, in this process. */
typedef struct
{
  TwSession *session;
  GSettings *outside;
  TwContext *context;
  TwToasts *toasts;
  GtkWidget *window;
} TwTestWindow;

/* Starts afresh, with the default settings and no animations. @arguments are a command line. */
TwTestWindow *tw_test_window_open (const char *arguments);
/* Checks that the window and all in it are finalised. */
void tw_test_window_close (TwTestWindow *self);

/* Shows what another command line asks for. */
void tw_test_window_request (TwTestWindow *self, const char *arguments);
/* Activates an action such as "win.move::left", from the play area if one is on screen. */
void tw_test_window_do (TwTestWindow *self, const char *action);

void tw_test_window_resize (TwTestWindow *self, int width, int height);

/* Only Left survives two moves, and a new tile refutes Right. */
#define TW_TEST_SURVIVAL "128 1024 512 64/16 128 64 8/8 16 32 2/2 0 4 4"

/* Opens the exercise that @brief orders for @board, and returns once it is there. */
void tw_test_window_ask (TwTestWindow *self, TwBrief brief, const char *board);
/* Waits for the exercise of the page that has just been opened. */
void tw_test_window_wait_for_exercise (TwTestWindow *self);
/* Notes enough rated exercises for @theme to be ranked. */
void tw_test_window_add_attempts (TwTestWindow *self, TwTheme theme, gboolean solved);

TwBoardView *tw_test_window_get_view (TwTestWindow *self);

/* NULL if there is no toast. */
const char *tw_test_window_get_toast (TwTestWindow *self);

/* Returns the dialog that is open, which is a window of its own before libadwaita 1.5. */
GtkWidget *tw_test_window_get_dialog (TwTestWindow *self);
void tw_test_close_dialog (GtkWidget *dialog);

/* Returns once the window of @widget has been laid out and drawn anew. */
void tw_test_wait_for_frame (gpointer widget);

/* Returns the widgets of @type that are on screen within @widget, borrowed. */
GPtrArray *tw_test_list_shown (gpointer widget, GType type);
/* Returns the first of them, or NULL. */
gpointer tw_test_find_shown (gpointer widget, GType type);
/* Returns a label on screen that contains @text, or NULL. */
GtkWidget *tw_test_find_text (gpointer widget, const char *text);
/* Clicks the button whose label contains @text. */
void tw_test_click (gpointer widget, const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwTestWindow, tw_test_window_close)

G_END_DECLS

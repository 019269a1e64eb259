/* Hiding the window, going back, and pausing when the player looks away. */

#include "ui/board/tw-play-area.h"
#include "ui/compat/tw-dialog.h"
#include "ui/shell/tw-feature.h"
#include "ui/widgets/tw-announcer.h"

#include <glib/gi18n.h>

static TwPlay *
find_shown_play (const TwContext *context)
{
  TwPlayArea *area = tw_play_area_find_shown (GTK_WIDGET (context->navigator));

  return area != NULL ? tw_play_area_get_play (area) : NULL;
}

/* The coach plays on while nobody is looking. */
static void
pause_player (const TwContext *context)
{
  TwPlay *play = find_shown_play (context);

  if (play != NULL && !tw_play_get_autoplaying (play))
    tw_board_pause (tw_play_get_board (play));
}

static void
pause_if_away (TwNavigator *navigator, GParamSpec *pspec, GtkWindow *window)
{
  const TwContext *context = tw_context_find (navigator);
  GtkWidget *focus = gtk_window_get_focus (window);
  /* On X11 a popover takes the keyboard from its window, though the player has not left. */
  const gboolean in_popover = focus != NULL && GTK_IS_POPOVER (gtk_widget_get_native (focus));

  if (context != NULL &&
      ((!gtk_window_is_active (window) && !in_popover) || tw_dialog_is_open (window)))
    pause_player (context);
}

static void
on_active_changed (TwNavigator *navigator, GParamSpec *pspec, GtkWindow *window)
{
  if (gtk_window_is_active (window))
    tw_navigator_set_covered (navigator, FALSE);
  pause_if_away (navigator, pspec, window);
}

/* Some compositors do not minimise, and none on Wayland says whether it has. */
static void
hide (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  const TwContext *context = user_data;

  pause_player (context);
  tw_navigator_set_covered (context->navigator, TRUE);
  gtk_window_minimize (context->window);
}

static void
show (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  const TwContext *context = user_data;

  tw_navigator_set_covered (context->navigator, FALSE);
  tw_announce (context->window, TW_TOPIC_STATE, _ ("Shown again"));
}

static void
tell (GSimpleAction *action, GVariant *text, gpointer user_data)
{
  const TwContext *context = user_data;

  tw_toasts_tell (context->toasts, g_variant_get_string (text, NULL));
}

/* Returns whether the coach was giving a hint, teaching or playing on the board that is shown, and
 * has now left. */
static gboolean
dismiss_coach (const TwContext *context)
{
  TwPlay *play = find_shown_play (context);
  gboolean was_there;

  if (play == NULL)
    return FALSE;

  was_there = tw_play_get_autoplaying (play) || tw_play_get_hints_on (play) ||
              tw_play_get_teaching (play) || tw_play_get_hint (play) != NULL;
  tw_play_set_autoplaying (play, FALSE);
  tw_play_dismiss_hint (play);
  tw_play_set_teaching (play, FALSE);
  return was_there && !tw_play_get_teaching (play);
}

static void
go_back (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  const TwContext *context = user_data;

  dismiss_coach (context);
  tw_navigator_go_back (context->navigator);
}

/* One thing at a time, so that putting a hint away does not end a practice. */
static void
escape (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  const TwContext *context = user_data;

  if (dismiss_coach (context))
    return;
  if (tw_navigator_is_home (context->navigator))
    gtk_window_unfullscreen (context->window);
  else
    tw_navigator_go_back (context->navigator);
}

static void
attach (TwContext *context)
{
  g_signal_connect_object (context->window, "notify::is-active", G_CALLBACK (on_active_changed),
                           context->navigator, G_CONNECT_SWAPPED);
  g_signal_connect_object (context->window, "notify::focus-widget", G_CALLBACK (pause_if_away),
                           context->navigator, G_CONNECT_SWAPPED);
}

static const GActionEntry actions[] = {
  { "hide", hide },    { "show", show },     { "tell", tell, "s" },
  { "back", go_back }, { "escape", escape }, { NULL },
};

static const TwCommand commands[] = {
  { TW_SECTION_GENERAL, N_ ("Hide Window"), "space", "win.hide", TW_SCOPE_ANY_BOARD, 0,
    TW_MENU_GENERAL, N_ ("Hi_de Window") },
  { TW_SECTION_GENERAL, N_ ("Back"), "Escape <Alt>Left", "win.escape", TW_SCOPE_ANY_PAGE },
  { TW_SECTION_GENERAL, N_ ("Fullscreen"), "F11", "win.fullscreen", TW_SCOPE_ANY_PAGE },
  { TW_SECTION_GENERAL, N_ ("Main Menu"), "F10" },
  { TW_SECTION_GENERAL, N_ ("Save and Quit"), "<Control>q <Control>w q", "app.quit",
    TW_SCOPE_ANY_PAGE },
  { 0 },
};

const TwFeature tw_general_feature = { actions, commands, attach };

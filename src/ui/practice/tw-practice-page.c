#include "config.h"

#include "ui/practice/tw-practice-page.h"

#include <glib/gi18n.h>

#include "play/tw-practice.h"

struct _TwPracticePage
{
  AdwBin parent_instance;

  TwPlay *play;
  TwBoard *start;
  gboolean is_over_review;

  TwPlayPanel *panel;
  GtkWidget *keep_button;
};

G_DEFINE_FINAL_TYPE (TwPracticePage, tw_practice_page, ADW_TYPE_BIN)

static void
keep (TwPracticePage *self)
{
  const TwContext *context = tw_context_find (self);
  g_autoptr (TwBoard) board = g_object_ref (tw_play_get_board (self->play));

  tw_navigator_go_home (context->navigator);
  tw_library_show (context->library, board);
}

static void
retry (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TwPracticePage *self = TW_PRACTICE_PAGE (widget);
  g_autoptr (TwBoard) board = tw_board_new_for_practice (self->start);

  tw_play_set_board (self->play, board);
  tw_play_panel_set_tip (self->panel, NULL);
}

static void
review (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TwPracticePage *self = TW_PRACTICE_PAGE (widget);
  TwLibrary *library = tw_context_find (self)->library;
  TwBoard *board = tw_play_get_board (self->play);

  if (self->is_over_review)
    {
      gtk_widget_activate_action (widget, "win.back", NULL);
      return;
    }

  tw_library_add (library, board);
  gtk_widget_activate_action (widget, "win.review-game", "s",
                              tw_open_games_get_id (tw_library_get_open_games (library), board));
}

static gboolean
tw_practice_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (TW_PRACTICE_PAGE (widget)->panel));
}

static void
tw_practice_page_dispose (GObject *object)
{
  TwPracticePage *self = TW_PRACTICE_PAGE (object);

  g_clear_object (&self->play);
  g_clear_object (&self->start);

  G_OBJECT_CLASS (tw_practice_page_parent_class)->dispose (object);
}

static void
tw_practice_page_class_init (TwPracticePageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = tw_practice_page_grab_focus;
  object_class->dispose = tw_practice_page_dispose;

  gtk_widget_class_install_action (widget_class, "page.retry", NULL, retry);
  gtk_widget_class_install_action (widget_class, "page.review", NULL, review);

  g_type_ensure (TW_TYPE_PLAY_PANEL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/practice/tw-practice-page.ui");
  gtk_widget_class_bind_template_child (widget_class, TwPracticePage, panel);
  gtk_widget_class_bind_template_child (widget_class, TwPracticePage, keep_button);
  gtk_widget_class_bind_template_callback (widget_class, keep);
}

static void
tw_practice_page_init (TwPracticePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* Takes @play and @start. */
static TwPracticePage *
push (TwContext *context, const char *title, TwPlay *play, TwBoard *start)
{
  TwPracticePage *self = g_object_new (TW_TYPE_PRACTICE_PAGE, NULL);

  self->play = play;
  self->start = start;
  tw_play_panel_set_up (self->panel, self->play, NULL, NULL, self->keep_button);
  tw_navigator_push (context->navigator, title, GTK_WIDGET (self));
  return self;
}

TwPlay *
tw_practice_page_push (TwContext *context, TwBoard *source)
{
  TwPracticePage *self =
      push (context, _ ("Practice"), tw_practice_begin (context->library, context->play, source),
            tw_board_new_for_practice (source));

  self->is_over_review = TRUE;
  return self->play;
}

void
tw_practice_page_push_game (TwContext *context, const char *title, TwBoard *board, const char *tip)
{
  TwPlay *play = tw_play_new_beside (context->play);
  TwBoard *start = tw_board_new_for_practice (board);

  tw_board_seek (start, 0);
  tw_play_set_board (play, board);
  tw_play_panel_set_tip (push (context, title, play, start)->panel,
                         tw_board_has_ended (board) ? NULL : tip);
}

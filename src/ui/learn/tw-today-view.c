#include "config.h"

#include "tw-today-view.h"

#include "learning/tw-drills.h"
#include "rules/tw-format.h"
#include "ui/board/tw-miniature.h"
#include "ui/widgets/tw-link-row.h"

#include <glib/gi18n.h>

typedef struct
{
  GtkWidget *button;
  TwMiniature *board;
  GtkWidget *tick;
  GtkLabel *state;
} Card;

struct _TwTodayView
{
  AdwPreferencesGroup parent_instance;

  char *result;

  Card exercise;
  Card deal;
  GtkWidget *copy_button;
  GtkListBox *due_list;
  GtkWidget *due_row;
};

G_DEFINE_FINAL_TYPE (TwTodayView, tw_today_view, ADW_TYPE_PREFERENCES_GROUP)

static void
copy_result (TwTodayView *self)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), self->result);
  gtk_widget_activate_action (GTK_WIDGET (self), "win.tell", "s", _ ("Result copied"));
}

static void
tw_today_view_finalize (GObject *object)
{
  g_free (TW_TODAY_VIEW (object)->result);

  G_OBJECT_CLASS (tw_today_view_parent_class)->finalize (object);
}

static void
bind_card (GtkWidgetClass *widget_class, const char *const ids[4], gssize offset)
{
  static const gssize members[] = { offsetof (Card, button), offsetof (Card, board),
                                    offsetof (Card, tick), offsetof (Card, state) };

  for (guint i = 0; i < G_N_ELEMENTS (members); i++)
    gtk_widget_class_bind_template_child_full (widget_class, ids[i], FALSE, offset + members[i]);
}

static void
tw_today_view_class_init (TwTodayViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = tw_today_view_finalize;

  g_type_ensure (TW_TYPE_MINIATURE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/learn/tw-today-view.ui");
  bind_card (
      widget_class,
      (const char *[]){ "exercise_button", "exercise_board", "exercise_tick", "exercise_state" },
      offsetof (TwTodayView, exercise));
  bind_card (widget_class,
             (const char *[]){ "deal_button", "deal_board", "deal_tick", "deal_state" },
             offsetof (TwTodayView, deal));
  gtk_widget_class_bind_template_child (widget_class, TwTodayView, copy_button);
  gtk_widget_class_bind_template_child (widget_class, TwTodayView, due_list);
  gtk_widget_class_bind_template_callback (widget_class, copy_result);
}

static void
tw_today_view_init (TwTodayView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->due_row = tw_link_row_new ("", "", "win.drills", "");
  gtk_list_box_append (self->due_list, self->due_row);
}

/* Takes @state. */
static void
show_card (const Card *card, const char *title, TwTry try, char *state)
{
  /* Orca would read a description, and then the label that shows it too. */
  g_autofree char *name = g_strjoin (": ", title, state, NULL);

  gtk_label_set_text (card->state, state);
  gtk_widget_set_visible (card->tick, tw_try_is_finished (try));
  gtk_accessible_update_property (GTK_ACCESSIBLE (card->button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  name, -1);
  g_free (state);
}

void
tw_today_view_show (TwTodayView *self, TwToday *today, const TwTraining *training,
                    TwSettings *settings)
{
  const TwGame *game = tw_today_get_game (today);
  const TwExercise *exercise = tw_today_get_exercise (today);
  const TwDay day = tw_days_get (training->days, tw_today_get_date (today), game->id);
  const guint n_days = tw_days_count_run (training->days, tw_today_get_date (today));
  const guint n_due = tw_drills_count (training, game).n_due;
  g_autofree char *run = tw_format_run (n_days);
  g_autofree char *due =
      g_strdup_printf (ngettext ("%u drill is due", "%u drills are due", n_due), n_due);

  adw_preferences_group_set_description (ADW_PREFERENCES_GROUP (self),
                                         n_days > 0 ? run : _ ("The same for everybody today"));
  tw_miniature_show (self->exercise.board, settings, game,
                     exercise != NULL ? &exercise->start.grid : &(TwGrid){ 4, 4 });
  tw_miniature_show (self->deal.board, settings, game, tw_today_get_deal (today));
  show_card (&self->exercise, _ ("Today’s Exercise"), day.exercise,
             tw_today_describe_exercise (today, training));
  show_card (&self->deal, _ ("Today’s Deal"), day.deal, tw_today_describe_deal (today, training));

  g_free (self->result);
  self->result = tw_today_format_result (today, training);
  gtk_widget_set_visible (self->copy_button, tw_try_is_finished (MAX (day.exercise, day.deal)));

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->due_row), due);
  gtk_widget_set_visible (GTK_WIDGET (self->due_list), n_due > 0);
}

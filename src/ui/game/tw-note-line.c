#include "config.h"

#include "ui/game/tw-note-line.h"

#include "coach/lessons/tw-lessons.h"
#include "coach/tw-advice-format.h"
#include "ui/game/tw-guidance-label.h"
#include "ui/game/tw-ratings.h"
#include "ui/widgets/tw-toast-bar.h"

#include <glib/gi18n.h>

/* In milliseconds. */
#define PROGRESS_INTERVAL 250

struct _TwNoteLine
{
  GtkBox parent_instance;

  TwPlay *play;
  TwToasts *toasts;
  GSignalGroup *play_signals;
  gboolean has_hint;
  guint progress_id;

  TwToastBar *toast_bar;
  TwRatings *ratings;
  GtkWidget *plan_row;
  GtkLabel *plan;
  GtkLabel *guidance;
  GtkLabel *tip;
};

G_DEFINE_FINAL_TYPE (TwNoteLine, tw_note_line, GTK_TYPE_BOX)

typedef enum
{
  PROP_PLAY = 1,
  PROP_TOASTS,
  PROP_TIP,
} Property;

static GParamSpec *properties[PROP_TIP + 1];

/* While hints are on the line keeps its place from one to the next, and the board its size. */
static void
show_ratings (TwNoteLine *self, gboolean is_free)
{
  const TwAppraisal *appraisal = self->play != NULL ? tw_play_get_appraisal (self->play) : NULL;
  TwBoard *board = self->play != NULL ? tw_play_get_board (self->play) : NULL;
  const gboolean stays = board != NULL && tw_play_get_hints_on (self->play) &&
                         tw_lessons_suit (tw_board_get_game (board)) && !tw_board_has_ended (board);

  tw_ratings_show (self->ratings, appraisal);
  gtk_widget_set_css_classes (GTK_WIDGET (self->ratings),
                              (const char *[]){ "vertical", stays ? "steady" : NULL, NULL });
  gtk_widget_set_visible (GTK_WIDGET (self->ratings), is_free && (appraisal != NULL || stays));
}

static void
show_plan (TwNoteLine *self, const TwAdvice *hint)
{
  const double progress = tw_coach_get_progress (tw_play_get_coach (self->play));
  g_autofree char *length = tw_format_plan (hint);
  /* Translators: as in “Shortest path: at most 140 moves”. */
  g_autofree char *way = g_strdup_printf (_ ("Shortest path: %s"), length);
  g_autofree char *note =
      progress >= 0 ? g_strdup_printf (_ ("Looking for a shorter way: %.0f%%"), 100 * progress)
                    : NULL;
  g_autofree char *text = g_strjoin ("\n", way, note, NULL);

  gtk_label_set_text (self->plan, text);
}

static void
update (gpointer user_data)
{
  TwNoteLine *self = user_data;
  const TwAdvice *hint = self->play != NULL ? tw_play_get_hint (self->play) : NULL;
  const TwGuidance *guidance = self->play != NULL ? tw_play_get_guidance (self->play) : NULL;
  const gboolean is_free = !tw_toast_bar_is_showing (self->toast_bar);

  g_clear_handle_id (&self->progress_id, g_source_remove);
  show_ratings (self, is_free);
  /* No toast may hide why a move was held back. */
  tw_guidance_label_show (self->guidance, guidance);
  gtk_widget_set_visible (self->plan_row, is_free && hint != NULL && hint->plan != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->tip), is_free && hint == NULL && guidance == NULL &&
                                                      *gtk_label_get_text (self->tip) != '\0');
  if (hint == NULL || hint->plan == NULL)
    return;

  show_plan (self, hint);
  if (tw_play_is_thinking (self->play))
    self->progress_id = g_timeout_add_once (PROGRESS_INTERVAL, update, self);
}

/* A hint that the player has just asked for does not wait behind a toast. */
static void
on_hint_changed (TwNoteLine *self)
{
  const gboolean had_hint = self->has_hint;

  self->has_hint =
      tw_play_get_hint (self->play) != NULL || (had_hint && tw_play_get_hints_on (self->play));
  if (self->has_hint && !had_hint && tw_toast_bar_is_showing (self->toast_bar))
    tw_toasts_dismiss (self->toasts, tw_toasts_get_current (self->toasts));
  update (self);
}

static void
teach (TwNoteLine *self)
{
  tw_play_set_teaching (self->play, TRUE);
}

static void
set_play (TwNoteLine *self, TwPlay *play)
{
  g_signal_group_set_target (self->play_signals, play);
  g_set_object (&self->play, play);
  update (self);
}

static void
set_toasts (TwNoteLine *self, TwToasts *toasts)
{
  g_set_object (&self->toasts, toasts);
  g_object_set (self->toast_bar, "toasts", toasts, NULL);
}

static void
set_tip (TwNoteLine *self, const char *tip)
{
  gtk_label_set_text (self->tip, tip);
  update (self);
}

static void
tw_note_line_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  TwNoteLine *self = TW_NOTE_LINE (object);

  switch ((Property) id)
    {
    case PROP_PLAY:
      g_value_set_object (value, self->play);
      break;
    case PROP_TOASTS:
      g_value_set_object (value, self->toasts);
      break;
    case PROP_TIP:
      g_value_set_string (value, gtk_label_get_text (self->tip));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
tw_note_line_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  TwNoteLine *self = TW_NOTE_LINE (object);

  switch ((Property) id)
    {
    case PROP_PLAY:
      set_play (self, g_value_get_object (value));
      break;
    case PROP_TOASTS:
      set_toasts (self, g_value_get_object (value));
      break;
    case PROP_TIP:
      set_tip (self, g_value_get_string (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
tw_note_line_dispose (GObject *object)
{
  TwNoteLine *self = TW_NOTE_LINE (object);

  g_clear_handle_id (&self->progress_id, g_source_remove);
  g_clear_object (&self->play_signals);
  g_clear_object (&self->play);
  g_clear_object (&self->toasts);

  G_OBJECT_CLASS (tw_note_line_parent_class)->dispose (object);
}

static void
tw_note_line_class_init (TwNoteLineClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = tw_note_line_get_property;
  object_class->set_property = tw_note_line_set_property;
  object_class->dispose = tw_note_line_dispose;

  properties[PROP_PLAY] = g_param_spec_object ("play", NULL, NULL, TW_TYPE_PLAY,
                                               G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS);
  properties[PROP_TOASTS] = g_param_spec_object ("toasts", NULL, NULL, TW_TYPE_TOASTS,
                                                 G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS);
  properties[PROP_TIP] =
      g_param_spec_string ("tip", NULL, NULL, NULL, G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, G_N_ELEMENTS (properties), properties);

  gtk_widget_class_set_css_name (widget_class, "noteline");
  g_type_ensure (TW_TYPE_RATINGS);
  g_type_ensure (TW_TYPE_TOAST_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/game/tw-note-line.ui");
  gtk_widget_class_bind_template_child (widget_class, TwNoteLine, toast_bar);
  gtk_widget_class_bind_template_child (widget_class, TwNoteLine, ratings);
  gtk_widget_class_bind_template_child (widget_class, TwNoteLine, plan_row);
  gtk_widget_class_bind_template_child (widget_class, TwNoteLine, plan);
  gtk_widget_class_bind_template_child (widget_class, TwNoteLine, guidance);
  gtk_widget_class_bind_template_child (widget_class, TwNoteLine, tip);
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_bind_template_callback (widget_class, teach);
}

static void
tw_note_line_init (TwNoteLine *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->play_signals = g_signal_group_new (TW_TYPE_PLAY);
  g_signal_group_connect_swapped (self->play_signals, "notify::hint", G_CALLBACK (on_hint_changed),
                                  self);
  g_signal_group_connect_swapped (self->play_signals, "notify::guidance", G_CALLBACK (update),
                                  self);
  g_signal_group_connect_swapped (self->play_signals, "notify::hints-on", G_CALLBACK (update),
                                  self);
}

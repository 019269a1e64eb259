#include "config.h"

#include "ui/training/tw-puzzle-lesson-page.h"

#include "rules/tw-puzzle-rules.h"
#include "ui/board/tw-board-layout.h"
#include "ui/board/tw-play-area.h"
#include "ui/game/tw-guidance-label.h"
#include "ui/widgets/tw-announcer.h"
#include "ui/widgets/tw-widget-utils.h"

#include <glib/gi18n.h>

struct _TwPuzzleLessonPage
{
  AdwBin parent_instance;

  TwController *controller;
  const TwPuzzleLesson *lesson;
  TwPlay *play;
  guint index;

  GtkLabel *progress;
  TwPlayArea *area;
  GtkLabel *guidance;
  GtkLabel *idea;
  GtkWidget *move_button;
  GtkButton *next_button;
};

G_DEFINE_FINAL_TYPE (TwPuzzleLessonPage, tw_puzzle_lesson_page, ADW_TYPE_BIN)

typedef enum
{
  PROP_CONTROLLER = 1,
  PROP_LESSON,
} Property;

static GParamSpec *properties[PROP_LESSON + 1];

static gboolean
is_at_end (TwPuzzleLessonPage *self)
{
  return self->index + 1 == TW_PUZZLE_LESSON_LENGTH;
}

static void
update (TwPuzzleLessonPage *self)
{
  const TwGuidance *guidance = tw_play_get_guidance (self->play);
  const gboolean is_done = guidance != NULL && guidance->is_done;

  tw_guidance_label_show (self->guidance, guidance);
  gtk_widget_set_sensitive (self->move_button, !is_done);
  gtk_widget_set_sensitive (GTK_WIDGET (self->next_button), is_done);
  if (is_done && is_at_end (self))
    tw_training_keeper_note_lesson (tw_controller_get_training (self->controller),
                                    self->lesson->name);
}

static void
set_position (TwPuzzleLessonPage *self, guint index)
{
  const TwGrid grid = tw_puzzle_lesson_get_grid (self->lesson, index);
  g_autoptr (TwBoard) start =
      tw_board_new_for_grid (&tw_puzzle_game, tw_puzzle_game.default_variant, &grid, 0);
  g_autoptr (TwBoard) board = tw_board_new_for_practice (start);
  g_autofree char *progress =
      g_strdup_printf (_ ("Position %u of %u"), index + 1, TW_PUZZLE_LESSON_LENGTH);
  g_autofree char *speech =
      g_strjoin ("\n", progress, index == 0 ? _ (self->lesson->idea) : NULL, NULL);

  self->index = index;
  gtk_label_set_text (self->progress, progress);
  tw_announce (self, TW_TOPIC_NOTICE, speech);
  gtk_button_set_label (self->next_button, is_at_end (self) ? _ ("Done") : _ ("Next"));
  tw_play_set_board (self->play, board);
  tw_play_area_set_play (self->area, self->play);
  tw_play_start_lesson (self->play, self->lesson->positions[index].n_stages);
}

static void
show_move (TwPuzzleLessonPage *self)
{
  tw_play_ask_for_hint (self->play);
}

static void
go_on (TwPuzzleLessonPage *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->area));
  if (is_at_end (self))
    gtk_widget_activate_action (GTK_WIDGET (self), "win.back", NULL);
  else
    set_position (self, self->index + 1);
}

static gboolean
tw_puzzle_lesson_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (TW_PUZZLE_LESSON_PAGE (widget)->area));
}

static void
tw_puzzle_lesson_page_set_property (GObject *object, guint id, const GValue *value,
                                    GParamSpec *pspec)
{
  TwPuzzleLessonPage *self = TW_PUZZLE_LESSON_PAGE (object);

  switch ((Property) id)
    {
    case PROP_CONTROLLER:
      self->controller = g_value_dup_object (value);
      break;
    case PROP_LESSON:
      self->lesson = g_value_get_pointer (value);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
tw_puzzle_lesson_page_constructed (GObject *object)
{
  TwPuzzleLessonPage *self = TW_PUZZLE_LESSON_PAGE (object);

  G_OBJECT_CLASS (tw_puzzle_lesson_page_parent_class)->constructed (object);

  self->play = tw_controller_make_play (self->controller, NULL);
  g_signal_connect_object (self->play, "notify::guidance", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  gtk_label_set_text (self->idea, _ (self->lesson->idea));
  set_position (self, 0);
}

static void
tw_puzzle_lesson_page_dispose (GObject *object)
{
  TwPuzzleLessonPage *self = TW_PUZZLE_LESSON_PAGE (object);

  g_clear_object (&self->play);
  g_clear_object (&self->controller);

  G_OBJECT_CLASS (tw_puzzle_lesson_page_parent_class)->dispose (object);
}

static void
tw_puzzle_lesson_page_class_init (TwPuzzleLessonPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS;

  widget_class->grab_focus = tw_puzzle_lesson_page_grab_focus;
  object_class->set_property = tw_puzzle_lesson_page_set_property;
  object_class->constructed = tw_puzzle_lesson_page_constructed;
  object_class->dispose = tw_puzzle_lesson_page_dispose;

  properties[PROP_CONTROLLER] =
      g_param_spec_object ("controller", NULL, NULL, TW_TYPE_CONTROLLER, flags);
  properties[PROP_LESSON] = g_param_spec_pointer ("lesson", NULL, NULL, flags);
  g_object_class_install_properties (object_class, G_N_ELEMENTS (properties), properties);

  g_type_ensure (TW_TYPE_BOARD_LAYOUT);
  g_type_ensure (TW_TYPE_PLAY_AREA);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/training/tw-puzzle-lesson-page.ui");
  gtk_widget_class_bind_template_child (widget_class, TwPuzzleLessonPage, progress);
  gtk_widget_class_bind_template_child (widget_class, TwPuzzleLessonPage, area);
  gtk_widget_class_bind_template_child (widget_class, TwPuzzleLessonPage, guidance);
  gtk_widget_class_bind_template_child (widget_class, TwPuzzleLessonPage, idea);
  gtk_widget_class_bind_template_child (widget_class, TwPuzzleLessonPage, move_button);
  gtk_widget_class_bind_template_child (widget_class, TwPuzzleLessonPage, next_button);
  gtk_widget_class_bind_template_callback (widget_class, show_move);
  gtk_widget_class_bind_template_callback (widget_class, go_on);
}

static void
tw_puzzle_lesson_page_init (TwPuzzleLessonPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  tw_make_default_while_mapped (GTK_WIDGET (self->next_button));
}

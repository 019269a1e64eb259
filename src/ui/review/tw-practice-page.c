#include "config.h"

#include "ui/review/tw-practice-page.h"

#include <glib/gi18n.h>

struct _TwPracticePage
{
  AdwBin parent_instance;

  TwPlay *play;
  TwToasts *toasts;
  TwBoard *start;

  GtkWidget *panel;
};

G_DEFINE_FINAL_TYPE (TwPracticePage, tw_practice_page, ADW_TYPE_BIN)

typedef enum
{
  PROP_PLAY = 1,
  PROP_TOASTS,
} Property;

static GParamSpec *properties[PROP_TOASTS + 1];
static guint keep_signal;

static void
keep (TwPracticePage *self)
{
  g_autoptr (TwBoard) board = g_object_ref (tw_play_get_board (self->play));

  g_signal_emit (self, keep_signal, 0, board);
}

static void
retry (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TwPracticePage *self = TW_PRACTICE_PAGE (widget);
  g_autoptr (TwBoard) board = tw_board_new_for_practice (self->start);

  tw_play_set_board (self->play, board);
}

static void
return_to_review (GtkWidget *self, const char *action, GVariant *parameter)
{
  gtk_widget_activate_action (self, "win.back", NULL);
}

static gboolean
tw_practice_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (TW_PRACTICE_PAGE (widget)->panel);
}

static void
tw_practice_page_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  TwPracticePage *self = TW_PRACTICE_PAGE (object);

  switch ((Property) id)
    {
    case PROP_PLAY:
      g_value_set_object (value, self->play);
      break;
    case PROP_TOASTS:
      g_value_set_object (value, self->toasts);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
tw_practice_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  TwPracticePage *self = TW_PRACTICE_PAGE (object);

  switch ((Property) id)
    {
    case PROP_PLAY:
      self->play = g_value_dup_object (value);
      break;
    case PROP_TOASTS:
      self->toasts = g_value_dup_object (value);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
tw_practice_page_constructed (GObject *object)
{
  TwPracticePage *self = TW_PRACTICE_PAGE (object);

  G_OBJECT_CLASS (tw_practice_page_parent_class)->constructed (object);

  self->start = tw_board_new_for_practice (tw_play_get_board (self->play));
  g_object_set (self->panel, "toasts", self->toasts, "play", self->play, NULL);
}

static void
tw_practice_page_dispose (GObject *object)
{
  TwPracticePage *self = TW_PRACTICE_PAGE (object);

  g_clear_object (&self->play);
  g_clear_object (&self->toasts);
  g_clear_object (&self->start);

  G_OBJECT_CLASS (tw_practice_page_parent_class)->dispose (object);
}

static void
tw_practice_page_class_init (TwPracticePageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = tw_practice_page_grab_focus;
  object_class->get_property = tw_practice_page_get_property;
  object_class->set_property = tw_practice_page_set_property;
  object_class->constructed = tw_practice_page_constructed;
  object_class->dispose = tw_practice_page_dispose;

  properties[PROP_PLAY] =
      g_param_spec_object ("play", NULL, NULL, TW_TYPE_PLAY,
                           G_PARAM_READWRITE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS);
  properties[PROP_TOASTS] =
      g_param_spec_object ("toasts", NULL, NULL, TW_TYPE_TOASTS,
                           G_PARAM_READWRITE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, G_N_ELEMENTS (properties), properties);

  keep_signal = g_signal_new ("keep", TW_TYPE_PRACTICE_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 1, TW_TYPE_BOARD);

  gtk_widget_class_install_action (widget_class, "page.retry", NULL, retry);
  gtk_widget_class_install_action (widget_class, "page.review", NULL, return_to_review);

  g_type_ensure (TW_TYPE_PLAY_PANEL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/review/tw-practice-page.ui");
  gtk_widget_class_bind_template_child (widget_class, TwPracticePage, panel);
  gtk_widget_class_bind_template_callback (widget_class, keep);
}

static void
tw_practice_page_init (TwPracticePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

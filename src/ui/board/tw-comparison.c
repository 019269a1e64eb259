#include "ui/board/tw-comparison.h"

#include "rules/tw-2048-rules.h"
#include "ui/board/tw-speech.h"
#include "ui/widgets/tw-widget-utils.h"

/* In units of the font's size: what it needs along with three lines of text. */
#define FULL_HEIGHT 14

typedef struct
{
  GtkWidget *box;
  TwMiniature *miniature;
  GtkLabel *caption;
} Side;

struct _TwComparison
{
  GtkBox parent_instance;

  Side worse;
  Side better;
  GtkAdjustment *scroll; /* of the notes that it stands in */
  guint check_id;
};

G_DEFINE_FINAL_TYPE (TwComparison, tw_comparison, GTK_TYPE_BOX)

static guint room_changed_signal;

gboolean
tw_comparison_is_cramped (TwComparison *self)
{
  return gtk_widget_has_css_class (GTK_WIDGET (self), "cramped");
}

static void
check_room (gpointer user_data)
{
  TwComparison *self = user_data;
  const double room = gtk_adjustment_get_page_size (self->scroll);
  const gboolean is_cramped = room > 0 && room < FULL_HEIGHT * tw_get_font_size (user_data);

  self->check_id = 0;
  if (is_cramped == tw_comparison_is_cramped (self))
    return;

  (is_cramped ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (user_data, "cramped");
  g_signal_emit (self, room_changed_signal, 0);
}

/* The room becomes known during layout, when no size may change. */
static void
queue_check (TwComparison *self)
{
  if (self->check_id == 0)
    self->check_id = g_idle_add_once (check_room, self);
}

static void
tw_comparison_root (GtkWidget *widget)
{
  TwComparison *self = TW_COMPARISON (widget);

  GTK_WIDGET_CLASS (tw_comparison_parent_class)->root (widget);
  self->scroll = g_object_ref (gtk_scrolled_window_get_vadjustment (
      GTK_SCROLLED_WINDOW (gtk_widget_get_ancestor (widget, GTK_TYPE_SCROLLED_WINDOW))));
  g_signal_connect_swapped (self->scroll, "changed", G_CALLBACK (queue_check), self);
}

static void
tw_comparison_unroot (GtkWidget *widget)
{
  TwComparison *self = TW_COMPARISON (widget);

  g_signal_handlers_disconnect_by_data (self->scroll, self);
  g_clear_object (&self->scroll);
  g_clear_handle_id (&self->check_id, g_source_remove);
  GTK_WIDGET_CLASS (tw_comparison_parent_class)->unroot (widget);
}

static void
tw_comparison_class_init (TwComparisonClass *klass)
{
  GTK_WIDGET_CLASS (klass)->root = tw_comparison_root;
  GTK_WIDGET_CLASS (klass)->unroot = tw_comparison_unroot;
  room_changed_signal = g_signal_new ("room-changed", TW_TYPE_COMPARISON, G_SIGNAL_RUN_LAST, 0,
                                      NULL, NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "comparison");
}

static Side
add_side (TwComparison *self, const char *css_class)
{
  const Side side = {
    g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4,
                  "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL),
    g_object_new (TW_TYPE_MINIATURE, NULL),
    g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "justify", GTK_JUSTIFY_CENTER, NULL),
  };

  gtk_widget_add_css_class (side.box, css_class);
  tw_make_readable (side.box);
  gtk_box_append (GTK_BOX (side.box), GTK_WIDGET (side.caption));
  gtk_box_append (GTK_BOX (side.box), GTK_WIDGET (side.miniature));
  gtk_box_append (GTK_BOX (self), side.box);
  return side;
}

static void
tw_comparison_init (TwComparison *self)
{
  g_object_set (self, "homogeneous", TRUE, "spacing", 18, "halign", GTK_ALIGN_CENTER, NULL);
  self->worse = add_side (self, "worse");
  self->better = add_side (self, "better");
}

static void
show_side (const Side *side, TwSettings *settings, const TwComparedBoard *board)
{
  g_autofree char *tiles = tw_speak_grid (&tw_2048_game, &board->grid);
  g_autofree char *name = g_strjoin ("\n", board->caption, tiles, NULL);

  tw_miniature_show (side->miniature, settings, &tw_2048_game, &board->grid);
  tw_miniature_mark (side->miniature, board->marked);
  gtk_label_set_text (side->caption, board->caption);
  gtk_accessible_update_property (GTK_ACCESSIBLE (side->box), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                  -1);
}

void
tw_comparison_show (TwComparison *self, TwSettings *settings, const TwComparedBoard *worse,
                    const TwComparedBoard *better)
{
  show_side (&self->worse, settings, worse);
  show_side (&self->better, settings, better);
}

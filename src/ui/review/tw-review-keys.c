#include "ui/review/tw-review-keys.h"

#include "ui/compat/tw-dialog.h"

static const struct
{
  const char *trigger;
  const char *action;
  TwArrows only_if; /* or 0 */
} keys[] = {
  { "Left|KP_Left", "review.step(-1)", TW_ARROWS_STEP },
  { "Right|KP_Right", "review.step(1)", TW_ARROWS_STEP },
  { "Up|KP_Up", "review.press::up", TW_ARROWS_PLAY },
  { "Right|KP_Right", "review.press::right", TW_ARROWS_PLAY },
  { "Down|KP_Down", "review.press::down", TW_ARROWS_PLAY },
  { "Left|KP_Left", "review.press::left", TW_ARROWS_PLAY },
  { "Home|KP_Home", "review.go-to(uint32 0)" },
  { "End|KP_End", "review.go-to(uint32 4294967295)" },
  { "Page_Up|KP_Page_Up|<Shift>Left", "review.skip(-1)" },
  { "Page_Down|KP_Page_Down|<Shift>Right", "review.skip(1)" },
  { "<Control>Up", "review.inspect::up" },
  { "<Control>Right", "review.inspect::right" },
  { "<Control>Down", "review.inspect::down" },
  { "<Control>Left", "review.inspect::left" },
};

static gboolean
activate (GtkWidget *page, GVariant *arguments, gpointer detailed_name)
{
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;

  return !tw_dialog_is_open (GTK_WINDOW (gtk_widget_get_root (page))) &&
         g_action_parse_detailed_name (detailed_name, &name, &target, NULL) &&
         gtk_widget_activate_action_variant (page, name, target);
}

void
tw_review_keys_attach (GtkWidget *page, TwArrows arrows)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();

  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  gtk_shortcut_controller_set_scope (GTK_SHORTCUT_CONTROLLER (controller),
                                     GTK_SHORTCUT_SCOPE_GLOBAL);
  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    if (keys[i].only_if == 0 || keys[i].only_if == arrows)
      gtk_shortcut_controller_add_shortcut (
          GTK_SHORTCUT_CONTROLLER (controller),
          gtk_shortcut_new (gtk_shortcut_trigger_parse_string (keys[i].trigger),
                            gtk_callback_action_new (activate, (gpointer) keys[i].action, NULL)));
  gtk_widget_add_controller (page, controller);
}

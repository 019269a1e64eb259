#include "config.h"

#include "ui/tw-window.h"

#include "ui/compat/tw-dialog.h"
#include "ui/tw-features.h"
#include "ui/widgets/tw-announcer.h"

#include <glib/gi18n.h>

struct _TwWindow
{
  AdwApplicationWindow parent_instance;

  TwController *controller;
  TwContext context;

  TwNavigator *navigator;
  GtkLabel *problem;
};

G_DEFINE_FINAL_TYPE (TwWindow, tw_window, ADW_TYPE_APPLICATION_WINDOW)

static void
update_problem (TwWindow *self)
{
  const char *problem = tw_library_get_problem (self->context.library);
  g_autofree char *text =
      problem != NULL
          ? g_strdup_printf (
                _ ("Cannot save: %s. All is kept in memory, and saving will be tried again."),
                problem)
          : NULL;

  gtk_label_set_text (self->problem, text);
  gtk_widget_set_visible (GTK_WIDGET (self->problem), problem != NULL);
}

static void
quit (GtkWidget *self, const char *text, const char *data)
{
  g_application_quit (G_APPLICATION (gtk_window_get_application (GTK_WINDOW (self))));
}

static void
leave_everything (TwWindow *self)
{
  tw_navigator_go_home (self->navigator);
  tw_play_set_autoplaying (self->context.play, FALSE);
}

static gboolean
tw_window_close_request (GtkWindow *window)
{
  tw_window_quit (TW_WINDOW (window));
  return GDK_EVENT_STOP;
}

static void
tw_window_dispose (GObject *object)
{
  TwWindow *self = TW_WINDOW (object);

  if (self->controller != NULL)
    tw_context_publish (self->navigator, NULL);
  G_OBJECT_CLASS (tw_window_parent_class)->dispose (object);
  g_clear_object (&self->controller);
}

static void
tw_window_class_init (TwWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tw_window_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = tw_window_close_request;

  /* A GPropertyAction would keep the window alive. */
  gtk_widget_class_install_property_action (widget_class, "win.fullscreen", "fullscreened");

  g_type_ensure (TW_TYPE_NAVIGATOR);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/tw-window.ui");
  gtk_widget_class_bind_template_child (widget_class, TwWindow, navigator);
  gtk_widget_class_bind_template_child (widget_class, TwWindow, problem);
}

static void
tw_window_init (TwWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  tw_announcer_attach (GTK_WINDOW (self));
}

TwWindow *
tw_window_new (GtkApplication *application, TwController *controller)
{
  TwLibrary *library = tw_controller_get_library (controller);
  TwSettings *settings = tw_library_get_settings (library);
  TwWindow *self =
      g_object_new (TW_TYPE_WINDOW, "application", application, "default-width",
                    tw_settings_get_value (settings, TW_VALUE_WINDOW_WIDTH), "default-height",
                    tw_settings_get_value (settings, TW_VALUE_WINDOW_HEIGHT), "maximized",
                    tw_settings_get_flag (settings, TW_FLAG_WINDOW_MAXIMIZED), NULL);
  TwToasts *toasts = tw_navigator_get_toasts (self->navigator);

  self->controller = g_object_ref (controller);
  self->context = (TwContext){
    .window = GTK_WINDOW (self),
    .navigator = self->navigator,
    .toasts = toasts,
    .settings = settings,
    .library = library,
    .recorder = tw_controller_get_recorder (controller),
    .play = tw_controller_get_play (controller),
    .learning = tw_controller_get_learning (controller),
    .features = tw_features,
  };
  tw_context_publish (self->navigator, &self->context);

  g_signal_connect_object (library, "notice", G_CALLBACK (tw_toasts_give_notice), toasts,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (library, "notify::board", G_CALLBACK (tw_toasts_leave_game), toasts,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (library, "notify::problem", G_CALLBACK (update_problem), self,
                           G_CONNECT_SWAPPED);
  update_problem (self);

  /* A button that finds its action at once need not be restyled when that comes. */
  for (const TwFeature *const *feature = tw_features; *feature != NULL; feature++)
    if ((*feature)->actions != NULL)
      g_action_map_add_action_entries (G_ACTION_MAP (self), (*feature)->actions, -1,
                                       &self->context);
  for (const TwFeature *const *feature = tw_features; *feature != NULL; feature++)
    if ((*feature)->attach != NULL)
      (*feature)->attach (&self->context);
  return self;
}

TwContext *
tw_window_get_context (TwWindow *self)
{
  return &self->context;
}

void
tw_window_quit (TwWindow *self)
{
  TwLibrary *library = self->context.library;
  g_autofree char *body = NULL;

  leave_everything (self);
  if (tw_library_flush (library))
    {
      quit (GTK_WIDGET (self), NULL, NULL);
      return;
    }

  body = g_strdup_printf (
      tw_open_games_has_unsaved (tw_library_get_open_games (library))
          ? _ ("Your latest moves could not be saved: %s. They will be lost unless "
               "you make room, or export the game to another place.")
          : _ ("Your games are saved, but the latest changes to your records, training or "
               "photos are not: %s."),
      tw_library_get_problem (library));
  tw_dialog_close (GTK_WINDOW (self));
  tw_dialog_ask (GTK_WIDGET (self),
                 &(TwQuestion){ _ ("Quit Without Saving?"), body, _ ("_Quit"), TRUE }, quit, NULL);
}

void
tw_window_close_now (TwWindow *self)
{
  TwSettings *settings = self->context.settings;
  int width;
  int height;

  leave_everything (self);
  tw_play_dismiss_hint (self->context.play);

  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  tw_settings_set_value (settings, TW_VALUE_WINDOW_WIDTH, CLAMP (width, 1, G_MAXINT16));
  tw_settings_set_value (settings, TW_VALUE_WINDOW_HEIGHT, CLAMP (height, 1, G_MAXINT16));
  tw_settings_set_flag (settings, TW_FLAG_WINDOW_MAXIMIZED,
                        gtk_window_is_maximized (GTK_WINDOW (self)));
  gtk_window_destroy (GTK_WINDOW (self));
}

#include "config.h"

#include "ui/tw-application.h"

#include "rules/tw-error.h"
#include "tw-resources.h"
#include "ui/compat/tw-compat.h"
#include "ui/exchange/tw-import-feature.h"
#include "ui/images/tw-picture.h"
#include "ui/picture/tw-picture-feature.h"
#include "ui/tw-window.h"

#include <glib-unix.h>
#include <glib/gi18n.h>
#include <signal.h>
#include <string.h>

#define GO_ON (-1)
#define PLAY_PREFIX "play-"

static const int quit_signals[] = { SIGTERM, SIGINT, SIGHUP };

struct _TwApplication
{
  AdwApplication parent_instance;

  TwController *controller;
  TwWindow *window; /* weak */
  guint signal_ids[G_N_ELEMENTS (quit_signals)];
};

G_DEFINE_FINAL_TYPE (TwApplication, tw_application, ADW_TYPE_APPLICATION)

static void
apply_style (TwSettings *settings)
{
  static const AdwColorScheme schemes[] = {
    [TW_STYLE_SYSTEM] = ADW_COLOR_SCHEME_DEFAULT,
    [TW_STYLE_LIGHT] = ADW_COLOR_SCHEME_FORCE_LIGHT,
    [TW_STYLE_DARK] = ADW_COLOR_SCHEME_FORCE_DARK,
  };

  adw_style_manager_set_color_scheme (adw_style_manager_get_default (),
                                      schemes[tw_settings_get_value (settings, TW_VALUE_STYLE)]);
}

static gboolean
ensure_controller (TwApplication *self, GError **error)
{
  g_autoptr (TwSettings) settings = NULL;
  g_autoptr (TwFolder) folder = NULL;

  if (self->controller != NULL)
    return TRUE;

  settings = tw_settings_new (error);
  if (settings == NULL)
    return FALSE;

  tw_settings_watch_value (settings, TW_VALUE_STYLE, G_CALLBACK (apply_style), settings);
  apply_style (settings);
  folder = tw_folder_new_for_user (TW_FOLDER_READ_WRITE);
  self->controller = tw_controller_new (settings, folder);

  return TRUE;
}

/* A request that fails still gives a window, which shows the error too. */
static gboolean
show_request (TwApplication *self, const TwRequest *request, GError **error)
{
  g_autoptr (GFile) file = request->file != NULL ? g_file_new_for_path (request->file) : NULL;
  const gboolean is_picture = file != NULL && tw_picture_is_in_file (file);
  TwContext *context;
  gboolean success;

  if (!ensure_controller (self, error))
    return FALSE;

  success = is_picture || tw_controller_request (self->controller, request, error);
  if (tw_library_get_board (tw_controller_get_library (self->controller)) == NULL)
    tw_controller_request (self->controller, &(TwRequest){ 0 }, NULL);

  if (self->window == NULL)
    g_set_weak_pointer (&self->window, tw_window_new (GTK_APPLICATION (self), self->controller));
  context = tw_window_get_context (self->window);
  if (request->file != NULL || request->game != NULL)
    tw_navigator_go_home (context->navigator);
  if (is_picture)
    tw_picture_feature_open (context, file);
  else if (success && file != NULL)
    tw_import_feature_review_replay (context);
  if (!success)
    tw_toasts_tell_failure (context->toasts, (*error)->message);

  gtk_window_present (GTK_WINDOW (self->window));
  return success;
}

/* Runs in the launching process, so mistakes are reported without a display. */
static int
tw_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  g_autoptr (GError) error = NULL;
  g_auto (TwRequest) request = { 0 };

  if (g_variant_dict_contains (options, "version"))
    {
      g_print ("tilewise %s\n", PACKAGE_VERSION);
      return 0;
    }
  if (tw_request_parse (&request, options, NULL, &error))
    return GO_ON;

  g_printerr ("tilewise: %s\n", error->message);
  return tw_error_get_exit_status (error);
}

static int
tw_application_command_line (GApplication *application, GApplicationCommandLine *command_line)
{
  g_autoptr (GError) error = NULL;
  g_auto (TwRequest) request = { 0 };

  if (tw_request_parse (&request, g_application_command_line_get_options_dict (command_line),
                        g_application_command_line_get_cwd (command_line), &error) &&
      show_request (TW_APPLICATION (application), &request, &error))
    return 0;

  g_application_command_line_printerr (command_line, "tilewise: %s\n", error->message);
  return tw_error_get_exit_status (error);
}

/* What comes over D-Bus has no command line to answer to. */
static void
show_desktop_request (TwApplication *self, const TwRequest *request)
{
  g_autoptr (GError) error = NULL;

  if (!show_request (self, request, &error))
    g_printerr ("tilewise: %s\n", error->message);
}

static void
tw_application_activate (GApplication *application)
{
  show_desktop_request (TW_APPLICATION (application), &(TwRequest){ 0 });
}

static void
tw_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  TwApplication *self = TW_APPLICATION (application);

  for (int i = 0; i < n_files; i++)
    {
      g_auto (TwRequest) request = { .file = g_file_get_path (files[i]) };

      show_desktop_request (self, &request);
      if (request.file == NULL && self->window != NULL)
        tw_toasts_tell_failure (tw_window_get_context (self->window)->toasts,
                                _ ("Only local files can be opened"));
    }
}

/* The actions of the desktop file are named after the games. */
static void
play_game (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const char *name = g_action_get_name (G_ACTION (action)) + strlen (PLAY_PREFIX);

  show_desktop_request (self, &(TwRequest){ .game = tw_game_find (name, NULL) });
}

static void
quit (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  TwApplication *self = user_data;

  if (self->window != NULL)
    tw_window_quit (self->window);
  else
    g_application_quit (G_APPLICATION (self));
}

static void
forward_to_window (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  TwApplication *self = user_data;

  if (self->window == NULL)
    g_application_activate (G_APPLICATION (self));
  if (self->window != NULL)
    g_action_group_activate_action (G_ACTION_GROUP (self->window),
                                    g_action_get_name (G_ACTION (action)), NULL);
}

static gboolean
on_quit_signal (gpointer application)
{
  g_application_quit (application);
  return G_SOURCE_CONTINUE;
}

static void
read_icon_theme (GTask *task, gpointer theme, gpointer data, GCancellable *cancellable)
{
  g_task_return_boolean (task, gtk_icon_theme_has_icon (theme, APPLICATION_ID));
}

/* The first look-up reads the whole theme, which another core can do while the window is built. */
static void
preload_icon_theme (void)
{
  g_autoptr (GTask) task =
      g_task_new (gtk_icon_theme_get_for_display (gdk_display_get_default ()), NULL, NULL, NULL);

  g_task_run_in_thread (task, read_icon_theme);
}

static void
tw_application_startup (GApplication *application)
{
  /* The desktop reaches these without knowing the window. */
  static const GActionEntry actions[] = {
    { "quit", quit },
    { "new-game", forward_to_window },
    { "preferences", forward_to_window },
    { "about", forward_to_window },
    { PLAY_PREFIX "2048", play_game },
    { PLAY_PREFIX "puzzle", play_game },
  };
  TwApplication *self = TW_APPLICATION (application);

  /* AdwApplication picks up the style sheet and the icons from here. */
  tw_register_resource ();
  G_APPLICATION_CLASS (tw_application_parent_class)->startup (application);
  tw_compat_allow_for_no_bus (application);
  tw_compat_contain_glyphs ();
  preload_icon_theme ();

  g_set_application_name (_ ("Tilewise"));
  gtk_window_set_default_icon_name (APPLICATION_ID);
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  /* The other keys are the window's, but this one works in dialogs too. */
  gtk_application_set_accels_for_action (GTK_APPLICATION (self), "app.quit",
                                         (const char *[]){ "<Control>q", NULL });

  for (guint i = 0; i < G_N_ELEMENTS (quit_signals); i++)
    self->signal_ids[i] = g_unix_signal_add (quit_signals[i], on_quit_signal, self);
  /* Passing a limit on file size is a failed write like any other, not a reason to die. */
  (void) signal (SIGXFSZ, SIG_IGN);
}

static void
tw_application_shutdown (GApplication *application)
{
  TwApplication *self = TW_APPLICATION (application);
  TwLibrary *library =
      self->controller != NULL ? tw_controller_get_library (self->controller) : NULL;

  if (self->window != NULL)
    tw_window_close_now (self->window);
  g_clear_weak_pointer (&self->window);
  if (library != NULL && !tw_library_flush (library))
    g_printerr ("tilewise: %s: %s\n", _ ("Could not save"), tw_library_get_problem (library));
  g_clear_object (&self->controller);
  for (guint i = 0; i < G_N_ELEMENTS (quit_signals); i++)
    g_clear_handle_id (&self->signal_ids[i], g_source_remove);

  G_APPLICATION_CLASS (tw_application_parent_class)->shutdown (application);
}

static void
tw_application_class_init (TwApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  application_class->handle_local_options = tw_application_handle_local_options;
  application_class->command_line = tw_application_command_line;
  application_class->activate = tw_application_activate;
  application_class->open = tw_application_open;
  application_class->startup = tw_application_startup;
  application_class->shutdown = tw_application_shutdown;
}

static void
tw_application_init (TwApplication *self)
{
  GApplication *application = G_APPLICATION (self);

  g_application_set_option_context_summary (application, _ ("Play 2048 and the sliding puzzle"));
  g_application_add_main_option_entries (application, tw_request_options);
  g_application_add_main_option (application, "version", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_NONE,
                                 _ ("Print the version"), NULL);
}

TwApplication *
tw_application_new (void)
{
  return g_object_new (TW_TYPE_APPLICATION, "application-id", APPLICATION_ID, "flags",
                       G_APPLICATION_HANDLES_COMMAND_LINE | G_APPLICATION_HANDLES_OPEN, NULL);
}

#include "config.h"

#include "tw-test-window.h"

#include "rules/tw-notation.h"
#include "tw-resources.h"
#include "ui/compat/tw-compat.h"
#include "ui/learn/tw-learn-feature.h"

static GtkApplication *application;

/* The pointer rests in the middle of the screen, which is so wide that no window reaches it. The
 * server ends with its last client. */
static void
start_display (void)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GSubprocess) server = g_subprocess_new (
      G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_SILENCE, &error, "Xvfb", "-screen",
      "0", "2800x1024x24", "-nolisten", "tcp", "-terminate", "-displayfd", "1", NULL);
  g_autoptr (GDataInputStream) output = NULL;
  g_autofree char *number = NULL;
  g_autofree char *display = NULL;

  g_assert_no_error (error);
  output = g_data_input_stream_new (g_subprocess_get_stdout_pipe (server));
  g_filter_input_stream_set_close_base_stream (G_FILTER_INPUT_STREAM (output), FALSE);
  number = g_data_input_stream_read_line (output, NULL, NULL, NULL);
  g_assert_nonnull (number);
  display = g_strconcat (":", number, NULL);
  g_setenv ("DISPLAY", display, TRUE);
}

void
tw_test_window_init (int *argc, char ***argv)
{
  /* Nothing here may reach the user's own desktop. */
  g_setenv ("DBUS_SESSION_BUS_ADDRESS", "disabled:", TRUE);
  g_setenv ("ADW_DISABLE_PORTAL", "1", TRUE);
  g_setenv ("GTK_A11Y", "none", TRUE);
  g_setenv ("GDK_BACKEND", "x11", TRUE);
  g_setenv ("GSK_RENDERER", "cairo", TRUE);
  tw_compat_disable_gpu ();
  tw_compat_drop_false_warning ();
  tw_test_init (argc, argv);
  start_display ();

  tw_register_resource ();
  application = GTK_APPLICATION (adw_application_new (APPLICATION_ID, G_APPLICATION_NON_UNIQUE));
  g_assert_true (g_application_register (G_APPLICATION (application), NULL, NULL));
}

TwTestWindow *
tw_test_window_open (const char *arguments)
{
  TwTestWindow *self = g_new0 (TwTestWindow, 1);

  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  self->outside = tw_test_reset_settings ();
  self->session = tw_session_launch (arguments);
  self->window = GTK_WIDGET (tw_window_new (application, self->session->controller));
  self->context = tw_window_get_context (TW_WINDOW (self->window));
  self->toasts = self->context->toasts;
  gtk_window_present (GTK_WINDOW (self->window));
  tw_test_wait_for_frame (self->window);
  return self;
}

void
tw_test_window_close (TwTestWindow *self)
{
  g_object_ref (self->window);
  tw_window_close_now (TW_WINDOW (self->window));
  tw_test_finalize (self->window);
  tw_session_quit (self->session);
  g_object_unref (self->outside);
  g_free (self);
}

void
tw_test_window_request (TwTestWindow *self, const char *arguments)
{
  g_assert_true (tw_session_request (self->session, arguments, NULL));
}

void
tw_test_window_do (TwTestWindow *self, const char *action)
{
  TwPlayArea *area = tw_play_area_find_shown (self->window);
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;

  g_assert_true (g_action_parse_detailed_name (action, &name, &target, NULL));
  g_assert_true (gtk_widget_activate_action_variant (
      area != NULL ? GTK_WIDGET (area) : self->window, name, target));
}

void
tw_test_window_ask (TwTestWindow *self, TwBrief brief, const char *board)
{
  g_assert_true (
      tw_grid_parse (tw_theme_get_game (brief.theme), board, &brief.position.grid, NULL));
  brief.dilemma.grid = brief.position.grid;
  tw_learn_feature_show_quiz (self->context, "Exercise", tw_programme_new_list (&brief, 1));
  tw_test_window_wait_for_exercise (self);
}

static gboolean
shows_tiles (TwTestWindow *self)
{
  TwBoardView *view = tw_test_window_get_view (self);

  return view != NULL &&
         tw_grid_get_highest (tw_board_get_grid (tw_board_view_get_board (view))) != 0;
}

void
tw_test_window_wait_for_exercise (TwTestWindow *self)
{
  tw_test_wait_until (shows_tiles (self));
}

void
tw_test_window_add_attempts (TwTestWindow *self, TwTheme theme, gboolean solved)
{
  TwTrainingKeeper *keeper = tw_learning_get_training (self->session->learning);

  tw_test_wait_until (tw_training_keeper_get (keeper) != NULL);
  for (guint i = 0; i < 10; i++)
    tw_training_keeper_change (
        keeper, (TwTrainingChange){ TW_TRAINING_ADD_ATTEMPT, .attempt = { theme, 1200, solved } });
}

TwBoardView *
tw_test_window_get_view (TwTestWindow *self)
{
  return tw_test_find_shown (self->window, TW_TYPE_BOARD_VIEW);
}

const char *
tw_test_window_get_toast (TwTestWindow *self)
{
  AdwToast *toast = tw_toasts_get_current (self->toasts);

  return toast != NULL ? gtk_label_get_text (GTK_LABEL (adw_toast_get_custom_title (toast))) : NULL;
}

/* The X server's word on an earlier size may still be under way, and would overrule this one. */
static gboolean
ask_for_size (GtkWidget *window, int width, int height)
{
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (window));

  gtk_window_set_default_size (GTK_WINDOW (window), width, height);
  return gdk_surface_get_width (surface) == width && gdk_surface_get_height (surface) == height;
}

void
tw_test_window_resize (TwTestWindow *self, int width, int height)
{
  tw_test_wait_until (ask_for_size (self->window, width, height));
  tw_test_wait_for_frame (self->window);
}

GtkWidget *
tw_test_window_get_dialog (TwTestWindow *self)
{
#if ADW_CHECK_VERSION(1, 5, 0)
  return GTK_WIDGET (
      adw_application_window_get_visible_dialog (ADW_APPLICATION_WINDOW (self->window)));
#else
  GListModel *windows = gtk_window_get_toplevels ();
  g_autoptr (GtkWidget) last =
      g_list_model_get_item (windows, g_list_model_get_n_items (windows) - 1);

  g_assert_true (last != self->window);
  return last;
#endif
}

void
tw_test_close_dialog (GtkWidget *dialog)
{
#if ADW_CHECK_VERSION(1, 5, 0)
  adw_dialog_close (ADW_DIALOG (dialog));
#else
  gtk_window_close (GTK_WINDOW (dialog));
#endif
}

static gboolean
count_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer count)
{
  return ++*(guint *) count < 2;
}

/* A tick begins a frame, so the second one follows a whole frame. */
void
tw_test_wait_for_frame (gpointer widget)
{
  guint n_ticks = 0;

  gtk_widget_add_tick_callback (widget, count_tick, &n_ticks, NULL);
  tw_test_wait_until (n_ticks == 2);
}

static void
collect (GtkWidget *widget, GType type, GPtrArray *found)
{
  if (!gtk_widget_get_mapped (widget) || gtk_widget_get_opacity (widget) == 0)
    return;

  if (G_TYPE_CHECK_INSTANCE_TYPE (widget, type))
    g_ptr_array_add (found, widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    collect (child, type, found);
}

GPtrArray *
tw_test_list_shown (gpointer widget, GType type)
{
  GPtrArray *found = g_ptr_array_new ();

  collect (widget, type, found);
  return found;
}

gpointer
tw_test_find_shown (gpointer widget, GType type)
{
  g_autoptr (GPtrArray) found = tw_test_list_shown (widget, type);

  return found->len > 0 ? g_ptr_array_index (found, 0) : NULL;
}

GtkWidget *
tw_test_find_text (gpointer widget, const char *text)
{
  g_autoptr (GPtrArray) labels = tw_test_list_shown (widget, GTK_TYPE_LABEL);

  for (guint i = 0; i < labels->len; i++)
    if (strstr (gtk_label_get_text (g_ptr_array_index (labels, i)), text) != NULL)
      return g_ptr_array_index (labels, i);
  return NULL;
}

void
tw_test_click (gpointer widget, const char *text)
{
  g_autoptr (GPtrArray) buttons = tw_test_list_shown (widget, GTK_TYPE_BUTTON);
  guint i = 0;

  while (i < buttons->len && tw_test_find_text (g_ptr_array_index (buttons, i), text) == NULL)
    i++;
  if (i == buttons->len)
    g_error ("There is no button “%s”", text);
  g_signal_emit_by_name (g_ptr_array_index (buttons, i), "clicked");
}

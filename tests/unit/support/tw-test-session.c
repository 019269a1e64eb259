#include "config.h"

#include "tw-test-session.h"

#include "settings/tw-paths.h"

GSettings *
tw_test_reset_settings (void)
{
  g_autofree char *folder = tw_paths_get_schemas ();
  g_autoptr (GSettingsSchemaSource) source =
      g_settings_schema_source_new_from_directory (folder, NULL, FALSE, NULL);
  g_autoptr (GSettingsSchema) schema =
      g_settings_schema_source_lookup (source, APPLICATION_ID, FALSE);
  g_auto (GStrv) keys = g_settings_schema_list_keys (schema);
  GSettings *settings = g_settings_new_full (schema, NULL, NULL);

  for (guint i = 0; keys[i] != NULL; i++)
    g_settings_reset (settings, keys[i]);
  return settings;
}

static void
add_notice (GPtrArray *notices, const char *notice)
{
  g_ptr_array_add (notices, g_strdup (notice));
}

TwSession *
tw_session_launch (const char *arguments)
{
  g_autoptr (TwFolder) folder = tw_folder_new_for_user (TW_FOLDER_READ_WRITE);
  g_autoptr (TwSettings) settings = tw_settings_new (NULL);
  g_autoptr (GError) error = NULL;
  TwSession *self = g_new0 (TwSession, 1);

  self->controller = tw_controller_new (settings, folder);
  self->notices = g_ptr_array_new_with_free_func (g_free);
  self->library = tw_controller_get_library (self->controller);
  self->learning = tw_controller_get_learning (self->controller);
  g_signal_connect_swapped (self->library, "notice", G_CALLBACK (add_notice), self->notices);
  tw_session_request (self, arguments, &error);
  g_assert_no_error (error);
  return self;
}

/* As GApplication would hand them over. */
static GVariantDict *
parse_arguments (const char *arguments)
{
  g_autofree char *line = g_strconcat ("tilewise ", arguments, NULL);
  GVariantDict *options = g_variant_dict_new (NULL);
  g_auto (GStrv) words = NULL;
  guint i;

  g_assert_true (g_shell_parse_argv (line, NULL, &words, NULL));
  for (i = 1; words[i] != NULL && g_str_has_prefix (words[i], "--"); i += 2)
    g_variant_dict_insert (options, words[i] + strlen ("--"), "s", words[i + 1]);
  if (words[i] != NULL)
    g_variant_dict_insert (options, G_OPTION_REMAINING, "^aay", words + i);
  return options;
}

gboolean
tw_session_request (TwSession *self, const char *arguments, GError **error)
{
  g_autoptr (GVariantDict) options = parse_arguments (arguments);
  g_auto (TwRequest) request = { 0 };

  return tw_request_parse (&request, options, g_get_user_data_dir (), error) &&
         tw_controller_request (self->controller, &request, error);
}

void
tw_session_quit (TwSession *self)
{
  gpointer parts[] = {
    self->controller,
    g_object_ref (tw_controller_get_recorder (self->controller)),
    g_object_ref (self->library),
    g_object_ref (tw_library_get_open_games (self->library)),
    g_object_ref (tw_session_get_board (self)),
    g_object_ref (tw_library_get_writer (self->library)),
    g_object_ref (tw_library_get_folder (self->library)),
    g_object_ref (tw_library_get_settings (self->library)),
  };

  tw_library_flush (self->library);
  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    tw_test_finalize (parts[i]);
  if (self->notices->len > 0)
    g_error ("Unexpected notice: %s", (const char *) g_ptr_array_index (self->notices, 0));
  g_ptr_array_unref (self->notices);
  g_free (self);
}

void
tw_session_relaunch (TwSession **self, const char *arguments)
{
  tw_session_quit (*self);
  *self = tw_session_launch (arguments);
}

TwBoard *
tw_session_get_board (TwSession *self)
{
  return tw_library_get_board (self->library);
}

char *
tw_session_dup_id (TwSession *self)
{
  return g_strdup (tw_open_games_get_id (tw_library_get_open_games (self->library),
                                         tw_session_get_board (self)));
}

char *
tw_session_dup_path (TwSession *self)
{
  g_autofree char *id = tw_session_dup_id (self);

  return g_strdup_printf ("tilewise/games/%s.json", id);
}

guint
tw_session_get_moves (TwSession *self)
{
  return tw_board_get_position (tw_session_get_board (self))->moves;
}

TwPosition
tw_session_play (TwSession *self, guint n_moves)
{
  tw_test_play_on (tw_session_get_board (self), n_moves);
  return *tw_board_get_position (tw_session_get_board (self));
}

void
tw_session_new_game (TwSession *self)
{
  tw_library_new_game (self->library);
}

void
tw_session_solve (TwSession *self)
{
  TwBoard *board = tw_session_get_board (self);
  const TwKind kind = tw_board_get_kind (board);
  g_auto (TwAdvice) advice = { 0 };

  g_assert_true (tw_coach_advise (tw_play_get_coach (tw_controller_get_play (self->controller)),
                                  &kind, tw_board_get_grid (board), (TwEffort){ 0 }, NULL,
                                  &advice));
  tw_board_resume (board);
  for (guint i = 0; i < advice.plan->len; i++)
    g_assert_true (tw_board_move (board, (TwMove){ advice.plan->data[i], 1 }));
}

char *
tw_session_add_checkpoint (TwSession *self, const char *name)
{
  g_autoptr (GPtrArray) summaries = NULL;
  const TwSummary *newest;

  tw_saved_games_add_checkpoint (self->library, name);
  summaries = tw_session_list (self);
  newest = g_ptr_array_index (summaries, 0);
  g_assert_true (newest->checkpoint);
  g_assert_cmpstr (newest->name, ==, name);
  return g_strdup (newest->id);
}

void
tw_session_delete (TwSession *self, const char *id)
{
  tw_library_delete (self->library, (const char *const[]){ id, NULL });
}

const TwRecords *
tw_session_get_records (TwSession *self)
{
  const TwKind kind = tw_board_get_kind (tw_session_get_board (self));
  TwRecorder *recorder = tw_controller_get_recorder (self->controller);

  tw_recorder_refresh (recorder, &kind);
  tw_writer_flush (tw_library_get_slow_writer (self->library));
  return tw_recorder_get_records (recorder, &kind);
}

guint64
tw_session_get_best (TwSession *self)
{
  return tw_recorder_get_best (tw_controller_get_recorder (self->controller),
                               &tw_session_get_records (self)->kind);
}

const TwResult *
tw_session_get_result (TwSession *self, guint index)
{
  const GArray *results = tw_session_get_records (self)->results;

  g_assert_cmpuint (index, <, results->len);
  return &g_array_index (results, TwResult, index);
}

void
tw_session_clear_records (TwSession *self)
{
  const TwKind kind = tw_session_get_records (self)->kind;

  tw_recorder_clear (tw_controller_get_recorder (self->controller), &kind);
}

guint
tw_session_count_results (TwSession *self)
{
  return tw_session_get_records (self)->results->len;
}

static void
on_listed (GObject *open_games, GAsyncResult *result, gpointer summaries)
{
  *(GPtrArray **) summaries = tw_open_games_list_finish (TW_OPEN_GAMES (open_games), result, NULL);
}

GPtrArray *
tw_session_list (TwSession *self)
{
  GPtrArray *summaries = NULL;

  tw_open_games_list_async (tw_library_get_open_games (self->library), NULL, on_listed, &summaries);
  tw_test_wait_until (summaries != NULL);
  return summaries;
}

guint
tw_session_count_games (TwSession *self)
{
  g_autoptr (GPtrArray) summaries = tw_session_list (self);

  return summaries->len;
}

void
tw_session_assert_notice (TwSession *self, const char *part)
{
  tw_test_wait_until (self->notices->len > 0);
  g_assert_cmpuint (self->notices->len, ==, 1);
  tw_assert_contains (g_ptr_array_index (self->notices, 0), part);
  g_ptr_array_set_size (self->notices, 0);
}

static void
set_up (TwFixture *fixture, gconstpointer unused)
{
  tw_test_start_afresh ();
  fixture->outside = tw_test_reset_settings ();
  fixture->session = tw_session_launch ("");
}

static void
tear_down (TwFixture *fixture, gconstpointer unused)
{
  tw_session_quit (fixture->session);
  g_object_unref (fixture->outside);
}

void
tw_fixture_add_test (const char *path, void (*test) (TwFixture *, gconstpointer))
{
  g_test_add (path, TwFixture, NULL, set_up, test, tear_down);
}

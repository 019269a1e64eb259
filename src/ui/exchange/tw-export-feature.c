#include "ui/shell/tw-feature.h"

#include "rules/tw-notation.h"
#include "store/tw-disk.h"
#include "store/tw-records-csv.h"
#include "ui/compat/tw-file-chooser.h"
#include "ui/images/tw-picture.h"

#include <glib/gi18n.h>

typedef struct
{
  char *path;
  TwSave *save; /* or NULL */
  /* Otherwise: */
  TwFolder *folder;
  TwKind kind;
  GArray *results;
} Export;

static void
export_free (gpointer data)
{
  Export *export = data;

  g_clear_pointer (&export->save, tw_save_free);
  g_clear_pointer (&export->results, g_array_unref);
  g_clear_object (&export->folder);
  g_free (export->path);
  g_free (export);
}

/* What the player has cropped out of a photo must not travel. */
static char *
write_game (TwSave *save, GError **error)
{
  g_autoptr (GBytes) whole = g_steal_pointer (&save->details.picture);

  if (whole != NULL)
    save->details.picture =
        tw_picture_trim (whole, tw_history_get_options (save->history)->size, error);
  return whole == NULL || save->details.picture != NULL ? tw_save_to_text (save) : NULL;
}

static char *
write_results (const Export *export)
{
  g_autofree char *lines = tw_csv_format_results (export->folder, &export->kind, export->results);

  return g_strconcat (TW_CSV_HEADER, lines, NULL);
}

static void
export_in_thread (GTask *task, gpointer context, gpointer data, GCancellable *cancellable)
{
  Export *export = data;
  GError *error = NULL;
  g_autofree char *text =
      export->save != NULL ? write_game (export->save, &error) : write_results (export);

  if (text != NULL && tw_disk_replace_chosen_file (export->path, text, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_exported (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (TwNavigator) navigator = user_data;
  const TwContext *context = tw_context_find (navigator);
  const Export *export = g_task_get_task_data (G_TASK (result));
  g_autoptr (GError) error = NULL;

  if (context == NULL)
    return;
  if (g_task_propagate_boolean (G_TASK (result), &error))
    tw_toasts_tell (context->toasts,
                    export->save != NULL ? _ ("Game exported") : _ ("Results exported"));
  else
    tw_toasts_tell_failure (context->toasts, error->message);
}

/* Takes what @export holds. */
static void
start_export (TwContext *context, GFile *file, Export export)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_exported, g_object_ref (context->navigator));

  export.path = g_file_get_path (file);
  g_task_set_task_data (task, g_memdup2 (&export, sizeof export), export_free);
  if (export.path != NULL)
    g_task_run_in_thread (task, export_in_thread);
  else
    g_task_return_new_error (task, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED, "%s",
                             _ ("Only local files can be written"));
}

static void
export_to (GtkWidget *widget, GFile *file, const char *id)
{
  TwContext *context = tw_context_find (widget);
  TwBoard *board = tw_context_find_game (context, id);

  if (board != NULL)
    start_export (context, file, (Export){ .save = tw_save_new_for_board (board) });
}

/* The suggestion leaves out the game's name, which may hold anything. */
static void
choose_export_file (TwContext *context, const char *id)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *name = g_date_time_format (now, "tilewise-%F-%H%M.tilewise");

  tw_file_chooser_show (GTK_WIDGET (context->navigator), TW_CHOOSE_NEW_FILE, _ ("Export Game"),
                        name, export_to, id);
}

static void
export_current (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  TwContext *context = user_data;

  choose_export_file (context, tw_library_get_game_id (context->library));
}

static void
export_game (GSimpleAction *action, GVariant *id, gpointer context)
{
  choose_export_file (context, g_variant_get_string (id, NULL));
}

static const TwRecords *
find_records (TwContext *context, const char *key)
{
  TwKind kind;

  return tw_kind_parse (key, &kind) ? tw_recorder_get_records (context->recorder, &kind) : NULL;
}

static void
export_records_to (GtkWidget *navigator, GFile *file, const char *key)
{
  TwContext *context = tw_context_find (navigator);
  const TwRecords *records = find_records (context, key);

  start_export (context, file,
                (Export){ .folder = g_object_ref (tw_library_get_folder (context->library)),
                          .kind = records->kind,
                          .results = g_array_copy (records->results) });
}

/* The parameter is a kind whose records have been read. */
static void
export_records (GSimpleAction *action, GVariant *parameter, gpointer context)
{
  const char *key = g_variant_get_string (parameter, NULL);
  g_autofree char *name = g_strdup_printf ("tilewise-%s.csv", key);

  if (find_records (context, key) != NULL)
    tw_file_chooser_show (GTK_WIDGET (((TwContext *) context)->navigator), TW_CHOOSE_NEW_FILE,
                          _ ("Export Results"), name, export_records_to, key);
}

static const GActionEntry actions[] = {
  { "export", export_current },
  { "export-game", export_game, "s" },
  { "export-records", export_records, "s" },
  { NULL },
};

static const TwCommand commands[] = {
  { TW_SECTION_SAVED_GAMES, N_ ("Export Game"), "<Control><Shift>s", "win.export",
    TW_SCOPE_OWN_GAME, 0, TW_MENU_BOARDS, N_ ("_Export Game…") },
  { TW_SECTION_GAME, N_ ("Copy Board"), "<Control>c", "play.copy", TW_SCOPE_ANY_BOARD, 0,
    TW_MENU_BOARDS, N_ ("_Copy Board") },
  { 0 },
};

const TwFeature tw_export_feature = { actions, commands };

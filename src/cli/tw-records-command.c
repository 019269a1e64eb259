#include "cli/tw-cli.h"

#include "rules/tw-error.h"
#include "rules/tw-format.h"
#include "rules/tw-notation.h"
#include "store/tw-record-files.h"
#include "store/tw-records-csv.h"
#include "store/tw-result-json.h"

#include <glib/gi18n.h>
#include <stdio.h>

typedef void (*PrintFunc) (const TwRecords *records, guint index);

static void
print_as_json (const TwRecords *records, guint index)
{
  const TwKind *kind = &records->kind;
  const TwResult *result = &g_array_index (records->results, TwResult, index);
  g_autoptr (JsonObject) object = json_object_new ();
  g_autofree char *size =
      g_strdup_printf ("%dx%d", kind->options.size.width, kind->options.size.height);

  json_object_set_string_member (object, "game", kind->game->name);
  json_object_set_string_member (object, "size", size);
  if (kind->options.variant == TW_VARIANT_UNKNOWN)
    json_object_set_null_member (object, "variant");
  else
    json_object_set_int_member (object, "variant", kind->options.variant);
  json_object_set_string_member (object, "id", result->id);
  json_object_set_int_member (object, "score", (gint64) result->score);
  tw_tile_write (object, "highest", kind->game, result->highest);
  json_object_set_int_member (object, "moves", result->moves);
  tw_time_write (object, "duration_ms", result->duration);
  tw_time_write (object, "date", result->date);
  json_object_set_boolean_member (object, "won", result->won);
  tw_tile_write (object, "target", kind->game, result->target);
  tw_marks_write (object, result->marks);
  tw_cli_print_json (object);
}

static void
print_as_text (const TwRecords *records, guint index)
{
  const TwKind *kind = &records->kind;
  const TwResult *result = &g_array_index (records->results, TwResult, index);
  const TwPosition position = { .moves = result->moves, .score = result->score };
  g_autofree char *name = tw_format_kind (kind);
  g_autofree char *date = tw_format_date (result->date, TRUE);
  g_autofree char *progress = tw_format_progress (kind->game, &position, result->duration);
  g_autofree char *marks = tw_marks_describe (result->marks);
  g_autoptr (GString) line = g_string_new (NULL);

  if (index > 0 && g_str_equal (result[-1].id, result->id))
    /* Translators: heads a second result of the game in the line above. */
    g_string_printf (line, "  %s · %s", _ ("The same game"), progress);
  else
    g_string_printf (line, "%s · %s · %s", name, date, progress);
  if (result->won)
    g_string_append_printf (line, " · %s",
                            kind->game->is_timed ? C_ ("number of puzzles", "Solved") : _ ("Won"));
  if (*marks != '\0')
    g_string_append_printf (line, " · %s", marks);
  g_print ("%s\n", line->str);
}

/* Leaves the kinds that the options ask for. */
static gboolean
narrow (const TwInvocation *invocation, GArray *kinds, GError **error)
{
  const gboolean any_game = tw_cli_get_string (invocation, "game") == NULL;
  /* The puzzle has every size that 2048 has. */
  const TwGame *game =
      any_game ? tw_game_get (TW_GAME_PUZZLE) : tw_cli_get_game (invocation, error);
  TwSize size = { 0, 0 };

  if (game == NULL || !tw_cli_get_size (invocation, game, &size, error))
    return FALSE;

  for (guint i = kinds->len; i-- > 0;)
    {
      const TwKind *kind = &g_array_index (kinds, TwKind, i);

      if ((!any_game && kind->game != game) ||
          (size.width != 0 && !tw_size_equal (kind->options.size, size)))
        g_array_remove_index (kinds, i);
    }
  return TRUE;
}

static gboolean
run_records (const TwInvocation *invocation, GError **error)
{
  const gboolean csv = g_variant_dict_contains (invocation->options, "csv");
  const PrintFunc print = invocation->json ? print_as_json : print_as_text;
  g_autoptr (TwFolder) folder = tw_folder_new_for_user (TW_FOLDER_READ_ONLY);
  g_autoptr (GArray) kinds = tw_record_files_list_kinds (folder);
  GError *first_fault = NULL;

  if (csv && invocation->json)
    return tw_refuse_usage (error, _ ("--csv cannot be combined with --json"));
  if (!narrow (invocation, kinds, error))
    return FALSE;

  if (csv)
    (void) fputs (TW_CSV_HEADER, stdout);
  /* A file that cannot be read does not keep the other kinds from being listed. */
  for (guint i = 0; i < kinds->len; i++)
    {
      g_autoptr (TwRecords) records = tw_record_files_load (
          folder, &g_array_index (kinds, TwKind, i), first_fault == NULL ? &first_fault : NULL);

      g_autofree char *table =
          csv && records != NULL ? tw_csv_format_results (folder, &records->kind, records->results)
                                 : NULL;

      if (table != NULL)
        (void) fputs (table, stdout);
      for (guint j = 0; !csv && records != NULL && j < records->results->len && !ferror (stdout);
           j++)
        print (records, j);
    }

  tw_cli_print_notices (folder);
  if (first_fault == NULL)
    return TRUE;

  g_propagate_error (error, first_fault);
  return FALSE;
}

static const GOptionEntry records_options[] = {
  TW_CLI_OPTION ("game", N_ ("Only those of 2048 or puzzle"), N_ ("GAME")),
  TW_CLI_OPTION ("size", N_ ("Only those on a board of N or WxH cells"), N_ ("SIZE")),
  { "csv", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Print a table for a spreadsheet"), NULL },
  G_OPTION_ENTRY_NULL,
};

const TwCommand tw_records_command = {
  .name = "records",
  .arguments = "",
  .summary = N_ ("List your results"),
  .options = records_options,
  .run = run_records,
};

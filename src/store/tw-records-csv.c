#include "store/tw-records-csv.h"

#include "model/tw-splits.h"
#include "rules/tw-notation.h"
#include "store/tw-result-json.h"
#include "tw-game-files.h"

static void
append_result (GString *table, const TwKind *kind, const TwResult *result)
{
  const TwGame *game = kind->game;
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_utc (result->date / 1000);
  g_autofree char *date = g_date_time_format_iso8601 (time);
  g_auto (GStrv) names = tw_marks_to_names (result->marks);
  g_autofree char *marks = g_strjoinv (" ", names);

  g_string_append_printf (table, "%s,%dx%d,", game->name, kind->options.size.width,
                          kind->options.size.height);
  if (kind->options.variant != TW_VARIANT_UNKNOWN)
    g_string_append_printf (table, "%d", kind->options.variant);
  g_string_append_printf (table,
                          ",%" G_GUINT64_FORMAT ",%" G_GUINT64_FORMAT ",%u,%" G_GINT64_FORMAT
                          ",%s,%s,%" G_GUINT64_FORMAT ",%s",
                          result->score, game->cell_to_number (result->highest), result->moves,
                          result->duration, date, result->won ? "true" : "false",
                          game->cell_to_number (result->target), marks);
}

/* Returns the id of each solve's saved game, by that of its result and its moves. */
static GHashTable *
list_solves (TwFolder *folder, const TwKind *kind)
{
  GHashTable *ids = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (GPtrArray) summaries =
      kind->game->is_timed ? tw_game_files_list (folder) : g_ptr_array_new ();

  for (guint i = 0; i < summaries->len; i++)
    {
      const TwSummary *summary = summaries->pdata[i];

      if (summary->problem == NULL && summary->result_id != NULL)
        g_hash_table_insert (ids,
                             g_strdup_printf ("%s %u", summary->result_id, summary->position.moves),
                             g_strdup (summary->id));
    }

  return ids;
}

/* @history is NULL where the game is no longer saved. */
static void
append_solve (GString *table, const TwResult *result, gboolean is_timed, const TwHistory *history)
{
  g_autofree char *shuffle =
      history != NULL
          ? tw_grid_to_string (tw_history_get_game (history), &tw_history_get_start (history)->grid)
          : g_strdup ("");
  g_autoptr (GArray) splits = history != NULL ? tw_splits_measure (history) : NULL;
  char speed[G_ASCII_DTOSTR_BUF_SIZE] = "";

  if (is_timed && result->duration > 0)
    g_ascii_formatd (speed, sizeof speed, "%.3f",
                     result->moves * 1000.0 / (double) result->duration);

  g_string_append_printf (table, ",%s,", shuffle);
  if (history != NULL)
    tw_history_append_runs (history, table);
  g_string_append_printf (table, ",%s,", speed);
  for (guint i = 0; splits != NULL && i < splits->len; i++)
    g_string_append_printf (table, "%s%" G_GINT64_FORMAT, i > 0 ? " " : "",
                            g_array_index (splits, TwSplit, i).time);
  g_string_append_c (table, '\n');
}

char *
tw_csv_format_results (TwFolder *folder, const TwKind *kind, const GArray *results)
{
  g_autoptr (GHashTable) ids = list_solves (folder, kind);
  GString *table = g_string_new (NULL);

  for (guint i = 0; i < results->len; i++)
    {
      const TwResult *result = &g_array_index (results, TwResult, i);
      g_autofree char *key = g_strdup_printf ("%s %u", result->id, result->moves);
      const char *id = g_hash_table_lookup (ids, key);
      g_autoptr (TwSave) save = id != NULL ? tw_game_files_load (folder, id, NULL, NULL) : NULL;

      append_result (table, kind, result);
      append_solve (table, result, kind->game->is_timed, save != NULL ? save->history : NULL);
    }

  return g_string_free (table, FALSE);
}

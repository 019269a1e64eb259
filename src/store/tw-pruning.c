#include "store/tw-pruning.h"

#include "rules/tw-notation.h"
#include "store/tw-game-files.h"
#include "store/tw-picture-files.h"
#include "store/tw-record-files.h"
#include "store/tw-state.h"
#include "store/tw-statistics.h"

static void
free_leaders (gpointer ids)
{
  if (ids != NULL)
    g_hash_table_unref (ids);
}

/* @leaders caches the ids in the top tens by kind. When in doubt, a game counts as a leader. */
static gboolean
is_leader (TwFolder *folder, GHashTable *leaders, const TwSummary *summary)
{
  g_autofree char *key = tw_kind_to_string (&summary->kind);
  gpointer ids;

  if (!g_hash_table_lookup_extended (leaders, key, NULL, &ids))
    {
      g_autoptr (TwRecords) records = tw_record_files_load (folder, &summary->kind, NULL);

      ids = records != NULL ? tw_statistics_collect_leaders (records) : NULL;
      g_hash_table_insert (leaders, g_steal_pointer (&key), ids);
    }
  return ids == NULL || g_hash_table_contains (ids, summary->result_id);
}

static gboolean
is_protected (const TwSummary *summary, const TwState *state, const char *const *in_use)
{
  return summary->problem != NULL || summary->name != NULL || summary->checkpoint ||
         summary->imported || g_strv_contains (in_use, summary->id) ||
         g_strcmp0 (summary->id, tw_state_get_current (state, summary->kind.game,
                                                       summary->kind.options.size)) == 0;
}

static gboolean
is_finished_or_short (const TwSummary *summary)
{
  return tw_summary_has_ended (summary) ||
         MAX (summary->length, summary->position.moves) < TW_PRUNING_KEPT_MOVES;
}

/* Returns whether one had a picture. */
static gboolean
prune_games (TwFolder *folder, const GPtrArray *summaries, const char *const *in_use)
{
  g_autoptr (GHashTable) leaders =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, free_leaders);
  g_autoptr (TwState) state = tw_state_load (folder, NULL);
  gboolean had_picture = FALSE;
  guint n_newer = 0;

  for (guint i = 0; state != NULL && i < summaries->len; i++)
    {
      const TwSummary *summary = g_ptr_array_index (summaries, i);

      if (!is_protected (summary, state, in_use) && n_newer++ >= TW_PRUNING_KEPT_GAMES &&
          is_finished_or_short (summary) && !is_leader (folder, leaders, summary))
        {
          tw_game_files_remove_listed (folder, summary);
          had_picture |= summary->has_picture;
        }
    }
  return had_picture;
}

static void
prune_pictures (TwFolder *folder)
{
  /* Under the lock, no game can come to refer to a picture between the listing and the removal. */
  g_autoptr (TwFolderLock) lock = tw_folder_lock (folder, NULL);
  g_autoptr (GPtrArray) summaries = tw_game_files_list (folder);
  g_auto (GStrv) unused = tw_picture_files_list_unused (folder, summaries);

  for (guint i = 0; lock != NULL && unused[i] != NULL; i++)
    tw_picture_files_remove (lock, unused[i]);
}

void
tw_prune (TwFolder *folder, const char *const *in_use)
{
  g_autoptr (GPtrArray) summaries = tw_game_files_list (folder);
  g_auto (GStrv) unused = tw_picture_files_list_unused (folder, summaries);

  if (prune_games (folder, summaries, in_use) || unused[0] != NULL)
    prune_pictures (folder);
}

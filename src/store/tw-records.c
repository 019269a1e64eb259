#include "store/tw-records.h"

#include "rules/tw-error.h"
#include "rules/tw-notation.h"
#include "store/tw-leaderboard.h"
#include "store/tw-result-json.h"

#include <glib/gi18n.h>

#define SUBFOLDER "records"
#define FORMAT "tilewise-records"
#define VERSION 1
#define MAX_VALUES (20 * TW_MAX_RESULTS)

static char *
get_document_name (const TwKind *kind)
{
  g_autofree char *key = tw_kind_to_string (kind);

  return g_strconcat (SUBFOLDER "/", key, ".json", NULL);
}

TwRecords *
tw_records_new (const TwKind *kind)
{
  TwRecords *self = g_new0 (TwRecords, 1);

  self->kind = *kind;
  self->results = g_array_new (FALSE, FALSE, sizeof (TwResult));
  return self;
}

void
tw_records_free (TwRecords *self)
{
  g_array_unref (self->results);
  g_free (self);
}

static TwRecords *
read_records (TwJsonReader reader)
{
  const char *key =
      tw_json_read_header (reader, FORMAT, VERSION) ? tw_json_read_string (reader, "kind") : "";
  JsonArray *results = tw_json_read_array (reader, "results");
  g_autoptr (TwRecords) self = NULL;
  TwKind kind;

  if (!tw_json_ok (reader))
    return NULL;
  if (!tw_kind_parse (key, &kind))
    {
      tw_refuse (reader.error, _ ("“%s” is not valid text"), "kind");
      return NULL;
    }

  self = tw_records_new (&kind);
  self->cleared = tw_time_read (reader, "cleared");
  for (guint i = 0; i < json_array_get_length (results) && tw_json_ok (reader); i++)
    {
      const TwResult result = tw_result_read (
          tw_json_read_element (reader, "results", json_array_get_element (results, i)), kind.game);

      g_array_append_val (self->results, result);
    }
  return tw_json_ok (reader) ? g_steal_pointer (&self) : NULL;
}

TwRecords *
tw_records_parse (const char *text, GError **error)
{
  GError *fault = NULL;
  g_autoptr (JsonObject) object = tw_json_parse (text, MAX_VALUES, &fault);
  TwRecords *self = read_records ((TwJsonReader){ object, &fault });

  if (self == NULL)
    g_propagate_error (error, fault);
  return self;
}

char *
tw_records_to_text (const TwRecords *self)
{
  g_autoptr (JsonObject) object = tw_json_new_document (FORMAT, VERSION);
  g_autofree char *key = tw_kind_to_string (&self->kind);
  JsonArray *results = json_array_sized_new (self->results->len);

  for (guint i = 0; i < self->results->len; i++)
    json_array_add_object_element (
        results, tw_result_write (&g_array_index (self->results, TwResult, i), self->kind.game));
  json_object_set_string_member (object, "kind", key);
  tw_time_write (object, "cleared", self->cleared);
  json_object_set_array_member (object, "results", results);
  return tw_json_to_text (object, FALSE);
}

static gpointer
parse_document (const char *text, GError **error)
{
  return tw_records_parse (text, error);
}

TwRecords *
tw_records_load (TwFolder *folder, const TwKind *kind, GError **error)
{
  g_autofree char *name = get_document_name (kind);
  GError *fault = NULL;
  TwRecords *self = tw_folder_read (folder, name, parse_document, NULL, &fault);

  if (fault == NULL)
    return self != NULL ? self : tw_records_new (kind);

  g_propagate_error (error, fault);
  return NULL;
}

GArray *
tw_records_list_kinds (TwFolder *folder)
{
  g_auto (GStrv) keys = tw_folder_list (folder, SUBFOLDER);
  GArray *kinds = g_array_new (FALSE, FALSE, sizeof (TwKind));
  TwKind kind;

  for (guint i = 0; keys[i] != NULL; i++)
    if (tw_kind_parse (keys[i], &kind))
      g_array_append_val (kinds, kind);
  return kinds;
}

static int
compare_dates (gconstpointer a, gconstpointer b)
{
  const TwResult *first = a;
  const TwResult *second = b;

  return (first->date > second->date) - (first->date < second->date);
}

static void
add_results (TwRecords *self, const GArray *results)
{
  g_autoptr (GHashTable) places = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < self->results->len; i++)
    g_hash_table_insert (places, g_strdup (g_array_index (self->results, TwResult, i).id),
                         GUINT_TO_POINTER (i));

  for (guint i = 0; i < results->len; i++)
    {
      const TwResult *result = &g_array_index (results, TwResult, i);
      gpointer place;

      if (g_hash_table_lookup_extended (places, result->id, NULL, &place))
        tw_result_merge (&g_array_index (self->results, TwResult, GPOINTER_TO_UINT (place)), result,
                         self->kind.game->ranking);
      else if (result->date > self->cleared || (result->marks & TW_MARK_IMPORTED))
        {
          g_hash_table_insert (places, g_strdup (result->id),
                               GUINT_TO_POINTER (self->results->len));
          g_array_append_vals (self->results, result, 1);
        }
    }
  g_array_sort (self->results, compare_dates);
}

static void
drop_excess (TwRecords *self)
{
  g_autoptr (GHashTable) leaders = tw_leaderboard_collect_ids (self);
  guint excess = self->results->len - TW_MAX_RESULTS;
  guint kept = 0;

  for (guint i = 0; i < self->results->len; i++)
    {
      const TwResult result = g_array_index (self->results, TwResult, i);

      if (excess > 0 && !g_hash_table_contains (leaders, result.id))
        excess--;
      else
        g_array_index (self->results, TwResult, kept++) = result;
    }
  g_array_set_size (self->results, kept);
}

void
tw_records_apply (TwRecords *self, const TwRecordsChange *change)
{
  if (change->clear > self->cleared)
    {
      self->cleared = change->clear;
      g_array_set_size (self->results, 0);
    }
  if (change->results != NULL)
    add_results (self, change->results);
  if (self->results->len > TW_MAX_RESULTS)
    drop_excess (self);
}

gboolean
tw_records_apply_on_disk (TwFolder *folder, const TwRecordsChange *change, GError **error)
{
  g_autoptr (TwFolderLock) lock = tw_folder_lock (folder, error);
  g_autoptr (TwRecords) self = lock != NULL ? tw_records_load (folder, &change->kind, error) : NULL;
  g_autofree char *name = get_document_name (&change->kind);
  g_autofree char *text = NULL;

  if (self == NULL)
    return FALSE;

  tw_records_apply (self, change);
  text = tw_records_to_text (self);
  return tw_folder_write (lock, name, text, error);
}

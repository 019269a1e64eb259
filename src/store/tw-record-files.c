#include "store/tw-record-files.h"

#include "rules/tw-error.h"
#include "rules/tw-notation.h"
#include "store/tw-result-json.h"

#include <glib/gi18n.h>

#define SUBFOLDER "records"
#define FORMAT "tilewise-records"
/* Version 1 kept up to 100,000 results in one document. */
#define MAX_VALUES 2000000

/* json-glib's tree takes twenty times the room of its text, so results are taken out of it as they
 * are parsed, from when the kind is known. */
typedef struct
{
  TwRecords *records;
  GError *fault;
} Reading;

static void
read_result (Reading *reading, JsonNode *node)
{
  const TwJsonReader reader =
      tw_json_read_element ((TwJsonReader){ NULL, &reading->fault }, "results", node);
  const TwResult result = tw_result_read (reader, reading->records->kind.game);

  g_array_append_val (reading->records->results, result);
}

static void
on_member (Reading *reading, JsonObject *object, const char *name)
{
  JsonNode *node = json_object_get_member (object, name);
  TwKind kind;

  if (reading->records == NULL && g_str_equal (name, "kind") &&
      json_node_get_value_type (node) == G_TYPE_STRING &&
      tw_kind_parse (json_node_get_string (node), &kind))
    reading->records = tw_records_new (&kind);
}

static void
on_element (Reading *reading, JsonArray *array)
{
  const guint last = json_array_get_length (array) - 1;
  JsonNode *node = json_array_get_element (array, last);

  if (reading->records == NULL || !JSON_NODE_HOLDS_OBJECT (node) ||
      !json_object_has_member (json_node_get_object (node), "pushes"))
    return;
  read_result (reading, node);
  json_array_remove_element (array, last);
}

static void
read_rest (Reading *reading, TwJsonReader reader)
{
  const guint version = tw_json_read_header (reader, FORMAT);
  JsonArray *left = tw_json_read_array (reader, "results");

  tw_json_read_string (reader, "kind");
  if (!tw_json_ok (reader))
    return;
  if (reading->records == NULL)
    {
      tw_refuse (reader.error, _ ("“%s” is not valid text"), "kind");
      return;
    }

  for (guint i = 0; i < json_array_get_length (left); i++)
    read_result (reading, json_array_get_element (left, i));
  reading->records->cleared = tw_time_read (reader, "cleared");
  if (version > 1)
    reading->records->clearings = (int) tw_json_read_number (reader, "clearings", TW_MAX_CLEARINGS);
}

TwRecords *
tw_records_parse (const char *text, GError **error)
{
  g_autoptr (JsonParser) parser = json_parser_new ();
  g_autoptr (JsonObject) object = NULL;
  Reading reading = { 0 };
  GError *fault = NULL;

  g_signal_connect_swapped (parser, "object-member", G_CALLBACK (on_member), &reading);
  g_signal_connect_swapped (parser, "array-element", G_CALLBACK (on_element), &reading);
  object = tw_json_parse_with (parser, text, MAX_VALUES, &fault);
  /* A fault in the header comes first: a newer version may have other results. */
  read_rest (&reading, (TwJsonReader){ object, &fault });
  if (fault == NULL && reading.fault == NULL)
    return reading.records;

  g_propagate_error (error, fault != NULL ? fault : g_steal_pointer (&reading.fault));
  g_clear_error (&reading.fault);
  g_clear_pointer (&reading.records, tw_records_free);
  return NULL;
}

static char *
write_range (const TwRecords *records, guint first, guint end)
{
  g_autoptr (JsonObject) object = tw_json_new_document (FORMAT);
  g_autofree char *key = tw_kind_to_string (&records->kind);
  JsonArray *results = json_array_sized_new (end - first);

  for (guint i = first; i < end; i++)
    json_array_add_object_element (
        results,
        tw_result_write (&g_array_index (records->results, TwResult, i), records->kind.game));
  json_object_set_string_member (object, "kind", key);
  json_object_set_int_member (object, "clearings", records->clearings);
  tw_time_write (object, "cleared", records->cleared);
  json_object_set_array_member (object, "results", results);
  return tw_json_to_text (object, FALSE);
}

char *
tw_records_to_text (const TwRecords *records)
{
  return write_range (records, 0, records->results->len);
}

static gpointer
parse_document (const char *text, GError **error)
{
  return tw_records_parse (text, error);
}

/* The head, or with @page a document in the folder of the same name. */
static char *
get_document_name (const TwKind *kind, const char *page)
{
  g_autofree char *key = tw_kind_to_string (kind);

  return page != NULL ? g_strdup_printf (SUBFOLDER "/%s/%s.json", key, page)
                      : g_strdup_printf (SUBFOLDER "/%s.json", key);
}

static GStrv
list_pages (TwFolder *folder, const TwKind *kind)
{
  g_autofree char *key = tw_kind_to_string (kind);
  g_autofree char *subfolder = g_strconcat (SUBFOLDER "/", key, NULL);

  return tw_folder_list (folder, subfolder);
}

/* Gives empty records where there is no such document. */
static TwRecords *
read_document (TwFolder *folder, const TwKind *kind, const char *page, GError **error)
{
  g_autofree char *name = get_document_name (kind, page);
  GError *fault = NULL;
  TwRecords *records = tw_folder_read (folder, name, parse_document, NULL, &fault);

  if (fault != NULL)
    {
      g_propagate_error (error, fault);
      return NULL;
    }
  return records != NULL ? records : tw_records_new (kind);
}

GArray *
tw_record_files_list_kinds (TwFolder *folder)
{
  g_auto (GStrv) files = tw_folder_list_files (folder, SUBFOLDER);
  GArray *kinds = g_array_new (FALSE, FALSE, sizeof (TwKind));

  /* A head, its backup or a folder of pages will do. */
  for (guint i = 0; files[i] != NULL; i++)
    {
      TwKind kind;

      if (tw_kind_parse (g_strdelimit (files[i], ".", '\0'), &kind))
        tw_kinds_add (kinds, &kind);
    }
  return kinds;
}

TwStamp
tw_record_files_get_stamp (TwFolder *folder, const TwKind *kind)
{
  g_autofree char *name = get_document_name (kind, NULL);

  return tw_folder_get_stamp (folder, name);
}

/* Whatever is from before the latest clearing stays out. */
static void
take_in (TwRecords *records, const TwRecords *part)
{
  if (part->clearings > records->clearings)
    g_array_set_size (records->results, 0);
  if (part->clearings >= records->clearings)
    g_array_append_vals (records->results, part->results->data, part->results->len);
  records->clearings = MAX (records->clearings, part->clearings);
  records->cleared = MAX (records->cleared, part->cleared);
}

TwRecords *
tw_record_files_load (TwFolder *folder, const TwKind *kind, GError **error)
{
  /* The head comes first: what leaves it meanwhile is then found twice, rather than never. */
  g_autoptr (TwRecords) head = read_document (folder, kind, NULL, error);
  g_auto (GStrv) pages = list_pages (folder, kind);
  g_autoptr (TwRecords) records = tw_records_new (kind);

  if (head == NULL)
    return NULL;

  for (guint i = 0; pages[i] != NULL; i++)
    {
      g_autoptr (TwRecords) page = read_document (folder, kind, pages[i], error);

      if (page == NULL)
        return NULL;
      take_in (records, page);
    }
  take_in (records, head);
  tw_records_tidy (records);
  return g_steal_pointer (&records);
}

/* A head that was lost, or put back from before a clearing, must catch up with its pages. */
static TwRecords *
read_head (TwFolder *folder, const TwKind *kind, GError **error)
{
  g_autoptr (TwRecords) stored = read_document (folder, kind, NULL, error);
  g_auto (GStrv) pages = list_pages (folder, kind);
  g_autoptr (TwRecords) last_page = NULL;
  TwRecords *head;

  if (stored == NULL)
    return NULL;

  head = tw_records_new (kind);
  if (pages[0] != NULL)
    last_page = read_document (folder, kind, pages[g_strv_length (pages) - 1], NULL);
  if (last_page != NULL)
    head->clearings = last_page->clearings;
  take_in (head, stored);
  return head;
}

/* Pages are numbered, with enough zeros to sort as text. */
static gboolean
write_page (TwFolder *folder, const TwRecords *head, guint first, GError **error)
{
  g_autofree char *text = write_range (head, first, first + TW_RESULTS_PER_PAGE);
  g_autoptr (TwFolderLock) lock = tw_folder_lock (folder, error);
  g_auto (GStrv) pages = list_pages (folder, &head->kind);
  g_autofree char *page = NULL;
  g_autofree char *name = NULL;
  guint64 last = 0;

  for (guint i = 0; pages[i] != NULL; i++)
    {
      guint64 number;

      if (tw_number_parse (pages[i], G_MAXUINT, &number, NULL))
        last = MAX (last, number);
    }

  page = g_strdup_printf ("%06" G_GUINT64_FORMAT, last + 1);
  name = get_document_name (&head->kind, page);
  return lock != NULL && tw_folder_write (lock, name, text, NULL, error);
}

static void
remove_pages (TwFolderLock *lock, const TwKind *kind, GStrv pages)
{
  for (guint i = 0; pages[i] != NULL; i++)
    {
      g_autofree char *name = get_document_name (kind, pages[i]);

      tw_folder_remove (lock, name, NULL);
    }
}

/* The lock is held for one write at a time, since moving a long list of version 1 into pages takes
 * seconds, and moves must be saved meanwhile. Sets *@overtaken if the head changed in between. */
static gboolean
try_to_append (TwFolder *folder, const TwRecords *news, gboolean clear, TwStamp *known,
               gboolean *overtaken, GError **error)
{
  const TwStamp stamp = tw_record_files_get_stamp (folder, &news->kind);
  g_autoptr (TwRecords) head = read_head (folder, &news->kind, error);
  g_autofree char *name = get_document_name (&news->kind, NULL);
  g_autoptr (TwFolderLock) lock = NULL;
  g_auto (GStrv) cleared_pages = NULL;
  g_autofree char *text = NULL;
  guint first = 0;

  if (head == NULL)
    return FALSE;

  if (clear)
    {
      head->clearings = MAX (head->clearings, news->clearings);
      cleared_pages = list_pages (folder, &news->kind);
      g_array_set_size (head->results, 0);
    }
  g_array_append_vals (head->results, news->results->data, news->results->len);
  for (; head->results->len - first > TW_RESULTS_PER_PAGE; first += TW_RESULTS_PER_PAGE)
    if (!write_page (folder, head, first, error))
      return FALSE;

  text = write_range (head, first, head->results->len);
  lock = tw_folder_lock (folder, error);
  if (lock == NULL)
    return FALSE;

  *overtaken = tw_record_files_get_stamp (folder, &news->kind) != stamp;
  if (*overtaken)
    return TRUE;
  if (!tw_folder_write (lock, name, text, NULL, error))
    return FALSE;

  if (known != NULL && *known == stamp)
    *known = tw_record_files_get_stamp (folder, &news->kind);
  if (cleared_pages != NULL)
    remove_pages (lock, &news->kind, cleared_pages);
  return TRUE;
}

gboolean
tw_record_files_append (TwFolder *folder, const TwRecords *news, gboolean clear, TwStamp *known,
                        GError **error)
{
  gboolean overtaken = TRUE;

  while (overtaken)
    if (!try_to_append (folder, news, clear, known, &overtaken, error))
      return FALSE;
  return TRUE;
}

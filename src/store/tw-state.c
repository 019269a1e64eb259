#include "store/tw-state.h"

#include "rules/tw-error.h"
#include "rules/tw-notation.h"
#include "store/tw-result-json.h"

#include <glib/gi18n.h>
#include <string.h>

#define DOCUMENT "state.json"
#define FORMAT "tilewise-state"
#define MAX_VALUES 100000

/* Held as JSON, being a few small maps. Only what has been checked is copied in from a file, since
 * json-glib cannot write back everything that it reads. */
struct _TwState
{
  JsonObject *root;
};

static JsonObject *
get_map (const TwState *self, const char *name)
{
  return json_object_get_object_member (self->root, name);
}

static char *
get_slot_key (const TwGame *game, TwSize size)
{
  return g_strdup_printf ("%s-%dx%d", game->name, size.width, size.height);
}

TwState *
tw_state_new (void)
{
  TwState *self = g_new0 (TwState, 1);

  self->root = tw_json_new_document (FORMAT);
  json_object_set_string_member (self->root, "game", tw_game_get (TW_GAME_2048)->name);
  json_object_set_object_member (self->root, "sizes", json_object_new ());
  json_object_set_object_member (self->root, "current", json_object_new ());
  json_object_set_object_member (self->root, "best", json_object_new ());
  json_object_set_object_member (self->root, "clearings", json_object_new ());
  json_object_set_object_member (self->root, "series", json_object_new ());
  json_object_set_object_member (self->root, "unrecorded", json_object_new ());
  json_object_set_int_member (self->root, "sequence", 0);
  return self;
}

void
tw_state_free (TwState *self)
{
  g_clear_pointer (&self->root, json_object_unref);
  g_free (self);
}

typedef void (*CopyFunc) (TwJsonReader from, const char *key, JsonObject *to);

static void
copy_string (TwJsonReader from, const char *key, JsonObject *to)
{
  const char *text = tw_json_read_string (from, key);

  /* An id becomes a file name. */
  if (strchr (text, G_DIR_SEPARATOR) != NULL)
    tw_refuse (from.error, _ ("“%s” is not valid text"), key);
  json_object_set_string_member (to, key, text);
}

static void
copy_result_id (TwJsonReader from, const char *key, JsonObject *to)
{
  json_object_set_string_member (to, key, tw_json_read_string (from, key));
}

static void
copy_score (TwJsonReader from, const char *key, JsonObject *to)
{
  json_object_set_int_member (to, key,
                              (gint64) tw_json_read_number (from, key, TW_JSON_MAX_NUMBER));
}

static void
copy_clearings (TwJsonReader from, const char *key, JsonObject *to)
{
  json_object_set_int_member (to, key, (gint64) tw_json_read_number (from, key, TW_MAX_CLEARINGS));
}

static void
copy_id (TwJsonReader from, const char *id, JsonObject *to)
{
  if (strchr (id, G_DIR_SEPARATOR) != NULL)
    tw_refuse (from.error, _ ("“%s” is not valid text"), "unrecorded");
  json_object_set_boolean_member (to, id, TRUE);
}

static void
read_map (TwState *self, TwJsonReader reader, const char *name, CopyFunc copy)
{
  const TwJsonReader map = tw_json_read_object (reader, name);
  g_autoptr (GList) keys = tw_json_ok (map) ? json_object_get_members (map.object) : NULL;

  for (const GList *key = keys; key != NULL && tw_json_ok (map); key = key->next)
    if (g_utf8_validate (key->data, -1, NULL))
      copy (map, key->data, get_map (self, name));
    else
      tw_refuse (map.error, _ ("“%s” is not valid text"), name);
}

TwState *
tw_state_parse (const char *text, GError **error)
{
  g_autoptr (TwState) self = tw_state_new ();
  GError *fault = NULL;
  g_autoptr (JsonObject) object = tw_json_parse (text, MAX_VALUES, &fault);
  const TwJsonReader reader = { object, &fault };
  const char *game;

  tw_json_read_header (reader, FORMAT);
  read_map (self, reader, "sizes", copy_string);
  read_map (self, reader, "current", copy_string);
  read_map (self, reader, "best", copy_score);
  if (tw_json_has (reader, "clearings"))
    read_map (self, reader, "clearings", copy_clearings);
  if (tw_json_has (reader, "series"))
    read_map (self, reader, "series", copy_result_id);
  if (tw_json_has (reader, "unrecorded"))
    read_map (self, reader, "unrecorded", copy_id);
  json_object_set_int_member (
      self->root, "sequence",
      (gint64) tw_json_read_optional_number (reader, "sequence", TW_MAX_TIME));
  game = tw_json_read_string (reader, "game");
  if (!tw_json_ok (reader) || tw_game_find (game, &fault) == NULL)
    {
      g_propagate_error (error, fault);
      return NULL;
    }

  json_object_set_string_member (self->root, "game", game);
  return g_steal_pointer (&self);
}

char *
tw_state_to_text (const TwState *self)
{
  return tw_json_to_text (self->root, TRUE);
}

static gpointer
parse_document (const char *text, GError **error)
{
  return tw_state_parse (text, error);
}

TwState *
tw_state_load (TwFolder *folder, GError **error)
{
  GError *fault = NULL;
  TwState *self = tw_folder_read (folder, DOCUMENT, parse_document, NULL, &fault);

  if (fault == NULL)
    return self != NULL ? self : tw_state_new ();

  g_propagate_error (error, fault);
  return NULL;
}

const TwGame *
tw_state_get_game (const TwState *self)
{
  return tw_game_find (json_object_get_string_member (self->root, "game"), NULL);
}

TwSize
tw_state_get_size (const TwState *self, const TwGame *game)
{
  TwSize size = { 0, 0 };

  tw_size_parse (
      game, json_object_get_string_member_with_default (get_map (self, "sizes"), game->name, ""),
      &size, NULL);
  return size;
}

const char *
tw_state_get_current (const TwState *self, const TwGame *game, TwSize size)
{
  g_autofree char *key = get_slot_key (game, size);

  return json_object_get_string_member_with_default (get_map (self, "current"), key, NULL);
}

static gint64
get_by_kind (const TwState *self, const char *name, const TwKind *kind)
{
  g_autofree char *key = tw_kind_to_string (kind);

  return json_object_get_int_member_with_default (get_map (self, name), key, 0);
}

TwBest
tw_state_get_best (const TwState *self, const TwKind *kind)
{
  return (TwBest){ (guint64) get_by_kind (self, "best", kind),
                   (int) get_by_kind (self, "clearings", kind) };
}

const char *
tw_state_get_series (const TwState *self, const TwKind *kind)
{
  g_autofree char *key = tw_kind_to_string (kind);

  return json_object_get_string_member_with_default (get_map (self, "series"), key, "");
}

gint64
tw_state_get_sequence (const TwState *self)
{
  return json_object_get_int_member (self->root, "sequence");
}

GStrv
tw_state_list_unrecorded (const TwState *self)
{
  g_autoptr (GList) ids = json_object_get_members (get_map (self, "unrecorded"));
  g_autoptr (GStrvBuilder) copies = g_strv_builder_new ();

  for (const GList *id = ids; id != NULL; id = id->next)
    g_strv_builder_add (copies, id->data);
  return g_strv_builder_end (copies);
}

static void
show (TwState *self, const TwKind *kind, const char *id)
{
  g_autofree char *key = get_slot_key (kind->game, kind->options.size);

  json_object_set_string_member (self->root, "game", kind->game->name);
  json_object_set_string_member (get_map (self, "sizes"), kind->game->name, strrchr (key, '-') + 1);
  json_object_set_string_member (get_map (self, "current"), key, id);
}

gboolean
tw_best_replaces (TwBest best, TwBest old)
{
  return best.clearings != old.clearings ? best.clearings > old.clearings : best.score > old.score;
}

static void
offer_best (TwState *self, const TwKind *kind, TwBest best)
{
  g_autofree char *key = tw_kind_to_string (kind);

  if (!tw_best_replaces (best, tw_state_get_best (self, kind)))
    return;

  json_object_set_int_member (get_map (self, "best"), key, (gint64) best.score);
  json_object_set_int_member (get_map (self, "clearings"), key, best.clearings);
}

static void
begin_series (TwState *self, const TwKind *kind, const char *id)
{
  g_autofree char *key = tw_kind_to_string (kind);

  json_object_set_string_member (get_map (self, "series"), key, id);
}

void
tw_state_apply (TwState *self, const TwStateChange *change)
{
  switch (change->action)
    {
    case TW_STATE_SHOW:
      show (self, &change->kind, change->id);
      break;
    case TW_STATE_OFFER_BEST:
      offer_best (self, &change->kind, change->best);
      break;
    case TW_STATE_RAISE_SEQUENCE:
      tw_time_write (self->root, "sequence", MAX (change->sequence, tw_state_get_sequence (self)));
      break;
    case TW_STATE_BEGIN_SERIES:
      begin_series (self, &change->kind, change->id);
      break;
    case TW_STATE_OWE_RESULTS:
      json_object_set_boolean_member (get_map (self, "unrecorded"), change->id, TRUE);
      break;
    case TW_STATE_SETTLE_RESULTS:
      json_object_remove_member (get_map (self, "unrecorded"), change->id);
      break;
    default:
      g_assert_not_reached ();
    }
}

gboolean
tw_state_apply_on_disk (TwFolder *folder, const GArray *changes, GError **error)
{
  g_autoptr (TwFolderLock) lock = tw_folder_lock (folder, error);
  g_autoptr (TwState) self = lock != NULL ? tw_state_load (folder, error) : NULL;
  g_autofree char *text = NULL;

  if (self == NULL)
    return FALSE;

  for (guint i = 0; i < changes->len; i++)
    tw_state_apply (self, &g_array_index (changes, TwStateChange, i));
  text = tw_state_to_text (self);
  return tw_folder_write (lock, DOCUMENT, text, NULL, error);
}

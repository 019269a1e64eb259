#include "library/tw-game-list.h"

struct _TwGameList
{
  GObject parent_instance;

  TwOpenGames *open_games;
  GCancellable *listing;
  /* Or else, for a part: */
  TwGameList *whole;
  TwSummaryFunc matches;
  gpointer user_data;
  GPtrArray *summaries; /* NULL until loaded */
};

static void tw_game_list_model_init (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (TwGameList, tw_game_list, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, tw_game_list_model_init))

static GParamSpec *loaded_property;

static GType
tw_game_list_get_item_type (GListModel *model)
{
  return TW_TYPE_SUMMARY;
}

static guint
tw_game_list_get_n_items (GListModel *model)
{
  const TwGameList *self = TW_GAME_LIST (model);

  return self->summaries != NULL ? self->summaries->len : 0;
}

static gpointer
tw_game_list_get_item (GListModel *model, guint position)
{
  return position < tw_game_list_get_n_items (model)
             ? g_object_ref (g_ptr_array_index (TW_GAME_LIST (model)->summaries, position))
             : NULL;
}

static void
tw_game_list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = tw_game_list_get_item_type;
  iface->get_n_items = tw_game_list_get_n_items;
  iface->get_item = tw_game_list_get_item;
}

static gboolean
is_unchanged (const GPtrArray *old, guint old_index, const GPtrArray *new, guint new_index)
{
  return old->pdata[old_index] == new->pdata[new_index] ||
         tw_summary_equal (g_ptr_array_index (old, old_index), g_ptr_array_index (new, new_index));
}

/* Only the stretch that differs is announced, so that a view keeps its place and its focus. */
static void
replace_summaries (TwGameList *self, GPtrArray *listed)
{
  const gboolean is_first = self->summaries == NULL;
  g_autoptr (GPtrArray) old = is_first ? g_ptr_array_new () : self->summaries;
  guint first = 0;
  guint old_end = old->len;
  guint new_end = listed->len;

  while (first < MIN (old_end, new_end) && is_unchanged (old, first, listed, first))
    first++;
  for (; first < MIN (old_end, new_end) && is_unchanged (old, old_end - 1, listed, new_end - 1);
       old_end--)
    new_end--;

  self->summaries = g_ptr_array_ref (listed);
  if (first < old_end || first < new_end)
    g_list_model_items_changed (G_LIST_MODEL (self), first, old_end - first, new_end - first);
  if (is_first)
    g_object_notify_by_pspec (G_OBJECT (self), loaded_property);
}

static void
on_listed (GObject *open_games, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GPtrArray) listed =
      tw_open_games_list_finish (TW_OPEN_GAMES (open_games), result, NULL);
  TwGameList *self = user_data;

  /* It was cancelled, and the list may be gone. */
  if (listed == NULL)
    return;

  g_clear_object (&self->listing);
  replace_summaries (self, listed);
}

/* A listing that is under way will do, since it looks at the open games only when it ends. */
static void
refresh (TwGameList *self)
{
  if (self->listing != NULL)
    return;

  self->listing = g_cancellable_new ();
  tw_open_games_list_async (self->open_games, self->listing, on_listed, self);
}

static void
tw_game_list_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, tw_game_list_is_loaded (TW_GAME_LIST (object)));
}

static void
tw_game_list_finalize (GObject *object)
{
  TwGameList *self = TW_GAME_LIST (object);

  g_cancellable_cancel (self->listing);
  g_clear_object (&self->listing);
  g_clear_pointer (&self->summaries, g_ptr_array_unref);
  g_clear_object (&self->open_games);
  g_clear_object (&self->whole);

  G_OBJECT_CLASS (tw_game_list_parent_class)->finalize (object);
}

static void
tw_game_list_class_init (TwGameListClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = tw_game_list_get_property;
  object_class->finalize = tw_game_list_finalize;

  loaded_property =
      g_param_spec_boolean ("loaded", NULL, NULL, FALSE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (object_class, 1, loaded_property);
}

static void
tw_game_list_init (TwGameList *self)
{
}

TwGameList *
tw_game_list_new (TwOpenGames *open_games)
{
  TwGameList *self = g_object_new (TW_TYPE_GAME_LIST, NULL);

  self->open_games = g_object_ref (open_games);
  g_signal_connect_object (open_games, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  refresh (self);
  return self;
}

TwGameList *
tw_game_list_new_part (TwGameList *whole, TwSummaryFunc matches, gpointer user_data)
{
  TwGameList *self = g_object_new (TW_TYPE_GAME_LIST, NULL);

  self->whole = g_object_ref (whole);
  self->matches = matches;
  self->user_data = user_data;
  g_signal_connect_object (whole, "items-changed", G_CALLBACK (tw_game_list_refilter), self,
                           G_CONNECT_SWAPPED);
  tw_game_list_refilter (self);
  return self;
}

void
tw_game_list_refilter (TwGameList *self)
{
  const GPtrArray *all = self->whole->summaries;
  g_autoptr (GPtrArray) matching = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; all != NULL && i < all->len; i++)
    if (self->matches (all->pdata[i], self->user_data))
      g_ptr_array_add (matching, g_object_ref (all->pdata[i]));
  replace_summaries (self, matching);
}

gboolean
tw_game_list_is_loaded (TwGameList *self)
{
  return self->summaries != NULL;
}

const char *
tw_game_list_find_result (TwGameList *self, const char *result_id, guint moves)
{
  guint least_distance = G_MAXUINT;
  const char *id = NULL;

  for (guint i = 0; i < self->summaries->len && least_distance > 0; i++)
    {
      const TwSummary *summary = g_ptr_array_index (self->summaries, i);
      const guint distance = (guint) ABS ((gint64) summary->position.moves - moves);

      if (distance < least_distance && !summary->checkpoint && summary->position.moves > 0 &&
          g_strcmp0 (summary->result_id, result_id) == 0)
        {
          least_distance = distance;
          id = summary->id;
        }
    }
  return id;
}

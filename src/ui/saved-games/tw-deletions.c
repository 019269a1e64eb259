#include "ui/saved-games/tw-deletions.h"

#include "library/tw-saved-games.h"

#include <glib/gi18n.h>

struct _TwDeletions
{
  GObject parent_instance;

  TwLibrary *library;
  TwToasts *toasts; /* borrowed, since its toast holds us */
  AdwToast *offer;  /* weak */
  char *shown_id;   /* of a deleted game that was on screen, or NULL */
};

G_DEFINE_FINAL_TYPE (TwDeletions, tw_deletions, G_TYPE_OBJECT)

static void
undo (AdwToast *toast, TwDeletions *self)
{
  tw_open_games_undo_deletions (tw_library_get_open_games (self->library));
  if (self->shown_id != NULL)
    tw_saved_games_resume (self->library, self->shown_id, NULL);
}

static void
on_dismissed (AdwToast *toast, TwDeletions *self)
{
  if (toast != self->offer)
    return;
  g_clear_pointer (&self->shown_id, g_free);
  tw_open_games_finish_deletions (tw_library_get_open_games (self->library));
}

static void
release (gpointer self, GClosure *closure)
{
  g_object_unref (self);
}

static void
offer_undo (TwDeletions *self)
{
  const guint count = tw_open_games_count_deletions (tw_library_get_open_games (self->library));
  g_autofree char *text =
      count == 1 ? g_strdup (_ ("Game deleted"))
                 : g_strdup_printf (ngettext ("%u game deleted", "%u games deleted", count), count);

  g_clear_weak_pointer (&self->offer);
  g_set_weak_pointer (&self->offer, tw_toasts_offer_lasting (self->toasts, text, _ ("_Undo")));
  g_signal_connect (self->offer, "dismissed", G_CALLBACK (on_dismissed), self);
  g_signal_connect_data (self->offer, "button-clicked", G_CALLBACK (undo), g_object_ref (self),
                         release, G_CONNECT_DEFAULT);
}

static void
tw_deletions_finalize (GObject *object)
{
  TwDeletions *self = TW_DELETIONS (object);

  g_clear_weak_pointer (&self->offer);
  g_free (self->shown_id);
  g_object_unref (self->library);

  G_OBJECT_CLASS (tw_deletions_parent_class)->finalize (object);
}

static void
tw_deletions_class_init (TwDeletionsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tw_deletions_finalize;
}

static void
tw_deletions_init (TwDeletions *self)
{
}

TwDeletions *
tw_deletions_new (TwLibrary *library, TwToasts *toasts)
{
  TwDeletions *self = g_object_new (TW_TYPE_DELETIONS, NULL);

  self->library = g_object_ref (library);
  self->toasts = toasts;
  return self;
}

void
tw_deletions_delete (TwDeletions *self, const char *const *ids)
{
  const char *shown_id = tw_library_get_game_id (self->library);

  if (g_strv_contains (ids, shown_id))
    {
      g_free (self->shown_id);
      self->shown_id = g_strdup (shown_id);
    }
  tw_library_delete (self->library, ids);
  offer_undo (self);
}

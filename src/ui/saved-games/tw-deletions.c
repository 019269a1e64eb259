#include "ui/saved-games/tw-deletions.h"

#include "controller/tw-saved-games.h"

#include <glib/gi18n.h>

typedef struct
{
  char *id;
  TwBoard *board;
  gboolean was_shown;
} Deletion;

struct _TwDeletions
{
  GObject parent_instance;

  TwController *controller;
  TwToasts *toasts; /* borrowed, since its toast holds us */
  AdwToast *offer;  /* weak */
  GArray *deletions;
};

G_DEFINE_FINAL_TYPE (TwDeletions, tw_deletions, G_TYPE_OBJECT)

static void
deletion_clear (gpointer data)
{
  Deletion *deletion = data;

  g_free (deletion->id);
  g_object_unref (deletion->board);
}

static void
undo (AdwToast *toast, TwDeletions *self)
{
  for (guint i = 0; i < self->deletions->len; i++)
    {
      const Deletion *deletion = &g_array_index (self->deletions, Deletion, i);

      tw_open_games_restore (tw_controller_get_open_games (self->controller), deletion->board,
                             deletion->id);
      if (deletion->was_shown)
        tw_saved_games_resume (self->controller, deletion->id, NULL);
    }
  g_array_set_size (self->deletions, 0);
}

static void
release (gpointer self, GClosure *closure)
{
  g_object_unref (self);
}

static void
offer_undo (TwDeletions *self)
{
  const guint count = self->deletions->len;
  g_autofree char *text =
      count == 1 ? g_strdup (_ ("Game deleted"))
                 : g_strdup_printf (ngettext ("%u game deleted", "%u games deleted", count), count);

  g_set_weak_pointer (&self->offer, tw_toasts_offer (self->toasts, text, _ ("_Undo")));
  g_signal_connect_data (self->offer, "button-clicked", G_CALLBACK (undo), g_object_ref (self),
                         release, G_CONNECT_DEFAULT);
}

static void
tw_deletions_finalize (GObject *object)
{
  TwDeletions *self = TW_DELETIONS (object);

  g_clear_weak_pointer (&self->offer);
  g_array_unref (self->deletions);
  g_object_unref (self->controller);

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
  self->deletions = g_array_new (FALSE, FALSE, sizeof (Deletion));
  g_array_set_clear_func (self->deletions, deletion_clear);
}

TwDeletions *
tw_deletions_new (TwController *controller, TwToasts *toasts)
{
  TwDeletions *self = g_object_new (TW_TYPE_DELETIONS, NULL);

  self->controller = g_object_ref (controller);
  self->toasts = toasts;
  return self;
}

void
tw_deletions_delete (TwDeletions *self, const char *id)
{
  const gboolean was_shown = g_strcmp0 (id, tw_controller_get_game_id (self->controller)) == 0;
  g_autoptr (GError) error = NULL;
  TwBoard *board = tw_saved_games_delete (self->controller, id, &error);

  if (board == NULL)
    {
      tw_toasts_tell_failure (self->toasts, error->message);
      return;
    }

  if (self->offer == NULL)
    g_array_set_size (self->deletions, 0);
  g_array_append_vals (self->deletions, &(Deletion){ g_strdup (id), board, was_shown }, 1);
  offer_undo (self);
}

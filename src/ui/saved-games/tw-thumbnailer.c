#include "ui/saved-games/tw-thumbnailer.h"

#include "ui/images/tw-picture.h"

typedef struct
{
  TwSummary *summary;
  TwMiniature *miniature; /* weak */
} Request;

struct _TwThumbnailer
{
  TwOpenGames *open_games;
  GCancellable *cancellable;
  GQueue requests; /* the first is under way */
};

static void start_first (TwThumbnailer *self);

static void
request_free (gpointer data)
{
  Request *request = data;

  g_object_unref (request->summary);
  g_clear_weak_pointer (&request->miniature);
  g_free (request);
}

/* @picture is NULL where there was none to be had, and the numbers stay. */
static void
finish_first (TwThumbnailer *self, GdkPixbuf *picture)
{
  Request *request = g_queue_pop_head (&self->requests);

  if (request->miniature != NULL)
    tw_miniature_set_picture (request->miniature, picture);
  request_free (request);
  start_first (self);
}

static void
on_decoded (GObject *source, GAsyncResult *result, gpointer self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GdkPixbuf) picture = tw_picture_decode_finish (result, &error);

  if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    finish_first (self, picture);
}

static void
on_loaded (GObject *open_games, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) picture =
      tw_open_games_load_picture_finish (TW_OPEN_GAMES (open_games), result, &error);
  TwThumbnailer *self = user_data;

  if (picture != NULL)
    tw_picture_decode_thumbnail_async (picture, self->cancellable, on_decoded, self);
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    finish_first (self, NULL);
}

static void
start_first (TwThumbnailer *self)
{
  const Request *request;

  while ((request = g_queue_peek_head (&self->requests)) != NULL && request->miniature == NULL)
    request_free (g_queue_pop_head (&self->requests));
  if (request != NULL)
    tw_open_games_load_picture_async (self->open_games, request->summary, self->cancellable,
                                      on_loaded, self);
}

TwThumbnailer *
tw_thumbnailer_new (TwOpenGames *open_games)
{
  TwThumbnailer *self = g_new0 (TwThumbnailer, 1);

  self->open_games = g_object_ref (open_games);
  self->cancellable = g_cancellable_new ();
  return self;
}

void
tw_thumbnailer_free (TwThumbnailer *self)
{
  g_cancellable_cancel (self->cancellable);
  g_queue_clear_full (&self->requests, request_free);
  g_object_unref (self->cancellable);
  g_object_unref (self->open_games);
  g_free (self);
}

void
tw_thumbnailer_request (TwThumbnailer *self, TwSummary *summary, TwMiniature *miniature)
{
  Request *request = g_new0 (Request, 1);

  request->summary = g_object_ref (summary);
  g_set_weak_pointer (&request->miniature, miniature);
  g_queue_push_tail (&self->requests, request);
  if (self->requests.length == 1)
    start_first (self);
}

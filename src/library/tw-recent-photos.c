#include "library/tw-recent-photos.h"

#include "model/tw-crop.h"
#include "store/tw-recent-files.h"

struct _TwRecentPhotos
{
  TwDocument parent_instance;
};

/* A change is a picture to add, or NULL to clear them all. */
G_DEFINE_FINAL_TYPE (TwRecentPhotos, tw_recent_photos, TW_TYPE_DOCUMENT)

static void
clear_change (gpointer change)
{
  g_clear_pointer ((GBytes **) change, g_bytes_unref);
}

static gboolean
apply (gpointer value, gconstpointer change)
{
  GPtrArray *pictures = value;
  GBytes *added = *(GBytes *const *) change;

  for (guint i = pictures->len; i-- > 0;)
    if (added == NULL || tw_crop_is_same_image (added, g_ptr_array_index (pictures, i)))
      g_ptr_array_remove_index (pictures, i);
  if (added != NULL)
    g_ptr_array_insert (pictures, 0, g_bytes_ref (added));
  g_ptr_array_set_size (pictures, (int) MIN (pictures->len, TW_MAX_RECENT_PHOTOS));
  return TRUE;
}

static gpointer
load (TwDocument *self, TwFolder *folder, GError **error)
{
  return tw_recent_files_load (folder);
}

static gboolean
store (TwDocument *self, TwFolder *folder, const GArray *changes, TwStamp *stamp, GError **error)
{
  for (guint i = 0; i < changes->len; i++)
    {
      GBytes *added = g_array_index (changes, GBytes *, i);

      if (added != NULL ? !tw_recent_files_add (folder, added, error)
                        : !tw_recent_files_clear (folder, error))
        return FALSE;
    }
  return TRUE;
}

static void
tw_recent_photos_class_init (TwRecentPhotosClass *klass)
{
  TwDocumentClass *document_class = TW_DOCUMENT_CLASS (klass);

  document_class->change_size = sizeof (GBytes *);
  document_class->clear_change = clear_change;
  document_class->free_value = (GDestroyNotify) g_ptr_array_unref;
  document_class->apply = apply;
  document_class->load = load;
  document_class->store = store;
}

static void
tw_recent_photos_init (TwRecentPhotos *self)
{
}

TwRecentPhotos *
tw_recent_photos_new (TwWriter *writer)
{
  return tw_document_new (TW_TYPE_RECENT_PHOTOS, writer);
}

const GPtrArray *
tw_recent_photos_get (TwRecentPhotos *self)
{
  return tw_document_get (TW_DOCUMENT (self));
}

void
tw_recent_photos_add (TwRecentPhotos *self, GBytes *picture)
{
  tw_document_change (TW_DOCUMENT (self), &(GBytes *){ g_bytes_ref (picture) });
}

void
tw_recent_photos_clear (TwRecentPhotos *self)
{
  tw_document_change (TW_DOCUMENT (self), &(GBytes *){ NULL });
}

#include "store/tw-disk.h"

#include "store/tw-text.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <unistd.h>

#define FOLDER_MODE 0700

gboolean
tw_disk_make_parent (const char *path, GError **error)
{
  g_autofree char *parent = g_path_get_dirname (path);

  return g_mkdir_with_parents (parent, FOLDER_MODE) == 0 || tw_set_error_from_errno (error);
}

static gboolean
write_and_sync (int fd, const char *data, gsize size)
{
  for (gsize left = size; left > 0;)
    {
      const gssize count = write (fd, data, left);

      if (count < 0 && errno != EINTR)
        return FALSE;
      data += MAX (count, 0);
      left -= (gsize) MAX (count, 0);
    }
  return fsync (fd) == 0;
}

gboolean
tw_disk_replace_file (const char *path, const char *data, gsize size, GError **error)
{
  g_autofree char *parent = g_path_get_dirname (path);
  g_autofree char *temporary = g_build_filename (parent, ".writing", NULL);
  gboolean replaced;
  int fd;

  g_unlink (temporary);
  fd = open (temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, TW_FILE_MODE);
  if (fd < 0)
    return tw_set_error_from_errno (error);

  replaced = write_and_sync (fd, data, size) && g_rename (temporary, path) == 0;
  if (!replaced)
    {
      tw_set_error_from_errno (error);
      g_unlink (temporary);
    }
  close (fd);
  return replaced;
}

void
tw_disk_sync_parent (const char *path)
{
  g_autofree char *parent = g_path_get_dirname (path);
  const int fd = open (parent, O_RDONLY | O_DIRECTORY | O_CLOEXEC);

  if (fd >= 0)
    {
      fsync (fd);
      close (fd);
    }
}

gboolean
tw_disk_set_aside (const char *path, gboolean keep_in_place, char **new_name)
{
  for (guint i = 1;; i++)
    {
      g_autofree char *aside = g_strdup_printf ("%s.damaged-%u", path, i);

      if (!g_file_test (aside, G_FILE_TEST_EXISTS))
        {
          *new_name = g_filename_display_basename (aside);
          return (keep_in_place && link (path, aside) == 0) || g_rename (path, aside) == 0;
        }
    }
}

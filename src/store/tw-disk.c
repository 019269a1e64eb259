#include "store/tw-disk.h"

#include "rules/tw-error.h"
#include "store/tw-text.h"

#include <errno.h>
#include <glib/gi18n.h>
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
replace (const char *path, const char *data, gsize size, int mode, GError **error)
{
  g_autoptr (GError) fault = NULL;
  const char *cause;

  if (g_file_set_contents_full (path, data, (gssize) size,
                                G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, mode,
                                &fault))
    return TRUE;

  /* The rest of the message is about a temporary file. */
  cause = g_strrstr (fault->message, ": ");
  g_set_error_literal (error, fault->domain, fault->code,
                       cause != NULL ? cause + strlen (": ") : fault->message);
  return FALSE;
}

gboolean
tw_disk_replace_file (const char *path, const char *data, gsize size, GError **error)
{
  return replace (path, data, size, TW_FILE_MODE, error);
}

gboolean
tw_disk_replace_chosen_file (const char *path, const char *text, GError **error)
{
  g_autofree char *target = realpath (path, NULL);
  GStatBuf old = { .st_mode = S_IFREG | 0666 };

  g_stat (path, &old);
  if (!S_ISREG (old.st_mode))
    tw_refuse (error, S_ISDIR (old.st_mode) ? _ ("It is a folder, not a file")
                                            : _ ("It is a pipe or a device, not a regular file"));
  else if (replace (target != NULL ? target : path, text, strlen (text), (int) old.st_mode & 0777,
                    error))
    return TRUE;
  tw_prefix_error_with_file (error, path);
  return FALSE;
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

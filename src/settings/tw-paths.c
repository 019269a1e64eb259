#include "config.h"

#include "settings/tw-paths.h"

#include <libintl.h>
#include <locale.h>

static char *
find_build_folder (void)
{
  g_autofree char *program = NULL;
  g_autofree char *folder = NULL;
  g_autofree char *schemas = NULL;

  if (g_getenv ("TILEWISE_BUILD_DIR") != NULL)
    return g_strdup (g_getenv ("TILEWISE_BUILD_DIR"));

  program = g_file_read_link ("/proc/self/exe", NULL);
  if (program == NULL)
    return NULL;

  folder = g_path_get_dirname (program);
  schemas = g_build_filename (folder, "data", "gschemas.compiled", NULL);
  return g_file_test (schemas, G_FILE_TEST_EXISTS) ? g_steal_pointer (&folder) : NULL;
}

static char *
locate (const char *in_build_folder, const char *installed)
{
  g_autofree char *build_folder = find_build_folder ();

  return build_folder != NULL ? g_build_filename (build_folder, in_build_folder, NULL)
                              : g_strdup (installed);
}

char *
tw_paths_get_schemas (void)
{
  return locate ("data", DATADIR "/glib-2.0/schemas");
}

char *
tw_paths_get_weights (void)
{
  return locate ("data/weights", DATADIR "/tilewise/weights");
}

void
tw_paths_init_translations (void)
{
  g_autofree char *folder = locate ("po", LOCALEDIR);

  (void) setlocale (LC_ALL, "");
  /* The plain C locale would print every quotation mark and name as question marks. */
  if (g_strcmp0 (setlocale (LC_CTYPE, NULL), "C") == 0)
    (void) setlocale (LC_CTYPE, "C.UTF-8");
  bindtextdomain (GETTEXT_PACKAGE, folder);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}

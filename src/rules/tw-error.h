#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define TW_ERROR (tw_error_quark ())

typedef enum
{
  TW_ERROR_INVALID,  /* malformed or impossible input */
  TW_ERROR_NEWER,    /* written by a later version, so not ours to repair */
  TW_ERROR_CONFLICT, /* changed by another process since we read it */
} TwError;

GQuark tw_error_quark (void);

/* Sets TW_ERROR_INVALID and returns FALSE, so that a check can end in one statement. */
gboolean tw_refuse (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Likewise for a command line that is wrong in itself, which is a G_OPTION_ERROR. */
gboolean tw_refuse_usage (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* The status with which a program ends on @error: 2 for wrong usage, and 1 for bad input. */
int tw_error_get_exit_status (const GError *error);

/* Returns @text as one line of UTF-8 that can neither command a terminal nor reorder what follows
 * it: for messages that quote a file's name or other text from outside. */
char *tw_plain_text (const char *text);

/* Passes whatever g_printerr() is given through tw_plain_text(). GLib quotes unknown options as
 * they were typed. */
void tw_keep_stderr_plain (void);

/* Returns the start of @text as one short line of UTF-8, fit to be quoted in a message. */
char *tw_excerpt (const char *text);

G_END_DECLS

#pragma once

#include "tw-test.h"

#include <json-glib/json-glib.h>

G_BEGIN_DECLS

typedef struct
{
  int status;
  char *out;
  char *err;
} TwRun;

/* Runs tilewise-cli in the scratch folder, with the file "input" there as standard input. */
TwRun tw_test_run_cli (const char *arguments);
void tw_run_clear (TwRun *run);

void tw_assert_cli_prints (const char *arguments, const char *expected);
/* Asserts success, and returns the JsonObject of each line. */
GPtrArray *tw_test_run_cli_for_json (const char *arguments);
/* Asserts one line on standard error, which holds @cause. */
void tw_assert_cli_fails (const char *arguments, int status, const char *cause);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TwRun, tw_run_clear)

G_END_DECLS

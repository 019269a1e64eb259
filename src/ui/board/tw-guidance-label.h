#pragma once

#include "play/tw-teacher.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Has @label say what the tutor says, in a colour that suits it. NULL hides it. */
void tw_guidance_label_show (GtkLabel *label, const TwGuidance *guidance);

G_END_DECLS

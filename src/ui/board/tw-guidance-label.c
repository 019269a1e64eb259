#include "ui/board/tw-guidance-label.h"

static const char *
choose_style (const TwGuidance *guidance)
{
  if (!tw_guidance_is_shown (guidance))
    return "dim-label";

  return guidance->remark == TW_REMARK_WARNING ? "error" : NULL;
}

void
tw_guidance_label_show (GtkLabel *label, const TwGuidance *guidance)
{
  g_autofree char *text = guidance != NULL ? tw_guidance_format (guidance) : NULL;

  gtk_widget_set_visible (GTK_WIDGET (label), guidance != NULL);
  if (guidance == NULL)
    return;

  gtk_label_set_text (label, text);
  gtk_widget_set_css_classes (GTK_WIDGET (label),
                              (const char *[]){ "guidance", choose_style (guidance), NULL });
}

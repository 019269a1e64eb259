#include "ui/images/tw-color-profile.h"

#include <lcms2.h>

/* Returns NULL for a profile that is damaged, or not for RGB. */
static cmsHTRANSFORM
new_transform (const char *base64, cmsUInt32Number layout)
{
  gsize size;
  g_autofree guchar *data = g_base64_decode (base64, &size);
  cmsHPROFILE source = cmsOpenProfileFromMem (data, (cmsUInt32Number) size);
  cmsHPROFILE srgb;
  cmsHTRANSFORM transform;

  if (source == NULL)
    return NULL;

  srgb = cmsCreate_sRGBProfile ();
  transform = cmsCreateTransform (source, layout, srgb, layout, INTENT_PERCEPTUAL, 0);
  cmsCloseProfile (srgb);
  cmsCloseProfile (source);
  return transform;
}

void
tw_color_profile_apply (GdkPixbuf *pixbuf)
{
  const char *profile = gdk_pixbuf_get_option (pixbuf, "icc-profile");
  const guint stride = gdk_pixbuf_get_rowstride (pixbuf);
  cmsHTRANSFORM transform =
      profile != NULL
          ? new_transform (profile, gdk_pixbuf_get_has_alpha (pixbuf) ? TYPE_RGBA_8 : TYPE_RGB_8)
          : NULL;

  if (transform == NULL)
    return;

  cmsDoTransformLineStride (transform, gdk_pixbuf_get_pixels (pixbuf),
                            gdk_pixbuf_get_pixels (pixbuf), gdk_pixbuf_get_width (pixbuf),
                            gdk_pixbuf_get_height (pixbuf), stride, stride, 0, 0);
  cmsDeleteTransform (transform);
}

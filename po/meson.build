# The first of its results is the compiled catalogs.
catalogs = i18n.gettext(meson.project_name(), preset: 'glib')[0]

# The first of its results is the compiled catalogs.
catalogs = i18n.gettext(meson.project_name(), preset: 'glib', data_dirs: '.')[0]

# shellcheck shell=bash
# The system packages that Tilewise needs, for the set-up scripts to source.
# The lists for dnf and pacman are untried.

# Prints the packages of manager $1 for purpose $2: play, package, test, lint, release or orca;
# desktop, the least on which an installed game can be tried; or extras, the loaders for pictures
# that not every release of a system has.
list_packages() {
  case $1:$2 in
    apt:play)
      echo gcc libc6-dev meson ninja-build pkgconf gettext libglib2.0-dev libgtk-4-dev \
        libadwaita-1-dev libgdk-pixbuf-2.0-dev libjson-glib-dev libxml2-utils desktop-file-utils \
        gtk-update-icon-cache librsvg2-common shared-mime-info adwaita-icon-theme fonts-cantarell \
        dconf-gsettings-backend dbus-bin dbus-daemon at-spi2-core liblcms2-dev ;;
    apt:extras)
      echo webp-pixbuf-loader heif-gdk-pixbuf ;;
    apt:package)
      echo build-essential debhelper ;;
    apt:test)
      echo appstream libglib2.0-bin python3-pyatspi gir1.2-gtk-4.0 xvfb openbox xdotool xclip \
        x11-utils x11-xkb-utils fonts-noto-cjk ;;
    apt:desktop)
      echo at-spi2-core dbus-daemon fonts-cantarell libglib2.0-bin python3-pyatspi xvfb openbox \
        xdotool ;;
    apt:lint)
      echo git clang-format clang-tidy shellcheck flake8 mypy ;;
    apt:release)
      echo git weston sway libgtk-4-bin flatpak flatpak-builder ostree mmdebstrap elfutils ;;
    apt:orca)
      echo orca speech-dispatcher speech-dispatcher-espeak-ng ;;
    dnf:play)
      echo gcc meson ninja-build pkgconf-pkg-config gettext glib2-devel gtk4-devel \
        libadwaita-devel gdk-pixbuf2-devel json-glib-devel libxml2 desktop-file-utils \
        gtk-update-icon-cache librsvg2 shared-mime-info adwaita-icon-theme \
        abattis-cantarell-fonts dconf dbus-daemon at-spi2-core lcms2-devel ;;
    dnf:extras)
      echo rsvg-pixbuf-loader webp-pixbuf-loader heif-pixbuf-loader ;;
    dnf:test)
      echo appstream python3-pyatspi xorg-x11-server-Xvfb openbox xdotool xclip xprop setxkbmap \
        xwininfo google-noto-sans-cjk-fonts ;;
    dnf:lint)
      echo git clang-tools-extra ShellCheck python3-flake8 python3-mypy libasan libubsan ;;
    dnf:release | pacman:release)
      echo git weston sway flatpak flatpak-builder ;;
    dnf:orca | pacman:orca)
      echo orca speech-dispatcher espeak-ng ;;
    pacman:play)
      echo gcc meson ninja pkgconf gettext glib2-devel gtk4 libadwaita json-glib libxml2 \
        desktop-file-utils gtk-update-icon-cache librsvg shared-mime-info adwaita-icon-theme \
        cantarell-fonts dconf dbus at-spi2-core lcms2 ;;
    pacman:extras)
      echo webp-pixbuf-loader libheif ;;
    pacman:test)
      echo appstream python-atspi xorg-server-xvfb openbox xdotool xclip xorg-xprop \
        xorg-setxkbmap xorg-xwininfo noto-fonts-cjk ;;
    pacman:lint)
      echo git clang shellcheck flake8 mypy ;;
  esac
}

find_package_manager() {
  local command

  for command in apt-get dnf pacman; do
    if command -v "$command" >/dev/null; then
      echo "${command%-get}"
      return
    fi
  done
}

is_installed() {
  case $1 in
    apt) dpkg-query --show --showformat='${db:Status-Status}\n' "$2" | grep -x installed ;;
    dnf) rpm --query --whatprovides "$2" ;;
    pacman) pacman --deptest "$2" ;;
  esac >/dev/null 2>&1
}

is_available() {
  case $1 in
    apt) apt-cache show "$2" | grep '^Filename:' ;;
    dnf) dnf info "$2" ;;
    pacman) pacman --sync --info "$2" ;;
  esac >/dev/null 2>&1
}

as_root() {
  if ((EUID == 0)); then
    "$@"
  elif command -v sudo >/dev/null; then
    sudo "$@"
  else
    echo "There is no sudo. Install those packages as root, then try again." >&2
    exit 1
  fi
}

# Installs what is missing for the given purposes, and asks for a password only then. The
# extras come along where they exist.
install_packages() {
  local manager purpose package missing=()

  manager=$(find_package_manager)
  if [[ -z $manager ]]; then
    echo "Found no apt, dnf or pacman. Going on in the hope that the equivalents of these" \
      "Debian packages are there: $(for purpose; do list_packages apt "$purpose"; done)" >&2
    return
  fi

  for purpose; do
    for package in $(list_packages "$manager" "$purpose"); do
      is_installed "$manager" "$package" || missing+=("$package")
    done
  done
  ((${#missing[@]} > 0)) || return 0

  # One unreachable source must not stop an installation that the others can serve.
  [[ $manager != apt ]] || as_root apt-get --quiet update || true
  for package in $(list_packages "$manager" extras); do
    if ! is_installed "$manager" "$package" && is_available "$manager" "$package"; then
      missing+=("$package")
    fi
  done

  echo "Installing with $manager: ${missing[*]}"
  [[ $manager == apt ]] || echo "The package list for $manager is untried."
  case $manager in
    apt)
      as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get --quiet --yes --no-install-recommends install "${missing[@]}" ;;
    dnf) as_root dnf --assumeyes install "${missing[@]}" ;;
    pacman) as_root pacman --sync --needed --noconfirm "${missing[@]}" ;;
  esac
}

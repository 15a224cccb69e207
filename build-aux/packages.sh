# shellcheck shell=sh disable=SC2034
# The Debian and Ubuntu packages that the scripts need, and how they get them.

BUILD_PACKAGES='gcc libc6-dev meson ninja-build pkgconf gettext libglib2.0-dev libgtk-4-dev
libadwaita-1-dev libxml2-utils adwaita-icon-theme librsvg2-common fonts-cantarell
dconf-gsettings-backend'

TEST_PACKAGES='appstream at-spi2-core dbus-x11 desktop-file-utils imagemagick librsvg2-bin locales
openbox poppler-utils python3-pyatspi xauth xclip xdotool xvfb'

LINT_PACKAGES='clang-format clang-tidy flake8 git mypy shellcheck'

# Any Chinese font will do, so this one is wanted only where there is none.
chinese_font_package() {
    [ -n "$(fc-list :lang=zh-cn 2>/dev/null)" ] || echo fonts-wqy-microhei
}

is_installed() {
    dpkg-query -W -f '${db:Status-Status}\n' "$1" 2>/dev/null | grep -qx installed
}

as_root() {
    if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

# Elsewhere than on Debian or Ubuntu, names what is needed and lets the build try.
name_packages() {
    echo "This is not Debian or Ubuntu, so nothing is installed for you. N-Queens needs a C"
    echo "compiler, Meson 1.0, gettext, xmllint, a Chinese font, and the development files of"
    echo "GLib 2.74, GTK 4.8 and libadwaita 1.2. Debian calls all that this command uses:"
    echo "$*" | xargs | fold -s -w 88 | sed 's/^/  /'
}

install_missing() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        name_packages "$@"
        return
    fi
    wanted=$*
    set --
    for package in $wanted; do
        is_installed "$package" || set -- "$@" "$package"
    done
    [ $# -gt 0 ] || return 0

    echo "Installing missing packages with apt-get, as root: $*"
    as_root apt-get update -qq
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
}

# set_up_build FOLDER [SETUP OPTION...]: sets the folder up on first use.
set_up_build() {
    [ -e "$1/build.ninja" ] || meson setup "$@"
}

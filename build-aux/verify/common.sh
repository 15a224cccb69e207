# shellcheck shell=sh
# Shared by the checks in this folder. Each runs from the top of the checkout and keeps its files
# in $work, which is outside the checkout and is removed at the end.

cd "$(dirname "$0")/../.." || exit
top=$PWD
# shellcheck source=build-aux/packages.sh
. build-aux/packages.sh

work=$(mktemp -d)
trap 'rm -rf --one-file-system "$work"' EXIT

# expect TEXT COMMAND...: fails unless the command's output contains the text.
expect() {
    wanted=$1
    shift
    output=$("$@" 2>&1) || :
    case $output in
    *"$wanted"*) echo "ok: $wanted" ;;
    *)
        printf 'FAILED: %s\nwanted "%s", got:\n%s\n' "$*" "$wanted" "$output" >&2
        return 1
        ;;
    esac
}

# window_title COMMAND...: starts it on a private display and prints its window's title.
# SCREENSHOTS may name a folder for a picture of each window.
window_title() {
    # shellcheck disable=SC2016
    "$top/build-aux/with-display" sh -c '
        "$@" &
        timeout "${PATIENCE:-60}" sh -c "until xdotool getactivewindow >/dev/null 2>&1; do sleep 0.2; done" || exit
        sleep 2
        title=$(xdotool getactivewindow getwindowname)
        [ -z "${SCREENSHOTS:-}" ] || import -window root "$SCREENSHOTS/$title.png"
        xdotool key ctrl+q
        wait $! && echo "$title"' sh "$@"
}

make_chinese_locale() {
    mkdir -p "$work/locales"
    localedef -i zh_CN -f UTF-8 "$work/locales/zh_CN.UTF-8"
}

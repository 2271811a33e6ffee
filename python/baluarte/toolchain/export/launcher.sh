#!/bin/sh
# Starts Baluarte. `./baluarte --help` lists its arguments.
runtime=$(dirname -- "$(readlink -f -- "$0")")/runtime
python=$runtime/python/bin/python3
bundled_glibc=@GLIBC_VERSION@
own_glibc=$(getconf GNU_LIBC_VERSION 2>/dev/null)

# The machine's graphics drivers need a glibc no older than the machine's, so the newer one wins.
use_bundled_glibc() {
    [ -n "$bundled_glibc" ] || return 1
    [ -n "$own_glibc" ] || return 0
    minor=${own_glibc#*.}
    [ "${minor%%.*}" -lt "${bundled_glibc#*.}" ]
}

# Once the engine runs, the game's own start check does this.
fail() {
    case ${LC_ALL:-${LC_MESSAGES:-$LANG}} in
    es*) advice='Baluarte no puede arrancar. Descomprime otra vez toda la descarga.' ;;
    *) advice='Baluarte cannot start. Unpack the whole download again.' ;;
    esac
    log=$(mktemp -t baluarte-XXXXXX.log) && printf '%s\n' "$1" >"$log"
    text=$(printf '%s\n\n%s\n\n%s' "$advice" "$(printf '%s\n' "$1" | tail -n 4)" "$log")
    printf 'baluarte: %s\n' "$text" >&2
    case $arguments in *--headless* | *--screenshot*) exit 1 ;; esac
    if [ -z "$DISPLAY$WAYLAND_DISPLAY" ]; then
        exit 1
    elif command -v zenity >/dev/null; then
        zenity --error --no-markup --title Baluarte --text "$text"
    elif command -v kdialog >/dev/null; then
        kdialog --title Baluarte --error "$text"
    else
        xmessage -center -title Baluarte "$text"
    fi
    exit 1
}

run_python() {
    if [ -n "$loader" ]; then
        # Not LD_LIBRARY_PATH, which would reach every program that the game starts.
        # shellcheck disable=SC2016
        exec "$runtime/$loader" --library-path '$ORIGIN/../../glibc' "$python" -I -S -X utf8 "$@"
    fi
    exec "$python" -I -S -X utf8 "$@"
}

# shellcheck disable=SC2016
start='
import os, sys
runtime, loader, glibc, launcher, *args = sys.argv[1:]
try:
    from pathlib import Path
    sys.path[:0] = [f"{runtime}/scripts", f"{runtime}/packages"]
    from baluarte.cli import exported, exported_libraries
    exported_libraries.prefer_the_machines(Path(runtime), glibc)
except Exception as error:
    os.environ["BALUARTE_FAILURE"] = f"{type(error).__name__}: {error}"
    os.execv("/bin/sh", ["sh", launcher, *args])
through = [f"{runtime}/{loader}", "--library-path", "$ORIGIN/glibc"] if loader else []
sys.exit(exported.main([*through, f"{runtime}/baluarte.engine"], Path(runtime), args))
'
arguments=$*
loader=
use_bundled_glibc && loader=baluarte.loader
[ -z "$BALUARTE_FAILURE" ] || fail "$BALUARTE_FAILURE"
for part in "$python" "$runtime/baluarte.engine" "$runtime/baluarte.pck"; do
    [ -f "$part" ] || fail "$part: No such file"
done
said=$(run_python -c 'import os' 2>&1) || fail "$said"
run_python -c "$start" "$runtime" "$loader" "$own_glibc" "$0" "$@"

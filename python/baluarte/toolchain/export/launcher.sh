#!/bin/sh
# Starts Baluarte. `./baluarte --help` lists its arguments.
runtime=$(dirname -- "$(readlink -f -- "$0")")/runtime
bundled_glibc=@GLIBC_VERSION@

# The machine's graphics drivers need a glibc no older than the machine's, so the newer one wins.
use_bundled_glibc() {
    [ -n "$bundled_glibc" ] || return 1
    own=$(getconf GNU_LIBC_VERSION 2>/dev/null) || return 0
    own=${own#*.}
    [ "${own%%.*}" -lt "${bundled_glibc#*.}" ]
}

start='
import sys
from pathlib import Path
runtime, loader, *args = sys.argv[1:]
sys.path[:0] = [f"{runtime}/scripts", f"{runtime}/packages"]
from baluarte.cli.exported import main
through = [f"{runtime}/{loader}", "--library-path", "$ORIGIN/glibc"] if loader else []
sys.exit(main([*through, f"{runtime}/baluarte.engine"], Path(runtime), args))
'
python=$runtime/python/bin/python3
if use_bundled_glibc; then
    # Not LD_LIBRARY_PATH, which would reach every program that the game starts.
    exec "$runtime/baluarte.loader" --library-path '$ORIGIN/../../glibc' \
        "$python" -I -S -X utf8 -c "$start" "$runtime" baluarte.loader "$@"
fi
exec "$python" -I -S -X utf8 -c "$start" "$runtime" "" "$@"

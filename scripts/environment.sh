# Sourced by the other scripts, which set $root.
# `use_environment NAME REQUIREMENTS` sets $bin to the programs of an up-to-date .venv-NAME.

use_environment() {
    venv=$root/.venv-$1
    bin=$venv/bin
    # The path is part of the stamp because a virtual environment can't be moved.
    stamp=$(echo "$venv" | cat - "$root/$2" | cksum)
    if [ ! -x "$bin/python" ] || [ "$(cat "$venv/stamp" 2>/dev/null)" != "$stamp" ]; then
        python=$(find_python)
        "$python" "$root/scripts/make_environment.py" "$venv" "$root/$2" "$stamp" </dev/null >&2
    fi
    export PYTHONPATH="$root"
    unset PYTHONDONTWRITEBYTECODE # compiling the source anew would double every start
}

find_python() {
    for python in python3 python3.13 python3.12 python3.11 python; do
        if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            echo "$python"
            return
        fi
    done
    echo "Outlay needs Python 3.11 or later, and found none on the PATH." >&2
    return 1
}

# The makers' own. What needs it says so if it is missing, and fails in CI.
install_libsql_server() {
    folder=$root/.cache/turso version=0.6.0
    if [ ! -e "$folder/$version" ] && command -v npm >/dev/null; then
        npm install --prefix "$folder" --ignore-scripts --no-audit --no-fund "turso@$version" >&2 &&
            touch "$folder/$version"
    fi
}

# Sourced by the other scripts. `prepare [EXTRA]` brings .venv up to date, then `prepare_node` does the same
# for node_modules. $root and $bin say where things are.

root=$(CDPATH= cd -- "$(dirname -- "$0")/.." && pwd)
venv=$root/.venv
bin=$venv/bin

fail() {
    echo "$1" >&2
    exit 1
}

# Prints the first of the named programs that is a recent enough Python.
recent_python() {
    for candidate in "$@"; do
        if "$candidate" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            echo "$candidate"
            return
        fi
    done
    fail "Demonrace needs Python 3.11 or later, but $candidate is $("$candidate" --version 2>&1 | grep '^Python' || echo missing). Install one from python.org, or set PYTHON to its path."
}

create_venv() {
    if [ -n "${PYTHON:-}" ]; then
        python=$(recent_python "$PYTHON")
    else
        # Each of these versions is faster than the one before it.
        python=$(recent_python python3.14 python3.13 python3.12 python3.15 python python3.11 python3)
    fi
    "$python" -m venv --clear "$venv" >&2 || fail "Cannot create $venv. On Debian or Ubuntu, install python3-venv."
    echo "$root" >"$venv/checkout"
}

prepare() {
    # A virtual environment breaks when its folder moves or its Python is removed.
    if [ "$(cat "$venv/checkout" 2>/dev/null)" != "$root" ] || [ ! -x "$bin/python" ]; then
        create_venv
    fi
    stamp=$venv/installed${1:+-$1}
    wanted=$(cat "$root/pyproject.toml" "$root/constraints.txt" | cksum)
    if [ "$(cat "$stamp" 2>/dev/null)" != "$wanted" ]; then
        echo "Installing Demonrace and what it needs into $venv" >&2
        (cd "$root" && "$bin/python" -m pip install --quiet --disable-pip-version-check \
            --constraint constraints.txt --editable ".${1:+[$1]}" >&2) ||
            fail "The installation failed, for the reason above. Run this again once that is put right."
        echo "$wanted" | tee "$venv/installed" >"$stamp"
    fi
}

has_recent_node() {
    node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)' 2>/dev/null && command -v npm >/dev/null
}

# The folder that also holds the embedded Redis.
find_cache() {
    cache=$("$bin/python" -c 'import platformdirs; print(platformdirs.user_cache_path("demonrace"))')
    mkdir -p "$cache"
}

# Goes over to an environment of its own, inside .venv, with conda-forge's build of a version of Python.
use_python() {
    find_cache
    prefix=$cache/python-$1
    if [ ! -e "$prefix/complete" ]; then
        echo "Downloading Python $1, once, into $prefix" >&2
        rm -rf "$prefix"
        "$bin/python" -P -m demonrace.server.redis.embedded.conda_install "python=$1" "$prefix" ||
            fail "Python $1 could not be downloaded."
        touch "$prefix/complete"
    fi
    venv=$venv/$1
    bin=$venv/bin
    PYTHON=$prefix/bin/python
}

# Puts conda-forge's Node.js on the PATH.
use_cached_node() {
    find_cache
    PATH=$cache/node/bin:$PATH
    if [ ! -e "$cache/node/complete" ] || ! has_recent_node; then
        echo "Node.js 20 or later, with npm, is not installed. Downloading it, once, into $cache/node" >&2
        rm -rf "$cache/node"
        "$bin/python" -P -m demonrace.server.redis.embedded.conda_install 'nodejs>=22' "$cache/node" && hash -r && has_recent_node ||
            fail "Node.js could not be downloaded. Install it from nodejs.org, and run this again."
        touch "$cache/node/complete"
    fi
}

prepare_node() {
    has_recent_node || use_cached_node
    stamp=$root/node_modules/.installed
    wanted=$(cksum <"$root/package.json")
    if [ "$(cat "$stamp" 2>/dev/null)" != "$wanted" ]; then
        echo "Installing the browser client's tools into $root/node_modules" >&2
        (cd "$root" && npm install --no-package-lock --ignore-scripts --no-audit --no-fund \
            --no-update-notifier --include=dev --loglevel=error >&2) ||
            fail "The installation failed, for the reason above. Run this again once that is put right."
        echo "$wanted" >"$stamp"
    fi
}

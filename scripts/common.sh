# shellcheck shell=bash
# Set-up that the other scripts share. It writes to standard error only, so that a search's output stays clean.
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build=${SEQTRAWL_BUILD_DIR:-$root/build}

# Installs what is missing from the named sections of packages.txt.
install_packages() {
    local section listed package missing=() sudo=()
    if ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian, so nothing is installed; scripts/packages.txt lists what is needed." >&2
        return
    fi
    for section; do
        listed=$(sed -n "/^\[$section\]/,/^$/{/^[a-z0-9]/p}" "$root/scripts/packages.txt")
        for package in $listed; do
            [ "$(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null)" = installed ] || missing+=("$package")
        done
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    echo "Installing ${missing[*]}" >&2
    rm -f "$build/configured-with" # So that CMake finds them.
    [ "$(id -u)" = 0 ] || sudo=(sudo)
    "${sudo[@]}" apt-get update -qq </dev/null >&2
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" \
        </dev/null >&2
}

# Configures the build folder with the CMake arguments given, when they or the nvcc on this machine have changed.
# shellcheck disable=SC2120 # Most callers have none.
configure() {
    local nvcc wanted
    nvcc=$(PATH=$PATH:/usr/local/cuda/bin command -v "${CUDACXX:-nvcc}" || true)
    wanted="$nvcc $*"
    [ ! -f "$build/build.ninja" ] || [ "$(cat "$build/configured-with" 2>/dev/null)" != "$wanted" ] || return 0
    cmake -S "$root" -B "$build" -G Ninja -DCMAKE_CUDA_COMPILER="${nvcc:-NOTFOUND}" "$@" >&2
    echo "$wanted" >"$build/configured-with"
}

# shellcheck shell=bash
# What scripts/run and scripts/test need from the system, and how they get it.
#
# Each entry is a Debian package. In PACKAGE:COMMAND, a COMMAND on the PATH will do in its place,
# wherever it came from.

# shellcheck disable=SC2034 # the scripts that source this file read the lists
{
    core_packages=(gcc:cc libc6-dev make:make cmake:cmake)
    watch_packages=(libncurses-dev)
    print_packages=(pkgconf:pkg-config libcairo2-dev libpango1.0-dev fonts-inter
        fonts-noto-core fonts-wqy-microhei) # the last two are for titles in other scripts
    page_packages=(clang:clang lld:wasm-ld wasi-libc libclang-rt-dev-wasm32 esbuild:esbuild)
    run_packages=("${core_packages[@]}" "${watch_packages[@]}" "${print_packages[@]}"
        "${page_packages[@]}")
}

say() {
    echo "$(basename "$0"): $*" >&2
}

have() {
    command -v "$1" >/dev/null
}

have_apt() {
    have apt-get && have dpkg-query
}

# Without dpkg there is no telling whether a library is there, so only commands count as missing.
is_missing() {
    local package=${1%%:*}
    if [[ $1 == *:* ]]; then
        ! have "${1#*:}"
    else
        have_apt && [[ $(dpkg-query -W -f '${Status}' "$package" 2>/dev/null) != *" installed"* ]]
    fi
}

apt_as_root() {
    local command=(env DEBIAN_FRONTEND=noninteractive apt-get -q -o DPkg::Lock::Timeout=120 "$@")
    if ((EUID != 0)); then
        command=(sudo "${command[@]}")
    fi
    # The caller's standard input and output belong to nonet.
    "${command[@]}" </dev/null >&2
}

# Installs whichever of the entries are missing, or lists them and fails.
install_packages() {
    local entry missing=() offered=()
    for entry in "$@"; do
        if is_missing "$entry"; then
            missing+=("${entry%%:*}")
        fi
    done
    if ((${#missing[@]} == 0)); then
        return 0
    fi
    if ! have_apt; then
        say "missing here: ${missing[*]}"
        say "install your system's equivalents of these Debian packages: ${*%%:*}"
        return 1
    fi
    if ((EUID != 0)) && ! have sudo; then
        say "run this as root: apt-get install --no-install-recommends ${missing[*]}"
        return 1
    fi

    say "installing ${missing[*]}"
    apt_as_root update || say "some package lists could not be updated; using what there is"
    # apt installs nothing if one name is unknown to this release.
    for entry in "${missing[@]}"; do
        if [[ $(LC_ALL=C apt-cache policy "$entry") == *"Candidate: "[0-9]* ]]; then
            offered+=("$entry")
        else
            say "this system offers no package $entry"
        fi
    done
    apt_as_root install -y --no-install-recommends "${offered[@]}" &&
        ((${#offered[@]} == ${#missing[@]}))
}

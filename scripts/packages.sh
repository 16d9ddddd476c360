# shellcheck shell=bash
# What scripts/run and scripts/test need from the system, and how they get it.
#
# Each entry is a Debian package. In PACKAGE:COMMAND, a COMMAND on the PATH will do in its place,
# wherever it came from. Where Ubuntu has another name, it follows a comma.

# shellcheck disable=SC2034 # the scripts that source this file read the lists
{
    core_packages=(gcc:cc libc6-dev make:make cmake:cmake)
    watch_packages=(libncurses-dev)
    print_packages=(pkgconf:pkg-config libcairo2-dev libpango1.0-dev fonts-inter
        fonts-noto-core fonts-wqy-microhei) # the last two are for titles in other scripts
    picture_packages=(pkgconf:pkg-config libgdk-pixbuf-2.0-dev libexif-dev
        webp-pixbuf-loader heif-gdk-pixbuf)
    pdf_packages=(pkgconf:pkg-config libpoppler-glib-dev fonts-urw-base35) # for fonts left out
    workbook_packages=(python3-openpyxl python3-odf)
    gzip_packages=(zlib1g-dev)
    page_packages=(clang:clang lld:wasm-ld wasi-libc libclang-rt-dev-wasm32 esbuild:esbuild
        openssl:openssl zopfli:zopfli binaryen:wasm-opt)
    product_packages=("${core_packages[@]}" "${watch_packages[@]}" "${print_packages[@]}"
        "${picture_packages[@]}" "${pdf_packages[@]}" "${workbook_packages[@]}"
        "${gzip_packages[@]}" "${page_packages[@]}")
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
    local name names=${1#*:}
    for name in ${names//,/ }; do
        if [[ $1 == *:* ]]; then
            have "$name" && return 1
        elif ! have_apt || [[ $(dpkg-query -W -f '${Status}' "$name" 2>&1) == *" installed"* ]]; then
            return 1
        fi
    done
    return 0
}

# Prints the first of an entry's names that this system offers.
offered_name() {
    local name
    for name in ${1//,/ }; do
        if [[ $(LC_ALL=C apt-cache policy "$name") == *"Candidate: "[0-9]* ]]; then
            echo "$name"
            return 0
        fi
    done
    return 1
}

apt_as_root() {
    local command=(env DEBIAN_FRONTEND=noninteractive apt-get -q -o DPkg::Lock::Timeout=120 "$@")
    if ((EUID != 0)); then
        command=(sudo "${command[@]}")
    fi
    # The caller's standard input and output belong to nonet.
    "${command[@]}" </dev/null >&2
}

# install_packages FOLDER ENTRY...: installs whichever entries are missing, or lists them and fails.
# Those that the system does not offer are noted in FOLDER, so that sudo is not asked for them again.
install_packages() {
    local unoffered=$1/unoffered-packages entry name updated=true missing=() offered=()
    mkdir -p "$1"
    shift
    for entry in $(printf '%s\n' "$@" | sort -u); do
        if is_missing "$entry" && ! grep -qsxF "${entry%%:*}" "$unoffered"; then
            missing+=("${entry%%:*}")
        fi
    done
    if ((${#missing[@]} == 0)); then
        return 0
    fi
    if ! have_apt; then
        say "missing here: ${missing[*]%%,*}"
        say "install your system's equivalents of these Debian packages: ${*%%[,:]*}"
        return 1
    fi
    if ((EUID != 0)) && ! { have sudo && say "asking sudo to install packages" && sudo true; }; then
        say "run this as root: apt-get install --no-install-recommends ${missing[*]%%,*}"
        return 1
    fi

    say "installing ${missing[*]%%,*}"
    if ! apt_as_root update -o APT::Update::Error-Mode=any; then
        say "some package lists could not be updated; using what there is"
        updated=false
    fi
    # apt installs nothing if one name is unknown to this release.
    for entry in "${missing[@]}"; do
        if name=$(offered_name "$entry"); then
            offered+=("$name")
        else
            say "this system offers no package ${entry//,/ or }"
            if $updated; then
                echo "$entry" >>"$unoffered"
            fi
        fi
    done
    ((${#offered[@]} > 0)) && apt_as_root install -y --no-install-recommends "${offered[@]}" &&
        ((${#offered[@]} == ${#missing[@]}))
}

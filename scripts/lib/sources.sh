# shellcheck shell=bash
# The third-party sources that the core compiles. cmake/third_party.cmake checks the SHA-256 of the
# files that it takes from them, so it does not matter which archive they came in.

SOURCES=$GREENGAMES_CACHE/sources
SOURCE_NAMES=(quickjs-2025.04.26 box2d-2.4.1 musl-1.2.5 libunibreak-6.1)
DEBIAN_SUITE=trixie
DEBIAN_KEYRING=/usr/share/keyrings/debian-archive-keyring.gpg

maker_archive() {
  case $1 in
    quickjs-*) echo https://bellard.org/quickjs/quickjs-2025-04-26.tar.xz ;;
    box2d-*) echo https://github.com/erincatto/box2d/archive/refs/tags/v2.4.1.tar.gz ;;
    musl-*) echo https://musl.libc.org/releases/musl-1.2.5.tar.gz ;;
    libunibreak-*) echo https://github.com/adah1972/libunibreak/archive/refs/tags/libunibreak_6_1.tar.gz ;;
  esac
}

# The Debian mirror that this machine already uses, if it is a Debian machine.
debian_mirror() {
  has apt-get && [[ -f $DEBIAN_KEYRING ]] || return 1
  # shellcheck disable=SC2016 # apt expands these fields, not the shell.
  apt-get indextargets --no-release-info --format '$(REPO_URI)' 2>/dev/null |
    grep -E '/debian/?$' | sed -n 1p | grep .
}

# Downloads the source package $2 into the folder $1, with a source list and state of its own:
# it needs no root, and changes nothing in the system.
fetch_from_debian() {
  local work=$1 name=$2 mirror
  mirror=$(debian_mirror) || return 1
  local apt=(
    apt-get -o "Dir::Etc::sourcelist=$work/sources.list" -o Dir::Etc::sourceparts=-
    -o "Dir::State::lists=$work/lists" -o "Dir::Cache=$work/cache" -o Acquire::Retries=3
  )
  if [[ ! -d $work/lists ]]; then
    mkdir -p "$work/lists/partial" "$work/cache/archives/partial"
    echo "deb-src [signed-by=$DEBIAN_KEYRING] $mirror $DEBIAN_SUITE main" >"$work/sources.list"
    quietly "${apt[@]}" update || return 1
  fi
  (cd "$work" && quietly "${apt[@]}" source --download-only --only-source "${name%%-*}") || return 1
  mv "$work/${name/-/_}".orig.tar.?z "$work/archive"
}

fetch_from_maker() {
  has curl || fail "curl is missing, to download $2. Install it and run this again"
  curl --fail --silent --show-error --location --retry 3 --output "$1/archive" "$(maker_archive "$2")"
}

ensure_sources() {
  local name work=$SOURCES/.download
  for name in "${SOURCE_NAMES[@]}"; do
    [[ -d $SOURCES/$name ]] && continue
    say "Downloading the sources of $name"
    rm -rf "$work/unpacked"
    mkdir -p "$work/unpacked"
    fetch_from_debian "$work" "$name" || fetch_from_maker "$work" "$name" || {
      rm -rf "$work"
      fail "$name could not be downloaded. Unpack $(maker_archive "$name") into $SOURCES/$name"
    }
    tar --extract --no-same-owner --strip-components=1 --file "$work/archive" -C "$work/unpacked"
    mv "$work/unpacked" "$SOURCES/$name"
  done
  rm -rf "$work"
}

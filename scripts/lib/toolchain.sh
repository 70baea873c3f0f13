# shellcheck shell=bash
# The pinned compilers and C++ libraries, from conda-forge, in the user's cache folder.

TOOLCHAIN_PACKAGES=(
  emscripten=4.0.9 clang-tools=21 clang-format=21 compiler-rt=21 cmake ninja patch
  nlohmann_json=3.12.0 xxhash=0.8.3 cli11=2.6.2 catch2=3.9.1 shellcheck=0.11.0
)
# Emscripten 4.0.9 is packaged with Binaryen 117, which lacks options that optimised links pass.
BINARYEN_PACKAGES=(binaryen=121)

# Whether the prefix $1 holds every package that follows, at its version.
prefix_holds() {
  local prefix=$1 package pattern
  shift
  for package; do
    case $package in
      *=*) pattern="${package/=/-}[.-]*" ;;
      *) pattern="$package-[0-9]*" ;;
    esac
    compgen -G "$prefix/conda-meta/$pattern.json" >/dev/null || return 1
  done
}

conda_client() {
  local client
  for client in micromamba mamba conda; do
    command -v "$client" && return
  done
  fail "micromamba is missing. It installs the compilers, and needs no root." \
    "Install it (mamba and conda also work) and run this again"
}

ensure_prefix() {
  local prefix=$GREENGAMES_CACHE/$1 client
  shift
  if [[ ! -e $prefix.partial ]] && prefix_holds "$prefix" "$@"; then return; fi
  client=$(conda_client) || exit
  say "Installing into $prefix (only the first time): $*"
  touch "$prefix.partial"
  rm -rf "$prefix"
  MAMBA_ROOT_PREFIX=$GREENGAMES_CACHE/mamba quietly "$client" create --yes --prefix "$prefix" \
    --override-channels --channel conda-forge "$@" ||
    fail "conda-forge's packages could not be installed. Check the connection and run this again"
  rm "$prefix.partial"
}

ensure_toolchain() {
  ensure_prefix toolchain "${TOOLCHAIN_PACKAGES[@]}"
  ensure_prefix binaryen "${BINARYEN_PACKAGES[@]}"
}

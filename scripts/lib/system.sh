# shellcheck shell=bash
# Programs that come from the system's package manager: browsers, the cross compiler, the emulator.

# One unreachable third-party repository fails the update, yet need not stop an install.
update_package_lists() {
  local root=()
  ((EUID == 0)) || root=(sudo --non-interactive)
  "${root[@]}" apt-get -o DPkg::Lock::Timeout=300 -o Acquire::Retries=3 update >/dev/null 2>&1 || true
}

# Prints the package $1, or this system's name for it: Ubuntu has no firefox-esr.
local_name() {
  if [[ $1 == firefox-esr ]] && ! apt-get install --simulate "$1" >/dev/null 2>&1; then
    echo firefox
  else
    echo "$1"
  fi
}

# Installs Debian packages when that needs no password, and otherwise says what to install.
install_packages() {
  local root=() package names=()
  ((EUID == 0)) || root=(sudo --non-interactive)
  has apt-get || fail "install these, as Debian names them, and run this again: $*"
  update_package_lists
  for package; do names+=("$(local_name "$package")"); done
  "${root[@]}" true 2>/dev/null || fail "packages are missing. Run: sudo apt-get install ${names[*]}"
  say "Installing system packages: ${names[*]}"
  local apt=("${root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get
    -o DPkg::Lock::Timeout=300 -o Acquire::Retries=3)
  quietly "${apt[@]}" install --yes --no-install-recommends "${names[@]}" ||
    fail "could not install ${names[*]}. Use the package manager and run this again"
}

# Whether one of these browsers starts. Ubuntu's may be stubs that only ask for a snap.
any_starts() {
  local browser
  for browser; do "$browser" --version >/dev/null 2>&1 && return; done
  return 1
}

# Prints the packages that the engine $1 still lacks.
missing_for() {
  case $1 in
    chromium)
      [[ ${GREENGAMES_CHROMIUM:-} ]] ||
        any_starts chromium google-chrome google-chrome-stable chromium-browser || echo chromium
      ;;
    firefox) [[ ${GREENGAMES_FIREFOX:-} ]] || any_starts firefox-esr firefox || echo firefox-esr ;;
    webkit)
      has WebKitWebDriver || echo webkit2gtk-driver
      has xvfb-run || echo xvfb
      has xauth || echo xauth
      ;;
    arm64)
      has aarch64-linux-gnu-g++ || echo g++-aarch64-linux-gnu
      has qemu-aarch64 || echo qemu-user
      ;;
  esac
}

ensure_engines() {
  local engine packages
  mapfile -t packages < <(for engine; do missing_for "$engine"; done)
  ((${#packages[@]})) || return 0
  install_packages "${packages[@]}"
  for engine; do
    [[ $(missing_for "$engine") ]] || continue
    fail "$engine is installed but does not start: on Ubuntu its package is a stub for a snap." \
      "Install its maker's own package, or put the path of one in GREENGAMES_${engine^^}"
  done
}

# Unpacks the Debian package $2 into the cache's folder $1. Installing a server would also start it.
unpack_package() {
  say "Downloading $2"
  mkdir -p "$GREENGAMES_CACHE/$1"
  (
    cd "$GREENGAMES_CACHE/$1" || exit
    rm -f ./*.deb
    apt-get download "$2" >/dev/null 2>&1 || { update_package_lists && quietly apt-get download "$2"; }
    dpkg-deb --extract ./*.deb .
    rm ./*.deb
  )
}

ensure_nginx() {
  if [[ -x /usr/sbin/nginx || -x $GREENGAMES_CACHE/nginx/usr/sbin/nginx ]]; then return; fi
  has apt-get || fail "/usr/sbin/nginx is missing. Install it and run this again"
  has openssl || install_packages openssl
  unpack_package nginx nginx
}

# Prints the packages that the package $1 depends on, of those whose names match $2.
dependencies_of() { apt-cache depends "$1" | awk -v wanted="$2" '$1 == "Depends:" && $2 ~ wanted { print $2 }'; }

has_postgres_in() { compgen -G "$1/usr/lib/postgresql/*/bin/initdb" >/dev/null; }

ensure_postgres() {
  if has_postgres_in "" || has_postgres_in "$GREENGAMES_CACHE/postgres"; then return; fi
  has apt-get || fail "/usr/lib/postgresql is missing. Install PostgreSQL and run this again"
  local server libraries
  update_package_lists
  server=$(dependencies_of postgresql '^postgresql-[0-9]+$')
  # LLVM is large, and only compiles long queries.
  mapfile -t libraries < <(dependencies_of "$server" '^(lib|tzdata)' | grep -v llvm)
  install_packages "${libraries[@]}"
  unpack_package postgres "$server"
}

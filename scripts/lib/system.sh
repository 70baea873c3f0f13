# shellcheck shell=bash
# Programs that come from the system's package manager: browsers, the cross compiler, the emulator.

# One unreachable third-party repository fails the update, yet need not stop an install.
update_package_lists() {
  local root=()
  ((EUID == 0)) || root=(sudo --non-interactive)
  "${root[@]}" apt-get -o DPkg::Lock::Timeout=300 -o Acquire::Retries=3 update >/dev/null 2>&1 || true
}

# Installs Debian packages when that needs no password, and otherwise says what to install.
install_packages() {
  local root=()
  ((EUID == 0)) || root=(sudo --non-interactive)
  if ! has apt-get || ! "${root[@]}" true 2>/dev/null; then
    fail "falta instalar: $*. En Debian: sudo apt-get install $*"
  fi
  say "Instalando paquetes del sistema: $*"
  local apt=("${root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get
    -o DPkg::Lock::Timeout=300 -o Acquire::Retries=3)
  update_package_lists
  quietly "${apt[@]}" install --yes --no-install-recommends "$@" ||
    fail "no se pudo instalar: $*. Instalalo con el gestor de paquetes y repite la orden"
}

# Prints the packages that the engine $1 still lacks.
missing_for() {
  case $1 in
    chromium) has chromium || has chromium-browser || has google-chrome || echo chromium ;;
    firefox) has firefox-esr || has firefox || echo firefox-esr ;;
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
  if ((${#packages[@]})); then install_packages "${packages[@]}"; fi
}

# Debian's nginx, unpacked into the cache: installing it would also start it on port 80.
ensure_nginx() {
  local home=$GREENGAMES_CACHE/nginx
  if [[ -x /usr/sbin/nginx || -x $home/usr/sbin/nginx ]]; then return; fi
  has apt-get || fail "falta /usr/sbin/nginx. Instalalo con el gestor de paquetes y repite la orden"
  has openssl || install_packages openssl
  say "Descargando nginx"
  mkdir -p "$home"
  (
    cd "$home" || exit
    rm -f nginx_*.deb
    apt-get download nginx >/dev/null 2>&1 || { update_package_lists && quietly apt-get download nginx; }
    dpkg-deb --extract nginx_*.deb .
  )
}

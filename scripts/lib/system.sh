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

# Debian's nginx, unpacked into the cache: installing it would also start it on port 80.
ensure_nginx() {
  local home=$GREENGAMES_CACHE/nginx
  if [[ -x /usr/sbin/nginx || -x $home/usr/sbin/nginx ]]; then return; fi
  has apt-get || fail "/usr/sbin/nginx is missing. Install it and run this again"
  has openssl || install_packages openssl
  say "Downloading nginx"
  mkdir -p "$home"
  (
    cd "$home" || exit
    rm -f nginx_*.deb
    apt-get download nginx >/dev/null 2>&1 || { update_package_lists && quietly apt-get download nginx; }
    dpkg-deb --extract nginx_*.deb .
  )
}

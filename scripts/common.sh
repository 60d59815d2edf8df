# Sourced by the other scripts: where the build goes, and the system packages that it needs.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# Outside the checkout, so that a fresh clone does not build Bevy again.
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-${XDG_CACHE_HOME:-$HOME/.cache}/doomsweep/target}

to_build="build-essential pkg-config libasound2-dev libudev-dev libwayland-dev libxkbcommon-dev"
to_play="libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1 libvulkan1 mesa-vulkan-drivers libegl1 libgl1-mesa-dri"
for_a_virtual_display="xvfb xauth xdotool imagemagick openbox wmctrl"

# need PACKAGE...: installs those that are missing. macOS and Windows need none.
need() {
  [[ $(uname) == Linux ]] || return 0
  if ! command -v apt-get >/dev/null; then
    echo "If what follows fails, install your system's equivalents of these Debian packages: $*" >&2
    return 0
  fi
  local package answer missing=() as_root=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null) =~ (^|$'\n')installed ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0

  echo "Doomsweep needs these packages, which apt can install: ${missing[*]}" >&2
  if [[ -t 0 && -z ${CI:-} ]]; then
    read -rp "Install them now? [Y/n] " answer
    [[ $answer != [nN]* ]] || return 0
  fi
  ((EUID == 0)) || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

wasm=wasm32-unknown-unknown

# Installs Rust's WebAssembly target and wasm-bindgen, if they are missing.
need_wasm_tools() {
  [[ -d $(rustc --print target-libdir --target $wasm) ]] || rustup target add $wasm
  # The tool must be the very version of the library.
  local version tools=$CARGO_TARGET_DIR/tools
  version=$(cargo pkgid --manifest-path "$root/Cargo.toml" wasm-bindgen | cut -d@ -f2)
  export PATH=$tools/bin:$PATH
  [[ $(wasm-bindgen --version 2>/dev/null) == "wasm-bindgen $version" ]] ||
    cargo install wasm-bindgen-cli --version "$version" --bin wasm-bindgen --debug --force --root "$tools"
}

# on_a_virtual_display COMMAND...: on Linux; elsewhere on the real one.
on_a_virtual_display() {
  if [[ $(uname) == Linux ]]; then
    env -u WAYLAND_DISPLAY xvfb-run --auto-servernum --server-args "-screen 0 1280x720x24 -noreset" "$@"
  else
    "$@"
  fi
}

# Builds the game, and sets $game to its path.
build_game() {
  cargo build --locked --manifest-path "$root/Cargo.toml"
  game=$CARGO_TARGET_DIR/debug/doomsweep
}

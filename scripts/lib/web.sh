# shellcheck shell=bash
# Building the web page. Source it after setup.sh.
# shellcheck disable=SC2154  # setup.sh sets root and build_needs

install_web_packages() {
  install_missing nodejs:node npm:npm
  install_from_npm web
}

build_page() {
  install_missing "${build_needs[@]}" emscripten:emcc
  install_web_packages
  local emscripten
  emscripten=$(em-config EMSCRIPTEN_ROOT)
  # Debian's Emscripten finds its own modules only through NODE_PATH.
  NODE_PATH=/usr/share/nodejs build wasm all -DGRIDMAX_INSTALL=OFF \
    "-DCMAKE_TOOLCHAIN_FILE=$emscripten/cmake/Modules/Platform/Emscripten.cmake"
  npm run --silent --prefix "$root/web" build >&2
  local notice
  for notice in /usr/share/doc/{emscripten,libfmt-dev,libhwy-dev,nlohmann-json3-dev}/copyright \
    "$root"/grammars/node_modules/tree-sitter{,-python,-javascript,-html}/LICENSE \
    "$root"/grammars/node_modules/@tree-sitter-grammars/tree-sitter-markdown/LICENSE \
    /usr/share/common-licenses/{Apache-2.0,MPL-2.0}; do
    printf '\n==== %s\n\n' "$(basename "$(dirname "$notice")")/${notice##*/}" | cat - "$notice"
  done >>"$root/web/dist/notices.txt"
}

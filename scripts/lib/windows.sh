# shellcheck shell=bash
# Cross-building for Windows. Source it after setup.sh.
# shellcheck disable=SC2154  # setup.sh sets root and build_needs

windows_libraries=$root/build/windows-libraries
windows_toolchain=-DCMAKE_TOOLCHAIN_FILE=$root/cmake/mingw.cmake

# Debian has no MinGW builds of these three, so its source packages are built. The list of sources is
# a private one, which leaves the system's alone.
build_windows_libraries() (
  [[ ! -e $windows_libraries/lib/libminizip.a ]] || return 0
  say "building libyaml, utf8proc and minizip for Windows, from their source packages"
  rm -rf "$windows_libraries"
  mkdir -p "$windows_libraries"/{lists,cache/archives}/partial
  cd "$windows_libraries" || return
  # shellcheck disable=SC2016  # apt fills these in
  apt-get indextargets --no-release-info --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
    'Identifier: Packages' 'Component: main' | sort -u >sources.list
  local library apt=(apt-get -qq -o "Dir::Etc::SourceList=$PWD/sources.list" -o Dir::Etc::SourceParts=-
    -o "Dir::State::Lists=$PWD/lists" -o "Dir::Cache=$PWD/cache")
  "${apt[@]}" update >log 2>&1 || say "the lists of source packages could not all be fetched"
  quietly log "${apt[@]}" source libyaml utf8proc minizip
  for library in libyaml-*/ utf8proc-*/; do
    quietly log cmake -S "$library" -B "$library/build" -G Ninja "$windows_toolchain" -DCMAKE_BUILD_TYPE=Release \
      -DBUILD_SHARED_LIBS=OFF -DBUILD_TESTING=OFF "-DCMAKE_INSTALL_PREFIX=$PWD" -DCMAKE_INSTALL_LIBDIR=lib
    quietly log cmake --build "$library/build" --target install
  done
  mkdir -p include/minizip
  cp /usr/x86_64-w64-mingw32/include/{zlib,zconf}.h include
  cp /usr/x86_64-w64-mingw32/lib/libz.a lib
  cp minizip-*/{unzip,ioapi}.h include/minizip
  quietly log x86_64-w64-mingw32-gcc-posix -O2 -c minizip-*/{unzip,ioapi}.c
  x86_64-w64-mingw32-ar rcs lib/libminizip.a unzip.o ioapi.o
)

build_for_windows() {
  install_missing "${build_needs[@]}" g++-mingw-w64-x86-64-posix:x86_64-w64-mingw32-g++-posix dpkg-dev:dpkg-source \
    libz-mingw-w64-dev:/usr/x86_64-w64-mingw32/lib/libz.a
  build_windows_libraries
  build windows gridmax_program "$windows_toolchain" "-DCMAKE_FIND_ROOT_PATH=$windows_libraries"
}

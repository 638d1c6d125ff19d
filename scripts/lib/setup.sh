# shellcheck shell=bash
# What the scripts share: installing packages and building. All talk goes to standard error.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)

say() { echo "gridmax: $*" >&2; }

# Each need is PACKAGE:PROOF. The proof is a command, a <header>, or an absolute path.
# shellcheck disable=SC2034  # the scripts that source this file use them
{
  build_needs=(g++:c++ cmake:cmake ninja-build:ninja "libcli11-dev:<CLI/CLI.hpp>"
    "libfmt-dev:<fmt/core.h>" "libhwy-dev:<hwy/highway.h>" "nlohmann-json3-dev:<nlohmann/json.hpp>"
    "libutf8proc-dev:<utf8proc.h>" "libyaml-dev:<yaml.h>" "libminizip-dev:<minizip/unzip.h>"
    "zlib1g-dev:<zlib.h>")
  test_needs=("${build_needs[@]}" "libgtest-dev:<gtest/gtest.h>" "libgmock-dev:<gmock/gmock.h>"
    python3-pytest:pytest-3 strace:strace default-jdk-headless:javac nodejs:node golang-go:go rustc:rustc
    kotlin:kotlinc mono-mcs:mcs "libmono-system-numerics4.0-cil:/usr/lib/mono/4.5/System.Numerics.dll")
  bench_needs=("${build_needs[@]}" "libbenchmark-dev:<benchmark/benchmark.h>" python3:python3
    time:/usr/bin/time)
  # Clang, since one build then serves the tests and libFuzzer.
  sanitizer_needs=(clang:clang++ "libclang-rt-dev:/usr/lib/llvm-*/lib/clang/*/lib/*/libclang_rt.fuzzer*")
  sanitizer_flags=(-DGRIDMAX_TESTS=ON -DCMAKE_BUILD_TYPE=Sanitized "-DCMAKE_CXX_FLAGS_SANITIZED=-O1 -g1")
  address_sanitizer_flags=("${sanitizer_flags[@]}" "-DGRIDMAX_SANITIZE=address,undefined,fuzzer-no-link"
    "-DCMAKE_CXX_COMPILER=$(command -v clang++ || echo /usr/bin/clang++)")
}

is_met() {
  local proof=$1 folder
  case $proof in
    \<*)
      for folder in /usr/include /usr/local/include /opt/homebrew/include; do
        [[ -e $folder/${proof:1:${#proof}-2} ]] && return 0
      done
      return 1
      ;;
    /*) compgen -G "$proof" >/dev/null ;;
    *) command -v "$proof" >/dev/null ;;
  esac
}

# in_turn NAME COMMAND...: runs it while no other script has that name's turn.
in_turn() (
  mkdir -p "$root/build"
  exec 8>"$root/build/$1.lock"
  if command -v flock >/dev/null; then flock 8; fi
  "${@:2}" 8>&-
)

install_missing() { in_turn apt install_from_apt "$@"; }

install_from_apt() {
  local need missing=() as_root=(env)
  for need in "$@"; do
    is_met "${need#*:}" || missing+=("${need%%:*}")
  done
  ((${#missing[@]} > 0)) || return 0

  if ! command -v apt-get >/dev/null; then
    say "install these packages, or your system's equivalents, and try again: ${missing[*]}"
    exit 2
  fi
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      say "as root, run: apt-get install ${missing[*]}"
      exit 2
    fi
    as_root=(sudo env)
  fi
  say "installing ${missing[*]}"
  local apt=("${as_root[@]}" DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
  "${apt[@]}" update >&2 </dev/null || say "the package lists could not all be refreshed"
  if ! "${apt[@]}" install -y --no-install-recommends "${missing[@]}" >&2 </dev/null; then
    say "could not install ${missing[*]}"
    exit 2
  fi
}

# install_from_npm FOLDER: installs what that folder's lock file lists, unless it is there.
install_from_npm() { in_turn npm install_unless_there "$1"; }

install_unless_there() {
  [[ $root/$1/node_modules/.package-lock.json -nt $root/$1/package-lock.json ]] && return 0
  install_missing nodejs:node npm:npm
  say "installing the packages in $1/package.json with npm"
  npm ci --prefix "$root/$1" --ignore-scripts --no-audit --no-fund >&2
}

# install_from_conda_forge NAME ARGUMENT...: makes the environment build/NAME, unless it is there.
install_from_conda_forge() {
  local folder=$root/build/$1
  shift
  [[ ! -e $folder/installed ]] || return 0
  if ! command -v micromamba >/dev/null; then
    say "this needs conda-forge's packages; install micromamba (mamba.readthedocs.io) and try again"
    exit 2
  fi
  say "installing $* from conda-forge"
  mkdir -p "$root/build"
  rm -rf "$folder"
  quietly "$folder.log" micromamba create -y -p "$folder" -c conda-forge "$@"
  touch "$folder/installed"
}

project_version() { sed -n 's/^project(gridmax VERSION \([0-9.]*\).*/\1/p' "$root/CMakeLists.txt"; }

# Runs a command with its output kept in a log, which is shown only if it fails.
quietly() {
  local log=$1
  shift
  "$@" >"$log" 2>&1 </dev/null && return 0
  cat "$log" >&2
  exit 2
}

# configure NAME [CMAKE_FLAG...]: sets up build/NAME, unless it has these flags already.
configure() {
  local folder=$root/build/$1 flag
  shift
  mkdir -p "$folder"
  install_from_npm grammars
  # A checkout that has been moved or copied must not build from its old place.
  if [[ -e $folder/CMakeCache.txt ]] &&
    ! grep -qxF "CMAKE_HOME_DIRECTORY:INTERNAL=$root" "$folder/CMakeCache.txt"; then
    rm -f "$folder/CMakeCache.txt" "$folder/build.ninja"
  fi
  local current=true
  [[ -e $folder/build.ninja ]] || current=false
  for flag in "$@"; do
    flag=${flag#-D}
    grep -qsx "${flag%%=*}:[A-Z]*=${flag#*=}" "$folder/CMakeCache.txt" || current=false
  done
  $current || quietly "$folder/configure.log" cmake -S "$root" -B "$folder" -G Ninja "$@"
}

# build NAME TARGET [CMAKE_FLAG...]: brings a target in build/NAME up to date.
build() { in_turn "$1" configure_and_build "$@"; }

configure_and_build() {
  local name=$1 target=$2 folder=$root/build/$1
  shift 2
  [[ -e $folder/build.log ]] || say "building in build/$name; the first time takes a few minutes"
  configure "$name" "$@"
  quietly "$folder/build.log" ninja -C "$folder" -j "$(getconf _NPROCESSORS_ONLN)" "$target"
}

#include "judge/run/toolchain.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"

namespace gridmax::judge {
namespace {

using enum SourceLanguage;

constexpr std::string_view kSanitizers =
    "-g1 -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS";
constexpr std::string_view kSanitizerOptions =
    "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:alloc_dealloc_mismatch=0 UBSAN_OPTIONS";

// A class may be named in Hangul.
constexpr std::string_view kJvmEnvironment = "LC_ALL=C.UTF-8 _JAVA_OPTIONS JDK_JAVA_OPTIONS";
#define GRIDMAX_JVM                                                               \
  "java -Xmx{heap}m -Xmn{young}m -Xss{stack}m -XX:+UseSerialGC -XX:-UsePerfData " \
  "-XX:-OmitStackTraceInFastThrow -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 " \
  "-Dstderr.encoding=UTF-8 -DONLINE_JUDGE=1 -DBOJ=1 "

// The tool on the path may be a slow wrapper, a Python 2, or the Microsoft Store's stub.
constexpr std::string_view kPythonProbe =
    "-Sc s=__import__('sys');s.stdout.write(s.executable*(s.version_info[0]>2))";
// PyPy would size its nursery by the CPU's cache, which can be most of a memory limit.
constexpr std::string_view kPythonEnvironment =
    "PYTHONUTF8=1 PYTHONIOENCODING=utf-8 PYTHONDONTWRITEBYTECODE=1 PYPY_GC_NURSERY=4M "
    "PYTHONUNBUFFERED PYTHONINSPECT PYTHONOPTIMIZE PYTHONWARNINGS PYTHONDEVMODE";

// In the order of SourceLanguage. Windows needs the ".exe", and other systems do not mind it.
constexpr auto kToolchains = std::to_array<Toolchain>({
    {.language = c,
     .name = "c",
     .title = "C",
     .extensions = ".c",
     .extras = {},
     .file = "solution.c",
     .compile = "gcc -std={standard} {flags} -DONLINE_JUDGE -DBOJ "
                "-Wno-error=implicit-function-declaration -Wno-error=implicit-int "
                "-Wno-error=int-conversion -Wno-error=incompatible-pointer-types "
                "{includes} {sources} -o program.exe -lm",
     .run = "{folder}/program.exe",
     .standards = "gnu11",
     .tool_variable = "CC",
     .contest_flags = "-O2",
     .tool_flags = "-O1 -w",
     .sanitizer_flags = kSanitizers,
     .environment = kSanitizerOptions,
     .fallback = cpp,
     .reserved_megabytes = 64,
     .empty_program = "#include <stdio.h>\nint main(void) { return 0; }\n",
     .package = "gcc",
     .home = "gcc.gnu.org"},
    {.language = cpp,
     .name = "cpp",
     .title = "C++",
     .extensions = ".cpp .cc .cxx .c++ .C",
     .extras = {},
     .file = "solution.cpp",
     .compile = "g++ -std={standard} {flags} -DONLINE_JUDGE -DBOJ {includes} {sources} "
                "-o program.exe -lm",
     .run = "{folder}/program.exe",
     .standards = "gnu++20 gnu++17 gnu++2b",
     .tool_variable = "CXX",
     .contest_flags = "-O2",
     .tool_flags = "-Og -w",
     .quick_flags = "-O0 -w -fpermissive -Wno-narrowing -fno-diagnostics-show-caret -pipe",
     .sanitizer_flags = kSanitizers,
     .environment = kSanitizerOptions,
     .reserved_megabytes = 64,
     .empty_program = "#include <cstdio>\nint main() {}\n",
     .package = "g++",
     .home = "gcc.gnu.org"},
    {.language = java,
     .name = "java",
     .title = "Java",
     .extensions = ".java",
     .extras = {2, 1, 2, 16},
     .file = "{class}.java",
     .compile = "javac -J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -J-Xss64m "
                "-J-Duser.language=en -J-Dstderr.encoding=UTF-8 -encoding UTF-8 -XDsuppressNotes "
                "{flags} -d . {sources}",
     .run = GRIDMAX_JVM "{run_flags} -cp {folder} {main}",
     .quick_flags = "-nowarn -proc:none -Xmaxerrs 10000 -XDstringConcat=inline "
                    "-XDshould-stop.ifError=FLOW",
     .quick_run_flags = "-XX:+IgnoreUnrecognizedVMOptions -XX:+UnlockDiagnosticVMOptions "
                        "-XX:-BytecodeVerificationRemote -XX:TieredStopAtLevel=1",
     .environment = kJvmEnvironment,
     .has_jvm = true,
     .empty_program = "class Main { public static void main(String[] a) {} }\n",
     .package = "default-jdk-headless",
     .home = "adoptium.net"},
    {.language = python,
     .name = "python",
     .title = "Python",
     .extensions = ".py",
     .extras = {3, 2, 2, 32},
     .file = "solution.py",
     .compile = "python3 -S gridmax_check.py {source}",
     .run = "python3 -S {launcher} {folder}/{source}",
     .probe = kPythonProbe,
     .launcher = "launcher.py",
     .helpers = "check.py",
     .environment = kPythonEnvironment,
     .reserved_megabytes = 256,
     .empty_program = "pass\n",
     .package = "python3",
     .home = "python.org"},
    {.language = pypy,
     .name = "pypy",
     .title = "PyPy",
     .extensions = "",
     .extras = {3, 2, 2, 128},
     .file = "solution.py",
     .compile = "pypy3 gridmax_check.py {source}",
     .run = "pypy3 {launcher} {folder}/{source}",
     .probe = kPythonProbe,
     .helpers = "check.py",
     .environment = kPythonEnvironment,
     .reserved_megabytes = 256,
     .empty_program = "pass\n",
     .package = "pypy3",
     .home = "pypy.org"},
    {.language = javascript,
     .name = "javascript",
     .title = "JavaScript",
     .extensions = ".js .cjs .mjs",
     .extras = {3, 2, 2, 0},
     .file = "solution.{standard}",
     .compile = "node --check {source}",
     .run = "node --stack-size=65536 --max-old-space-size={megabytes} --require {launcher} "
            "{folder}/{source}",
     .probe = "-e process.stdout.write(process.execPath)",
     .launcher = "launcher.cjs",
     .standards = "cjs mjs",
     .environment = "NODE_OPTIONS",
     .least_stack_megabytes = 128,
     .empty_program = "\n",
     .package = "nodejs",
     .home = "nodejs.org"},
    {.language = csharp,
     .name = "csharp",
     .title = "C#",
     .extensions = ".cs",
     .extras = {2, 1, 2, 16},
     .file = "solution.cs",
     .compile =
         "mcs -codepage:utf8 -optimize+ -debug -unsafe -langversion:latest "
         "-define:ONLINE_JUDGE -define:BOJ -r:System.Numerics.dll -out:program.exe {sources}",
     .run = "mono --debug {folder}/program.exe",
     .empty_program = "class Program { static void Main() {} }\n",
     .package = "mono-mcs libmono-system-numerics4.0-cil",
     .home = "mono-project.com"},
    {.language = kotlin,
     .name = "kotlin",
     .title = "Kotlin",
     .extensions = ".kt",
     .extras = {2, 1, 2, 16},
     .file = "Solution.kt",
     .compile = "kotlinc -J-Xmx2g -J-Xss64m -J-XX:TieredStopAtLevel=1 -nowarn -include-runtime "
                "-d program.jar {sources}",
     .run = GRIDMAX_JVM "-jar {folder}/program.jar",
     .environment = kJvmEnvironment,
     .has_jvm = true,
     .least_version = "1.9",
     .empty_program = "fun main() {}\n",
     .package = "",
     .home = "kotlinlang.org"},
    {.language = go,
     .name = "go",
     .title = "Go",
     .extensions = ".go",
     .extras = {1, 2, 1, 512},
     .file = "solution.go",
     .compile = "go build -o program.exe {sources}",
     .run = "{folder}/program.exe",
     .environment = "GOFLAGS GOOS GOARCH GO111MODULE=off GOTOOLCHAIN=local",
     .empty_program = "package main\nfunc main() {}\n",
     .package = "golang-go",
     .home = "go.dev"},
    {.language = rust,
     .name = "rust",
     .title = "Rust",
     .extensions = ".rs",
     .extras = {1, 0, 1, 16},
     .file = "solution.rs",
     .compile = "rustc --edition {standard} -O -o program.exe {source}",
     .run = "{folder}/program.exe",
     .standards = "2021 2024 2018 2015",
     .environment = "RUST_BACKTRACE",
     .reserved_megabytes = 64,
     .empty_program = "fn main() {}\n",
     .package = "rustc",
     .home = "rust-lang.org"},
});

#undef GRIDMAX_JVM

// The SDK's compiler is run by itself: `dotnet build` is far slower, and may ask for the network.
constexpr Toolchain kDotnet{
    .language = csharp,
    .name = "csharp",
    .title = "C#",
    .extensions = ".cs",
    .extras = kToolchains[static_cast<std::size_t>(csharp)].extras,
    .file = "solution.cs",
    .compile =
        "dotnet exec {csc} -nologo -noconfig -utf8output -optimize+ "
        "-debug:embedded -unsafe -langversion:latest -nullable:annotations -define:ONLINE_JUDGE "
        "-define:BOJ -out:program.dll @references.rsp gridmax_usings.cs {sources}",
    .run = "dotnet exec --runtimeconfig {folder}/gridmax_runtime.json {folder}/program.dll",
    .helpers = "usings.cs runtime.json",
    .standards = "dotnet",
    // It would size its nursery by the CPU's cache, and map its code from a file too large to
    // allow.
    .environment =
        "DOTNET_GCgen0size=1000000 DOTNET_EnableWriteXorExecute=0 DOTNET_gcServer=0 "
        "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1 DOTNET_EnableDiagnostics=0 DOTNET_LTTNG=0 "
        "DOTNET_STARTUP_HOOKS DOTNET_ROLL_FORWARD",
    .empty_program = "class Program { static void Main() {} }\n",
    .package = "",
    .home = "dotnet.microsoft.com"};

// Contests' GCCs only warn of these. GCC 14 and Clang make errors of them.
constexpr auto kRemediesForC =
    std::to_array<Remedy>({{"-Wreturn-mismatch", "-fpermissive -Wno-error=return-mismatch"},
                           {"-Wdeclaration-missing-parameter-type", "-fpermissive"},
                           {"-Wreturn-type", "-Wno-error=return-type"}});
// MinGW keeps a part of std::print in a library of its own.
constexpr auto kRemediesForCpp = std::to_array<Remedy>({{"std::__open_terminal", "-lstdc++exp"}});

}  // namespace

std::span<const Toolchain> toolchains() { return kToolchains; }

const Toolchain& toolchain_of(SourceLanguage language) {
  return kToolchains.at(static_cast<std::size_t>(language));
}

const Toolchain& dotnet_toolchain() { return kDotnet; }

std::span<const Remedy> remedies_for(SourceLanguage language) {
  if (language == c) return kRemediesForC;
  return language == cpp ? kRemediesForCpp : std::span<const Remedy>();
}

std::optional<SourceLanguage> language_of(std::string_view extension) {
  for (const std::string& spelling : {std::string(extension), lower_case(extension)}) {
    for (const Toolchain& toolchain : kToolchains) {
      const auto known = words(toolchain.extensions);
      if (std::find(known.begin(), known.end(), spelling) != known.end()) return toolchain.language;
    }
  }
  return std::nullopt;
}

}  // namespace gridmax::judge

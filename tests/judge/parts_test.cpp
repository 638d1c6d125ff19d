#include <gmock/gmock.h>

#include "judge/run/crash.hpp"
#include "judge/run/java_source.hpp"
#include "judge/run/toolchain.hpp"
#include "judge/verdict/trial.hpp"

namespace gridmax::judge {
namespace {

TEST(Toolchains, AreInTheOrderOfTheirLanguages) {
  for (const Toolchain& row : toolchains()) EXPECT_EQ(&toolchain_of(row.language), &row);
  EXPECT_EQ(language_of(".C"), SourceLanguage::cpp);
  EXPECT_EQ(language_of(".PY"), SourceLanguage::python);
  EXPECT_EQ(language_of(""), std::nullopt);
}

TEST(Output, IsComparedTokenByToken) {
  for (const char* right : {"15", "15\r\n",
                            "\xEF\xBB\xBF"
                            "15\n",
                            "\n 15 \t\n\n"}) {
    EXPECT_EQ(lone_number(right), 15) << right;
  }
  for (const char* wrong : {"", "15.0", "015", "+15", "15 15", "15x", "99999999999999999999"}) {
    EXPECT_EQ(lone_number(wrong), std::nullopt) << wrong;
  }
}

TEST(JavaSource, FindsTheFileAndTheMainClass) {
  const auto names = [](const char* source) {
    const JavaNames found = java_names(source);
    return found.file + ' ' + found.main_class;
  };
  EXPECT_EQ(names("class A { } class B { public static void main(String[] a) {} }"), "Main B");
  EXPECT_EQ(names("package a.b; /* public class X { */ public final class C { char c = '}';"
                  "static class D {} Object o = D.class; static void main(String[] a) {} }"),
            "C a.b.C");
  EXPECT_EQ(names("public class E { static class F { static void main(String[] a) {} } }"),
            "E E$F");
  EXPECT_EQ(names("package"), "Main Main");
  EXPECT_EQ(names("public class P { void main() {} } int n; void main() { }"), "Main Main");
  EXPECT_EQ(names("record Main(int a) {} void main() { }"), "Main_ Main_");
}

TEST(Crash, IsReadFromEachLanguagesReport) {
  const auto read = [](const char* errors, const char* source) {
    const Crash crash = read_crash(errors, source);
    return std::to_string(crash.line) + ' ' + crash.cause;
  };
  EXPECT_EQ(read("Traceback (most recent call last):\n  File \"a.py\", line 9, in <module>\n"
                 "  File \"a.py\", line 4, in f\nKeyError: 1\n",
                 "a.py"),
            "4 KeyError: 1");
  EXPECT_EQ(
      read("Exception in thread \"main\" java.lang.NullPointerException\n"
           "\tat java.util.List.get(List.java:1)\n\tat A.f(A.java:7)\n\tat A.main(A.java:2)\n",
           "A.java"),
      "7 java.lang.NullPointerException");
  EXPECT_EQ(read("/x/a.cjs:3\nboom;\n^\n\nTypeError: no\n", "a.cjs"), "3 TypeError: no");
  EXPECT_EQ(read("thread 'main' panicked at 'no', a.rs:2:5\n", "a.rs"), "2 no");
  EXPECT_EQ(read("thread 'main' panicked at a.rs:2:5:\nno\n", "a.rs"), "2 no");
  EXPECT_EQ(read("debugging\n", "a.c"), "0 ");
  EXPECT_EQ(read("Unhandled exception. System.FormatException: no\n"
                 "   at Program.<Main>$(String[] args) in /x/a.cs:line 4\n",
                 "a.cs"),
            "4 System.FormatException: no");
}

TEST(Crash, OfAFullStackIsAtTheCallThatFillsIt) {
  const std::string top = "java.lang.StackOverflowError\n\tat A.g(A.java:3)\n";
  const std::string call = "\tat A.f(A.java:8)\n";
  const Crash deep = read_crash(top + call + call + call, "A.java");
  EXPECT_EQ(std::pair(deep.line, deep.is_at_recursion), std::pair(8, true));
  const Crash shallow = read_crash(top + call, "A.java");
  EXPECT_EQ(std::pair(shallow.line, shallow.is_at_recursion), std::pair(3, false));
  const auto frames = [](int line, int more) {
    const std::string one = formatted("  File \"a.py\", line {}, in f\n    f()\n", line);
    return formatted("{0}{0}{0}  [Previous line repeated {1} more times]\n", one, more);
  };
  EXPECT_EQ(read_crash(frames(8, 2) + frames(15, 990) + "RecursionError: too deep\n", "a.py").line,
            15);
}

TEST(Toolchains, GiveCSharpOneAllowance) {
  for (const Extras& extras :
       {toolchain_of(SourceLanguage::csharp).extras, dotnet_toolchain().extras}) {
    EXPECT_EQ(std::tie(extras.time_factor, extras.seconds, extras.memory_factor, extras.megabytes),
              std::tuple(2, 1, 2, 16));
  }
}

constexpr std::string_view kPython311 = R"(Traceback (most recent call last):
  File "a.py", line 6, in <module>
    main()
  File "a.py", line 5, in main
    print(load("x"))
          ^^^^^^^^^
  File "a.py", line 3, in load
    return json.loads(text)
           ^^^^^^^^^^^^^^^^
  File "/lib/json/__init__.py", line 346, in loads
    return _default_decoder.decode(s)
           ^^^^^^^^^^^^^^^^^^^^^^^^^^
  File "/lib/json/decoder.py", line 337, in decode
    obj, end = self.raw_decode(s, idx=_w(s, 0).end())
               ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
  File "/lib/json/decoder.py", line 355, in raw_decode
    raise JSONDecodeError("Expecting value", s, err.value) from None
json.decoder.JSONDecodeError: Expecting value: line 1 column 1 (char 0)
)";

constexpr std::string_view kPython313 = R"(Traceback (most recent call last):
  File "a.py", line 6, in <module>
    main()
    ~~~~^^
  File "a.py", line 5, in main
    print(load("x"))
          ~~~~^^^^^
  File "a.py", line 3, in load
    return json.loads(text)
           ~~~~~~~~~~^^^^^^
  File "/lib/json/__init__.py", line 346, in loads
    return _default_decoder.decode(s)
           ~~~~~~~~~~~~~~~~~~~~~~~^^^
  File "/lib/json/decoder.py", line 344, in decode
    obj, end = self.raw_decode(s, idx=_w(s, 0).end())
               ~~~~~~~~~~~~~~~^^^^^^^^^^^^^^^^^^^^^^^
  File "/lib/json/decoder.py", line 362, in raw_decode
    raise JSONDecodeError("Expecting value", s, err.value) from None
json.decoder.JSONDecodeError: Expecting value: line 1 column 1 (char 0)
)";

TEST(ErrorExcerpt, KeepsTheUsersFrameAboveALibrarys) {
  const std::string frame = "  File \"a.py\", line 3, in load\n    return json.loads(text)\n";
  const std::string exception =
      "json.decoder.JSONDecodeError: Expecting value: line 1 column 1 (char 0)";
  const std::string six = "Traceback (most recent call last):\n...\n" + frame + "...\n" + exception;
  for (const std::string_view errors : {kPython311, kPython313}) {
    EXPECT_EQ(error_excerpt(errors, "a.py", 6), six);
    EXPECT_EQ(error_excerpt(error_excerpt(errors, "a.py", 12), "a.py", 6), six);
    EXPECT_EQ(error_excerpt(errors, "a.py", 3), frame + exception);
    for (std::size_t most = 3; most < 22; ++most) {
      const std::string shown = error_excerpt(errors, "a.py", most);
      EXPECT_LT(std::count(shown.begin(), shown.end(), '\n'), most);
      EXPECT_THAT(shown, testing::AllOf(testing::HasSubstr(frame), testing::EndsWith(exception)));
    }
  }
}

TEST(ErrorExcerpt, KeepsAThreadsException) {
  EXPECT_EQ(error_excerpt(R"(Exception in thread Thread-1 (work):
Traceback (most recent call last):
  File "/lib/threading.py", line 1041, in _bootstrap_inner
    self.run()
    ~~~~~~~~^^
  File "/lib/threading.py", line 992, in run
    self._target(*self._args, **self._kwargs)
    ~~~~~~~~~~~~^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
  File "thread.py", line 5, in work
    print(table[a + b])
          ~~~~~^^^^^^^
IndexError: list index out of range
)",
                          "thread.py", 6),
            R"(Exception in thread Thread-1 (work):
Traceback (most recent call last):
...
  File "thread.py", line 5, in work
    print(table[a + b])
IndexError: list index out of range)");
}

TEST(ErrorExcerpt, KeepsJavasRootCause) {
  const std::string exception =
      "Exception in thread \"main\" java.lang.ExceptionInInitializerError\n";
  const std::string cause =
      "Caused by: java.lang.IndexOutOfBoundsException: Index 3 out of bounds for length 0\n";
  const std::string start = exception + "\tat A.main(A.java:6)\n" + cause;
  EXPECT_EQ(
      error_excerpt(
          "debugging\n" + start +
              "\tat java.base/jdk.internal.util.Preconditions.outOfBounds(Preconditions.java:64)\n"
              "\tat java.base/java.util.Objects.checkIndex(Objects.java:361)\n"
              "\tat java.base/java.util.ArrayList.get(ArrayList.java:427)\n"
              "\tat T.<clinit>(A.java:3)\n\t... 1 more\n",
          "A.java", 5),
      start + "...\n\tat T.<clinit>(A.java:3)");
}

TEST(ErrorExcerpt, KeepsTheLineThatNodeQuotes) {
  EXPECT_EQ(error_excerpt(R"(a.js:2
  return a[1][2];
             ^

TypeError: Cannot read properties of undefined (reading '2')
    at f (a.js:2:14)
    at Object.<anonymous> (a.js:4:1)
    at Module._compile (node:internal/modules/cjs/loader:1521:14)
    at node:internal/main/run_main_module:28:49

Node.js v20.20.2
)",
                          "a.js", 4),
            "a.js:2\n  return a[1][2];\n"
            "TypeError: Cannot read properties of undefined (reading '2')\n    at f (a.js:2:14)");
}

TEST(ErrorExcerpt, IsOtherwiseTheEnd) {
  EXPECT_EQ(error_excerpt("1\r\n2\r\n3\r\n\r\n", "a.c", 2), "2\n3");
  EXPECT_EQ(error_excerpt("1\n\n  ^\n", "", 3), "1\n\n  ^");
  EXPECT_EQ(error_excerpt("1\n2", "", 0), "");
  EXPECT_EQ(error_excerpt("", "a.c", 6), "");
  EXPECT_EQ(error_excerpt(std::string(396, 'x') + "가나다", "a.c", 6),
            std::string(396, 'x') + "...");
}

TEST(Crashes, OfANumberTooLargeToReadAreOverflows) {
  const auto kind = [](const std::string& errors) { return kind_of(read_crash(errors, "")); };
  const std::string thrown = "terminate called after throwing an instance of ";
  EXPECT_EQ(kind(thrown + "'std::out_of_range'\n  what():  stoi\n"), CrashKind::overflow);
  EXPECT_EQ(kind(thrown + "'std::out_of_range'\n  what():  map::at\n"), CrashKind::bad_index);
  EXPECT_EQ(kind(thrown + "'std::invalid_argument'\n  what():  stoll\n"), CrashKind::bad_reading);
  const std::string java = "java.lang.NumberFormatException: For input string: ";
  EXPECT_EQ(kind(java + "\"3000000000\"\n"), CrashKind::overflow);
  EXPECT_EQ(kind(java + "\"30000 00000\"\n"), CrashKind::bad_reading);
}

}  // namespace
}  // namespace gridmax::judge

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
}

}  // namespace
}  // namespace gridmax::judge

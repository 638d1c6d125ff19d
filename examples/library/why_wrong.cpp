// Judges a solution to any problem: why_wrong FOLDER SOURCE

#include <gridmax/parser.hpp>
#include <gridmax/problem.hpp>
#include <iostream>

int main(int count, char** words) {
  using namespace gridmax::judge;
  if (count != 3) return 2;
  Options options{.study = gridmax::Seconds(20), .parser = &parser()};
  options.on_verdict = [](const Report& early) { std::cout << name(early.verdict) << std::endl; };
  options.on_finding = [](const Finding& finding) { std::cout << finding.text << std::endl; };
  try {
    const Report report = test(Problem{.folder = words[1]}, {.source = words[2]}, options);
    for (const Suspect& suspect : report.suspects) std::cout << "line " << suspect.line << '\n';
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
  }
}

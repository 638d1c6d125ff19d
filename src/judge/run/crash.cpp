#include "judge/run/crash.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <map>
#include <set>
#include <vector>

#include "base/text.hpp"

namespace gridmax::judge {
namespace {

constexpr auto kNowhere = std::string_view::npos;

int number_after(std::string_view text, std::size_t found, std::string_view mark) {
  int number = 0;
  if (found != kNowhere) {
    std::from_chars(text.data() + found + mark.size(), text.data() + text.size(), number);
  }
  return number;
}

// Python lists the innermost call last; everything else lists it first.
int line_in(std::string_view errors, std::string_view source) {
  if (source.empty()) return 0;
  const std::string python = std::string(source) + "\", line ";
  if (contains(errors, python)) return number_after(errors, errors.rfind(python), python);
  for (const char* after : {":", "(", ":line "}) {
    const std::string mark = std::string(source) + after;
    for (auto at = errors.find(mark); at != kNowhere; at = errors.find(mark, at + 1)) {
      if (const int line = number_after(errors, at, mark); line > 0) return line;
    }
  }
  return 0;
}

// Where a full stack happens to give out says nothing. The call that fills it does.
int most_repeated_line(std::string_view errors, std::string_view source) {
  std::map<int, int> times;
  constexpr std::string_view kFolded = "[Previous line repeated ";  // Python's
  for (int last = 0; const std::string_view frame : split(errors, '\n')) {
    const int line = line_in(frame, source);
    if (line > 0 || contains(frame, "File \"")) ++times[last = line];
    times[last] += number_after(frame, frame.find(kFolded), kFolded);
  }
  std::pair most(0, 2);
  for (const auto& [line, count] : times) {
    if (line > 0 && count > most.second) most = {line, count};
  }
  return most.first;
}

// Such as "IndexError: list index out of range" or "java.lang.NullPointerException".
bool names_exception(std::string_view line) {
  const std::string_view name = line.substr(0, line.find_first_of(":[ "));
  return name.ends_with("Error") || name.ends_with("Exception") || name == "StopIteration";
}

std::string_view cause_in(std::string_view line) {
  constexpr auto kLeads = std::to_array<std::string_view>(
      {"runtime error: ", "terminate called after throwing an instance of ",
       "Exception in thread \"main\" ", "FATAL ERROR: ", "Unhandled exception. ",
       "ERROR: AddressSanitizer: ", "panic: ", "fatal error: "});
  for (const std::string_view lead : kLeads) {
    if (!contains(line, lead)) continue;
    line.remove_prefix(line.find(lead) + lead.size());
    return line.substr(0, std::min(line.find(" on address"), line.find(" on unknown address")));
  }
  if (contains(line, "Assertion ")) return line.substr(line.find("Assertion "));
  const bool is_bare = line.starts_with("memory allocation of") || line == "Stack overflow." ||
                       line == "Out of memory.";  // Rust's, and .NET's two
  return is_bare || names_exception(line) ? line : "";
}

// Rust gives the cause in quotes before the place, or since 1.73 on the line after it.
std::string_view panic_in(std::string_view errors) {
  constexpr std::string_view kLead = " panicked at ";
  if (!contains(errors, kLead)) return {};
  errors.remove_prefix(errors.find(kLead) + kLead.size());
  if (errors.starts_with('\'')) return errors.substr(1, errors.find("', ") - 1);
  errors.remove_prefix(errors.find('\n') + 1);
  return errors.substr(0, errors.find('\n'));
}

// Java says the same of a number that is too large as of text that is no number.
bool is_of_too_many_digits(std::string_view cause) {
  constexpr std::size_t kLeastDigits = 10;
  const auto parts = split(cause, '"');
  return contains(cause, "For input string: ") && parts.size() == 3 &&
         parts[1].size() >= kLeastDigits &&
         parts[1].find_first_not_of("0123456789", parts[1].starts_with('-') ? 1 : 0) == kNowhere;
}

struct Signs {
  CrashKind kind;
  std::string_view any_of;  // which '|' separates
};

constexpr auto kSigns = std::to_array<Signs>(
    {{CrashKind::out_of_memory,
      "MemoryError|OutOfMemory|bad_alloc|out of memory|Out of memory|memory allocation of"},
     {CrashKind::stack_or_spread, "call stack"},
     {CrashKind::deep_recursion,
      "RecursionError|StackOverflow|stack-overflow|stack overflow|Stack overflow"},
     {CrashKind::overflow, "out_of_range': sto"},
     {CrashKind::bad_index,
      "IndexError|OutOfBounds|OutOfRange|out_of_range|out of bounds|index out of range|"
      "buffer-overflow|size()"},
     {CrashKind::opens_file, "FileNotFound|ENOENT"},
     {CrashKind::bad_reading,
      "EOFError|NumberFormat|InputMismatch|invalid literal|FormatException|invalid_argument': sto"},
     {CrashKind::missing_module, "ModuleNotFound|Cannot find module"},
     {CrashKind::divides_by_zero, "ZeroDivision|by zero|DivideByZero"},
     {CrashKind::missing_return, "without returning"},
     {CrashKind::overflow, "integer overflow"}});

using Lines = std::vector<std::string_view>;
using Places = std::vector<std::size_t>;  // in Lines; one that is past their end means none

constexpr std::string_view kGap = "...";

template <class Test>
std::size_t first_where(const Lines& lines, std::size_t from, Test test) {
  while (from < lines.size() && !test(lines[from])) ++from;
  return from < lines.size() ? from : kNowhere;
}

template <class Test>
std::size_t last_where(const Lines& lines, Test test) {
  return static_cast<std::size_t>(lines.rend() - std::find_if(lines.rbegin(), lines.rend(), test)) -
         1;
}

auto starting_with(std::string start) {
  return [start = std::move(start)](std::string_view line) { return line.starts_with(start); };
}

bool is_at_margin(std::string_view line) {
  return !line.starts_with(' ') && !line.starts_with('\t') && line != kGap;
}

// What matters most comes first.
Places python_essentials(const Lines& lines, std::size_t innermost, std::string_view source) {
  // A library's file may have the same name, but never without a folder.
  std::size_t frame = last_where(lines, starting_with("  File \"" + std::string(source) + '"'));
  if (frame == kNowhere) {
    frame = last_where(lines, [&](std::string_view line) { return line_in(line, source) > 0; });
  }
  const bool has_code = frame < lines.size() - 1 && lines[frame + 1].starts_with("    ");
  return {first_where(lines, innermost, is_at_margin), frame, has_code ? frame + 1 : kNowhere,
          last_where(lines, starting_with("Exception in thread ")),
          last_where(lines, starting_with("Traceback ("))};
}

Places essentials(const Lines& lines, std::string_view source) {
  if (const std::size_t innermost = last_where(lines, starting_with("  File \""));
      innermost != kNowhere) {
    return python_essentials(lines, innermost, source);
  }
  const auto is_frame = [&](std::string_view line) { return line_in(line, source) > 0; };
  const std::size_t exception =
      first_where(lines, 0, [](std::string_view line) { return !cause_in(line).empty(); });
  const std::size_t root = last_where(lines, starting_with("Caused by: "));
  std::size_t frame = first_where(lines, root, is_frame);
  if (frame == kNowhere) frame = first_where(lines, 0, is_frame);
  // Under a place at the margin, Node quotes the source and Rust gives the cause.
  const bool has_more = frame != kNowhere && is_at_margin(lines[frame]);
  return {exception, frame, root, has_more ? frame + 1 : kNowhere};
}

Lines with_gaps(const Lines& lines, const std::set<std::size_t>& kept) {
  Lines shown;
  for (const std::size_t at : kept) {
    if (!shown.empty() && !kept.contains(at - 1)) shown.push_back(kGap);
    shown.push_back(lines[at]);
  }
  return shown;
}

Lines best_of(Lines lines, std::string_view source, std::size_t most) {
  std::erase_if(lines, [](std::string_view line) {  // blank, or only pointing at a column
    return line.find_first_not_of(" \t^~") == kNowhere;
  });
  std::set<std::size_t> kept;
  for (const std::size_t at : essentials(lines, source)) {
    if (at < lines.size() && lines[at] != kGap && kept.size() < most) kept.insert(at);
  }
  // Then the calls that led there: Python lists them above the frame, and the others below it.
  const bool goes_up = kept.empty() || last_where(lines, starting_with("  File \"")) != kNowhere;
  const std::size_t start = goes_up ? 0 : *kept.begin();
  for (std::size_t step = start; step < lines.size(); ++step) {
    const std::size_t at = goes_up ? lines.size() - 1 - step : step;
    if (lines[at] == kGap || !kept.insert(at).second) continue;
    if (with_gaps(lines, kept).size() <= most) continue;
    kept.erase(at);
    break;
  }
  Lines shown = with_gaps(lines, kept);
  while (shown.size() > most) shown.erase(std::find(shown.begin(), shown.end(), kGap));
  return shown;
}

std::string shortened(std::string_view line) {
  constexpr std::size_t kMostBytes = 400;
  if (line.size() <= kMostBytes) return std::string(line);
  std::size_t size = kMostBytes - kGap.size();
  while (size > 0 && (line[size] & 0xC0) == 0x80) --size;  // not within a character
  return std::string(line.substr(0, size)).append(kGap);
}

}  // namespace

Crash read_crash(std::string_view errors, std::string_view source) {
  constexpr std::size_t kMostBytes = 200;
  const bool is_python = contains(errors, "Traceback (most recent call last)");
  std::string_view cause = panic_in(errors);
  for (const std::string_view line : split(errors, '\n')) {
    if (!cause.empty() && !is_python) break;
    const std::string_view found = cause_in(line.substr(0, line.find('\r')));
    if (!found.empty()) cause = found;
  }
  std::string text(cause.substr(0, std::min(cause.find_last_not_of(". ") + 1, kMostBytes)));
  // stoi and its kin throw what a bad index does, and only their name tells them apart.
  if (const std::size_t at = errors.find("what():  sto"); at != kNowhere)
    text += ": " + std::string(words(errors.substr(at)).at(1));
  Crash crash{printable(text)};
  if (const CrashKind kind = kind_of(crash);
      kind == CrashKind::deep_recursion || kind == CrashKind::stack_or_spread)
    crash.line = most_repeated_line(errors, source);
  crash.is_at_recursion = crash.line > 0;
  if (crash.line == 0) crash.line = line_in(errors, source);
  return crash;
}

std::string error_excerpt(std::string_view errors, std::string_view source_name,
                          std::size_t most_lines) {
  Lines lines = split(errors.substr(0, errors.find_last_not_of(" \r\n") + 1), '\n');
  for (std::string_view& line : lines) line.remove_suffix(line.ends_with('\r') ? 1 : 0);
  if (lines.size() > most_lines) lines = best_of(std::move(lines), source_name, most_lines);
  std::vector<std::string> shown;
  for (const std::string_view line : lines) shown.push_back(shortened(line));
  return join(shown, "\n");
}

int first_error_line(std::string_view messages, std::string_view source) {
  for (const std::string_view line : split(messages, '\n')) {
    const int number = contains(line, "error") ? line_in(line, source) : 0;
    if (number > 0) return number;
  }
  return line_in(messages, source);
}

CrashKind kind_of(const Crash& crash, std::string_view signal) {
  if (is_of_too_many_digits(crash.cause)) return CrashKind::overflow;
  for (const auto& [kind, any_of] : kSigns) {
    for (const std::string_view sign : split(any_of, '|')) {
      if (contains(crash.cause, sign)) return kind;
    }
  }
  if (signal == "SIGFPE" || signal == "STATUS_INTEGER_DIVIDE_BY_ZERO")
    return CrashKind::divides_by_zero;
  if (signal == "STATUS_STACK_OVERFLOW") return CrashKind::deep_recursion;
  const bool is_stray = signal == "SIGSEGV" || signal == "SIGBUS" ||
                        signal == "STATUS_ACCESS_VIOLATION" || signal == "STATUS_HEAP_CORRUPTION";
  return is_stray ? CrashKind::bad_memory : CrashKind::unknown;
}

bool is_stray_on_the_stack(const Crash& crash) { return contains(crash.cause, "stack-buffer-"); }

}  // namespace gridmax::judge

#include "judge/explain/mutation/schemata.hpp"

#include <algorithm>
#include <map>

#include "base/formatted.hpp"
#include "base/select.hpp"
#include "base/text.hpp"

namespace gridmax::judge {
namespace {

/// How the choices at one kind of site are written: each is a test, then the code in its wrapping.
struct Spelling {
  std::string_view start, before_test, after_test, before_code, after_code, between, end;
};

Spelling spelling_of(Site::Kind kind, bool is_java) {
  using enum Site::Kind;
  if (kind == statement || kind == gap) return {"{", "if (", ") ", "{", "}", " else ", "}"};
  Spelling spelling{"(", "", " ? ", "(", ")", " : ", ")"};
  if (kind == condition && !is_java) spelling.before_code = "!!(";
  if (kind == effect && !is_java) spelling.before_code = "(void)(";
  if (kind == effect && is_java) spelling.start = "gridmax_.Harness.use(";
  return spelling;
}

}  // namespace

Schemata::Schemata(std::string_view source, const Outline& outline, bool is_java)
    : source_(source), outline_(outline), is_java_(is_java), is_held_(outline.edits.size()) {
  // A Java method has 64 kB of code at most, and a byte of source makes less than one.
  const std::size_t room = is_java ? 60'000 : 150'000;
  std::map<int, std::size_t> used;
  for (const Mutant& mutant : outline.mutants) {
    // Half of a widening would not compile.
    if (any(mutant.edits, [&](int edit) { return outline.edits[edit].site == kNoSite; })) continue;
    for (const int edit : mutant.edits) {
      const int site = outline.edits[edit].site;
      if (is_held_[edit]) continue;
      is_held_[edit] = (used[outline.sites[site].function] += alternative(edit).size() + 14) < room;
    }
  }
  write_all();
}

bool Schemata::drop_at(const std::vector<int>& lines) {
  bool has_dropped = false;
  const auto texts = split(text_, '\n');
  for (const int line : lines) {
    if (line < 1 || line > std::ssize(owners_)) continue;
    // An index of the wrong type is reported at its bracket, and its site starts the next line.
    const bool opens_an_index = line < std::ssize(texts) && texts[line - 1].ends_with('[');
    const Owner owner = owners_[opens_an_index ? line : line - 1];
    if (owner.site == kNoSite) continue;
    for (const int edit : edits_at_[owner.site]) {
      if (owner.edit < 0 || owner.edit == edit) is_held_[edit] = false;
    }
    has_dropped = true;
  }
  if (!has_dropped && is_java_ && !lines.empty()) has_dropped = drop_above(lines.front());
  write_all();
  return has_dropped;
}

// An edit may cause an error on a later line, most often in a test that also sets a variable.
// Giving up such tests, or else the function, saves the rest.
bool Schemata::drop_above(int line) {
  const auto above = std::span(owners_).first(std::clamp<std::size_t>(line, 0, owners_.size()));
  const auto last =
      std::find_if(above.rbegin(), above.rend(), [](Owner one) { return one.site != kNoSite; });
  if (last == above.rend()) return false;
  std::vector<int> own = those(order_, [&](int site) {
    return outline_.sites[site].function == outline_.sites[last->site].function;
  });
  const auto tests_and_sets = [&](int site) { return outline_.sites[site].is_setting_test; };
  if (any(own, tests_and_sets)) own = those(own, tests_and_sets);
  if (own.size() == order_.size()) return false;  // there is no other to save
  for (const int site : own) {
    for (const int edit : edits_at_[site]) is_held_[edit] = false;
  }
  return true;
}

std::string Schemata::alternative(int edit) const {
  Edit local = outline_.edits[edit];
  const Range site = outline_.sites[local.site].range;
  local.range = {local.range.begin - site.begin, local.range.end - site.begin};
  return edited(site.in(source_), {local});
}

void Schemata::write_all() {
  edits_at_.assign(outline_.sites.size(), {});
  for (int edit = 0; edit < std::ssize(is_held_); ++edit) {
    if (is_held_[edit]) edits_at_[outline_.edits[edit].site].push_back(edit);
  }
  order_.clear();
  for (int site = 0; site < std::ssize(edits_at_); ++site) {
    if (!edits_at_[site].empty()) order_.push_back(site);
  }
  const auto place = [&](int site) {
    const auto [begin, end] = outline_.sites[site].range;
    return std::tuple(begin, begin != end, ~end);
  };
  std::sort(order_.begin(), order_.end(),
            [&](int one, int other) { return place(one) < place(other); });
  next_ = 0;
  text_.clear();
  owners_ = {{}};
  if (!is_java_) write("extern \"C\" bool gridmax_at(int), gridmax_is(int);\n", {});
  write_range({0, source_.size()}, kNoSite);
}

void Schemata::write_range(Range range, int site) {
  while (next_ < order_.size()) {
    const Site& inner = outline_.sites[order_[next_]];
    const bool comes_after = inner.kind == Site::Kind::gap && inner.range.begin == range.end;
    if (!range.holds(inner.range) || comes_after) break;
    write(Range{range.begin, inner.range.begin}.in(source_), {site});
    write_site(order_[next_++]);
    write("\n", {site});
    range.begin = inner.range.end;
  }
  write(range.in(source_), {site});
}

// Each choice starts a line, so that a compiler's error points at it. The last is the original
// again, so that a clash of types is blamed on the edit before it.
void Schemata::write_site(int site) {
  const Range range = outline_.sites[site].range;
  const Site::Kind kind = outline_.sites[site].kind;
  const Spelling it = spelling_of(kind, is_java_);
  const std::string_view prefix = is_java_ ? "gridmax_.Harness." : "gridmax_";
  write(formatted("\n{}{}!{}at({}){}{}", it.start, it.before_test, prefix, site, it.after_test,
                  it.before_code),
        {site});
  if (kind != Site::Kind::gap) write_range(range, site);
  write(it.after_code, {site});
  write(it.between, {site});
  // GCC takes gigabytes over a long chain of ?: whose choices have && and || in them.
  const bool is_flat = kind == Site::Kind::condition && !is_java_;
  for (const int edit : edits_at_[site]) {
    write(formatted("\n{}{}is({}){}{}{}{}{}", it.before_test, prefix, edit,
                    is_flat ? " && " : it.after_test, it.before_code, alternative(edit),
                    it.after_code, is_flat ? " || " : it.between),
          {site, edit});
  }
  write(formatted("\n{}{}{}{}", it.before_code, is_flat ? "0" : range.in(source_), it.after_code,
                  it.end),
        {site});
}

void Schemata::write(std::string_view text, Owner owner) {
  text_ += text;
  owners_.insert(owners_.end(), std::count(text.begin(), text.end(), '\n'), owner);
}

}  // namespace gridmax::judge

#include "judge/limits/draft.hpp"

#include <set>

#include "base/refuse.hpp"
#include "base/select.hpp"
#include "judge/input/learn.hpp"
#include "judge/input/traits.hpp"

namespace gridmax::constraints {
namespace {

using format::Node;

/// Writes a learned format as a limits text. What it cannot say leaves a text that refuses the
/// samples.
class Drafter {
 public:
  explicit Drafter(format::Format format) : format_(std::move(format)) {
    write_block(format_.grammar, "  ");
  }

  [[nodiscard]] std::string text() const { return "input\n" + layout_ + "limits\n" + rules_; }

 private:
  std::string new_name(std::string_view letters) {
    for (int round = 1;; ++round) {
      for (const char letter : letters) {
        std::string name = letter + (round == 1 ? "" : std::to_string(round));
        if (taken_.insert(name).second) return name;
      }
    }
  }

  std::string count_of(const format::Count& count) {
    if (count.is_free || count.step != 0) return "?";
    if (count.of == format::kNone) return std::to_string(count.plus);
    return plus_text((count.times == 1 ? "" : formatted("{} * ", count.times)) + names_[count.of],
                     count.plus);
  }

  static std::string plus_text(const std::string& term, Number plus) {
    return plus == 0 ? term : formatted("{} {} {}", term, plus < 0 ? '-' : '+', std::abs(plus));
  }

  void add_rule(const std::string& rule) { rules_ += "  " + rule + '\n'; }

  void add_number_rules(const Node& node, const std::string& name, const std::string& term) {
    const format::Traits& traits = format_.traits[node.id];
    names_[node.id] = name;
    const Number least = std::min<Number>(traits.least, 1);
    const Number most = std::max<Number>(traits.most, traits.is_listed ? least : 10);
    const bool is_bounded = traits.is_listed && names_.contains(traits.bound);
    add_rule(formatted(
        "{} <= {} <= {}", least, term,
        is_bounded ? plus_text(names_[traits.bound], traits.bound_plus) : std::to_string(most)));
    if (!traits.is_listed && names_.contains(traits.bound))
      add_rule(formatted("{} <= {}", term, plus_text(names_[traits.bound], traits.bound_plus)));
    if (traits.is_listed && names_.contains(traits.floor))
      add_rule(formatted("{} <= {}", plus_text(names_[traits.floor], traits.floor_plus), term));
    // A few values keep any of these by chance.
    if (!traits.is_listed || traits.values.size() < 5) return;
    if (traits.is_distinct && is_bounded) add_rule("distinct " + name);
    if (traits.direction != 0 && traits.least < traits.most)
      add_rule("sorted " + name + (traits.direction < 0 ? " descending" : ""));
  }

  void add_word_rules(const Node& node, const std::string& name) {
    const format::Traits& traits = format_.traits[node.id];
    std::set<std::string> words;
    for (const std::string& word : traits.terms) words.insert('"' + Pattern::literal(word) + '"');
    if (node.kind == Node::Kind::term)
      return add_rule(
          formatted("{} in {{{}}}", name, join(std::vector(words.begin(), words.end()), ", ")));
    const bool is_word = node.kind == Node::Kind::letters;
    add_rule(formatted("{} in \"{}\"", name,
                       class_of(format_.traits[is_word ? node.body.front().id : node.id].values)));
    add_rule(is_word && node.count.is_free
                 ? formatted("1 <= len({}) <= {}", name, std::max<Number>(traits.most, 10))
                 : formatted("len({}) == {}", name, is_word ? count_of(node.count) : "1"));
  }

  std::string field(const Node& node) {
    const bool is_list = node.kind == Node::Kind::tokens;
    if (node.kind == Node::Kind::choice || (is_list && node.body.size() != 1)) return "?";
    const Node& item = is_list ? node.body.front() : node;
    const bool is_number = item.kind == Node::Kind::number;
    const std::string name = new_name(!is_number                          ? "sw"
                                      : is_list                           ? "abcd"
                                      : format_.traits[node.id].is_count  ? "nmqt"
                                      : format_.traits[node.id].is_listed ? "xyzuv"
                                                                          : "kxyz");
    is_number ? add_number_rules(item, name, is_list ? name + "[i]" : name)
              : add_word_rules(item, name);
    return is_list ? formatted("{}[{}]", name, count_of(node.count)) : name;
  }

  void write_block(std::span<const Node> nodes, const std::string& indent) {
    std::vector<std::string> fields;
    for (const Node& node : nodes) {
      if (node.kind == Node::Kind::line_end) {
        layout_ += indent + join(std::exchange(fields, {}), " ") + '\n';
      } else if (node.kind == Node::Kind::lines) {
        write_repeat(node, indent);
        if (node.count.is_free) return;
      } else {
        fields.push_back(field(node));
      }
    }
  }

  void write_repeat(const Node& node, const std::string& indent) {
    std::string count = count_of(node.count);
    if (node.count.is_free) {
      count = new_name("t");
      add_rule(
          formatted("1 <= {} <= {}", count, std::max<Number>(format_.traits[node.id].most, 5)));
      count += " until " + (node.count.plus == 0 ? "end" : closing_line(node));
    }
    layout_ += formatted("{}repeat {}:\n", indent, count);
    const std::size_t start = layout_.size();
    write_block(node.body, indent + "  ");
    if (std::count(layout_.begin() + start, layout_.end(), '\n') == 1)
      layout_.replace(start - 1, indent.size() + 3, " ");
    add_graph_rule(node);
  }

  std::string closing_line(const Node& repeat) {
    std::vector<std::string> words;
    for (bool is_after = false; const Node& node : format_.grammar) {
      const format::Traits& traits = format_.traits[node.id];
      if (is_after && node.kind != Node::Kind::line_end) {
        words.push_back(traits.terms.empty() ? std::to_string(traits.least)
                                             : '"' + traits.terms.front() + '"');
      }
      is_after = is_after || &node == &repeat;
    }
    return join(words, " ");
  }

  void add_graph_rule(const Node& table) {
    const format::Traits& traits = format_.traits[table.id];
    const auto ends =
        traits.vertices == format::kNone ? std::nullopt : format_.ends_in(table, traits.vertices);
    if (!ends || !traits.is_connected) return;
    const Node& first = table.body[ends->first];
    if (format_.traits[first.id].floor != format::kNone ||
        format_.traits[table.body[ends->second].id].floor != format::kNone)
      return;
    const int plus = format_.traits[first.id].bound_plus;
    const bool is_tree = table.count.of == traits.vertices && table.count.plus == -1;
    add_rule(formatted("{} {} {} in {}..{}", is_tree ? "tree" : "connected", names_[first.id],
                       names_[table.body[ends->second].id], 1 + plus,
                       plus_text(names_[traits.vertices], plus)));
  }

  format::Format format_;
  std::map<int, std::string> names_;  // of the numbers, by their nodes
  std::set<std::string> taken_;
  std::string layout_;
  std::string rules_;
};

}  // namespace

std::optional<std::string> draft_from(std::span<const std::string> samples) {
  const std::vector<std::string_view> views(samples.begin(), samples.end());
  if (views.empty()) return std::nullopt;
  std::string text = Drafter(format::study_samples(format::learn_grammar(views), views)).text();
  try {
    const Constraints draft = parse(text, "");
    if (any(samples, [&](const std::string& one) { return objection(draft, one).has_value(); }))
      return std::nullopt;
  } catch (const Error&) {
    return std::nullopt;
  }
  return text;
}

std::optional<std::string> draft_from(const std::vector<Variable>& parameters,
                                      std::span<const std::string> samples) {
  std::vector<Values> examples;
  for (const std::string& sample : samples) examples.push_back(read_values({parameters}, sample));
  std::string text = "limits\n";
  const auto offer = [&](const std::string& rule) {
    const Constraints alone = parse(rule, "", parameters);
    if (all(examples, [&](const Values& one) { return !objection(alone, one); }))
      text += "  " + rule + '\n';
  };
  try {
    for (const Variable& one : parameters) {
      if (one.depth > 1) offer(formatted("len({0}[i]) == len({0}[0])", one.name));
      for (const Variable& other : parameters) {
        if (one.depth > 0 && &other != &one && (other.depth == 0 || &other < &one))
          offer(formatted("len({}) == {}", one.name,
                          other.depth > 0 ? "len(" + other.name + ')' : other.name));
      }
    }
    for (int round = 0; round < 3; ++round) {
      for (const std::string& rule : guessed_rules(parse(text, "", parameters), examples))
        offer(rule);
    }
    return guessed_rules(parse(text, "", parameters), examples).empty() ? std::optional(text)
                                                                        : std::nullopt;
  } catch (const Error&) {
    return std::nullopt;
  }
}

}  // namespace gridmax::constraints

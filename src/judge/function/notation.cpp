// A function's arguments as a document, so that they are shrunk, grown and described as any input
// is. The grammar has first the whole numbers and the arrays' lengths, and then each other value.
#include <mutex>
#include <set>

#include "base/formatted.hpp"
#include "base/select.hpp"
#include "base/text.hpp"
#include "judge/function/json_values.hpp"
#include "judge/function/values.hpp"

namespace gridmax::judge::function {
namespace {

using format::Count;
using format::Item;
using format::Node;

/// What stands at one place in the arguments.
struct Slot {
  enum class Kind { whole, boolean, word, other, list, row };
  Kind kind;
  Count count{};               // of a word or a list
  bool has_own_count = false;  // which comes just before it
  std::vector<Slot> parts{};

  [[nodiscard]] bool is_token() const { return kind < Kind::list && kind != Kind::word; }
};

/// The values that one place has in the samples, each with its sample's number.
using Sightings = std::vector<std::pair<std::size_t, const Json*>>;

bool is_whole(const Json& value) {
  return value.is_number_integer() && format::number_in(spelled(value)).has_value();
}
bool is_word(const Json& value) {
  return value.is_string() && all(value.get_ref<const std::string&>(),
                                  [](char letter) { return letter >= ' ' && letter <= '~'; });
}
std::int64_t length_of(const Json& value) {
  return value.is_string() ? std::ssize(value.get_ref<const std::string&>()) : std::ssize(value);
}

class JsonNotation final : public format::Notation {
 public:
  JsonNotation(const std::vector<Json>& samples, std::span<const std::string> names)
      : samples_(samples.size()) {
    std::vector<Sightings> parameters(samples.front().size());
    for (std::size_t sample = 0; sample < samples.size(); ++sample) {
      for (std::size_t at = 0; at < parameters.size(); ++at)
        parameters[at].emplace_back(sample, &samples[sample][at]);
    }
    for (std::size_t at = 0; at < parameters.size(); ++at) {
      names_.push_back(at < names.size() ? names[at] : formatted("argument {}", at + 1));
      const bool is_number = all(parameters[at], [](auto& one) { return is_whole(*one.second); });
      heads_of_.push_back(is_number ? add_head(names_[at]) : format::kNone);
      for (const auto& [sample, value] : is_number ? parameters[at] : Sightings{})
        heads_.back().values[sample] = value->get<std::int64_t>();
    }
    format::Grammar body;
    for (std::size_t at = 0; at < parameters.size(); ++at) {
      if (heads_of_[at] == format::kNone)
        slots_.push_back(add_lines(parameters[at], names_[at], 0, body));
    }
    for (const Head& head : heads_)
      grammar.insert(grammar.end(), {{Node::Kind::number, head.id}, node(Node::Kind::line_end)});
    append(grammar, body);
  }

  [[nodiscard]] bool is_too_large() const { return next_id_ > format::kMostNodes; }

  [[nodiscard]] std::optional<format::Document> read(std::string_view input) const override {
    const std::optional<Json> values = values_in(input);
    if (!values || values->size() != names_.size()) return std::nullopt;
    Known known;
    for (std::size_t at = 0; at < names_.size(); ++at) {
      if (heads_of_[at] == format::kNone) continue;
      if (!is_whole((*values)[at])) return std::nullopt;
      known[heads_of_[at]] = (*values)[at].get<std::int64_t>();
    }
    format::Document body;
    for (std::size_t at = 0, slot = 0; at < names_.size(); ++at) {
      if (heads_of_[at] == format::kNone && !read_lines(slots_[slot++], (*values)[at], known, body))
        return std::nullopt;
    }
    format::Document document;
    for (const Head& head : heads_) document.insert(document.end(), {{known[head.id]}, {}});
    std::move(body.begin(), body.end(), std::back_inserter(document));
    return document;
  }

  [[nodiscard]] std::string write(const format::Document& document) const override {
    std::string text;
    const Item* head = document.data();
    const Item* item = head + 2 * heads_.size();
    for (std::size_t at = 0, slot = 0; at < names_.size(); ++at) {
      if (heads_of_[at] == format::kNone)
        write_lines(slots_[slot++], item, text);
      else
        text += std::to_string(std::exchange(head, head + 2)->value);
      text += '\n';
    }
    return text;
  }

  [[nodiscard]] std::string name_of(int node) const override { return labels_.at(node); }

  [[nodiscard]] std::optional<format::Change> change(std::string_view before,
                                                     std::string_view after) const override {
    const Json one = values_in(before).value();
    const Json other = values_in(after).value();
    for (std::size_t at = 0; at < names_.size(); ++at) {
      if (const auto found = first_difference(one[at], other[at], 0);
          found && found->one && found->other)
        return format::Change{names_[at] + found->path, spelled(*found->one),
                              spelled(*found->other)};
    }
    return std::nullopt;
  }

  format::Grammar grammar;

 private:
  using Values = std::vector<std::optional<std::int64_t>>;  // in each sample that has one
  /// A whole number, or a length.
  struct Head {
    int id;
    Values values;
  };
  using Known = std::map<int, std::int64_t>;

  Node node(Node::Kind kind, const std::string& label = "") {
    labels_[next_id_] = label;
    return {kind, next_id_++};
  }

  int add_head(const std::string& label) {
    heads_.push_back({node(Node::Kind::number, label).id, Values(samples_)});
    return heads_.back().id;
  }

  // An earlier number that the length follows; or else a new one, if each sample has one length.
  Count count_for(const Sightings& seen, const std::string& name, bool may_add) {
    Values lengths(samples_);
    std::set<std::int64_t> distinct;
    for (const auto& [sample, value] : seen) {
      if (lengths[sample].value_or(length_of(*value)) != length_of(*value))
        return {.is_free = true};
      distinct.insert(lengths[sample].emplace(length_of(*value)));
    }
    for (const Head& head : heads_) {
      for (const int plus : {0, -1, 1}) {
        const auto follows = [&](const auto& one) {
          return head.values[one.first] == *lengths[one.first] - plus;
        };
        if (distinct.size() > (plus == 0 ? 1U : 2U) && all(seen, follows))
          return {.of = head.id, .plus = plus};
      }
    }
    if (!may_add) return {.is_free = true};
    const int id = add_head(formatted("len({})", name));
    heads_.back().values = std::move(lengths);
    return {.of = id};
  }

  // The nodes of a value that fills whole lines.
  Slot add_lines(const Sightings& seen, const std::string& name, int depth,
                 format::Grammar& nodes) {
    Slot slot = add(seen, name, depth, nodes);
    if (nodes.back().kind != Node::Kind::line_end && nodes.back().kind != Node::Kind::lines)
      nodes.push_back(node(Node::Kind::line_end));
    return slot;
  }

  static Slot::Kind kind_of(const Sightings& seen, int depth) {
    const auto are_all = [&](auto test) {
      return all(seen, [&](auto& one) { return test(*one.second); });
    };
    if (are_all(is_whole)) return Slot::Kind::whole;
    if (are_all([](const Json& one) { return one.is_boolean(); })) return Slot::Kind::boolean;
    if (are_all(is_word)) return Slot::Kind::word;
    if (depth > 2 || !are_all([](const Json& one) { return one.is_array(); }))
      return Slot::Kind::other;
    constexpr std::size_t kMostColumns = 6;
    const std::size_t width = seen.front().second->size();
    const bool is_row = depth > 0 && width > 0 && width <= kMostColumns &&
                        are_all([&](const Json& one) { return one.size() == width; });
    return is_row ? Slot::Kind::row : Slot::Kind::list;
  }

  Slot add(const Sightings& seen, const std::string& name, int depth, format::Grammar& nodes) {
    Slot slot{kind_of(seen, depth)};
    const std::string own =
        name +
        std::string(std::string_view("[i][j][k]").substr(0, name.ends_with(']') ? 0 : 3 * depth));
    if (slot.is_token()) {
      nodes.push_back(
          node(slot.kind == Slot::Kind::other ? Node::Kind::term : Node::Kind::number, name));
    } else if (slot.kind == Slot::Kind::word) {
      Node word = node(Node::Kind::letters, formatted("len({})", own));
      word.count = slot.count = count_for(seen, own, depth > 0);
      word.body = {node(Node::Kind::letter, name)};
      nodes.push_back(word);
    } else if (slot.kind == Slot::Kind::row) {
      add_columns(seen, own, depth, slot, nodes);
    } else {
      add_list(seen, name, own, depth, slot, nodes);
    }
    return slot;
  }

  void add_columns(const Sightings& seen, const std::string& name, int depth, Slot& slot,
                   format::Grammar& nodes) {
    std::vector<Sightings> columns(seen.front().second->size());
    for (const auto& [sample, row] : seen) {
      for (std::size_t at = 0; at < columns.size(); ++at)
        columns[at].emplace_back(sample, &(*row)[at]);
    }
    const bool is_one_line =
        all(columns, [&](auto& one) { return Slot{kind_of(one, depth + 1)}.is_token(); });
    for (std::size_t at = 0; at < columns.size(); ++at) {
      const std::string own = formatted("{}[{}]", name, at);
      slot.parts.push_back(is_one_line ? add(columns[at], own, depth + 1, nodes)
                                       : add_lines(columns[at], own, depth + 1, nodes));
    }
  }

  void add_list(const Sightings& seen, const std::string& name, const std::string& own, int depth,
                Slot& slot, format::Grammar& nodes) {
    Sightings items;
    for (const auto& [sample, list] : seen) {
      for (const Json& item : *list) items.emplace_back(sample, &item);
    }
    const bool is_one_line = Slot{kind_of(items, depth + 1)}.is_token();
    slot.count = count_for(seen, own, true);
    slot.has_own_count = slot.count.is_free && !is_one_line;
    if (slot.has_own_count) {
      nodes.push_back(node(Node::Kind::number, formatted("len({})", own)));
      slot.count = {.of = nodes.back().id};
      nodes.push_back(node(Node::Kind::line_end));
    }
    Node list =
        node(is_one_line ? Node::Kind::tokens : Node::Kind::lines, formatted("len({})", own));
    list.count = slot.count;
    slot.parts = {is_one_line ? add(items, name, depth + 1, list.body)
                              : add_lines(items, name, depth + 1, list.body)};
    nodes.push_back(list);
  }

  // Whether its nodes leave their line open.
  static bool needs_line_end(const Slot& slot) {
    return slot.kind < Slot::Kind::list || all(slot.parts, &Slot::is_token);
  }

  bool read_lines(const Slot& slot, const Json& value, Known& known,
                  std::vector<Item>& items) const {
    if (!read_value(slot, value, known, items)) return false;
    if (needs_line_end(slot)) items.emplace_back();
    return true;
  }

  bool read_value(const Slot& slot, const Json& value, Known& known,
                  std::vector<Item>& items) const {
    using enum Slot::Kind;
    if (slot.kind == other) return items.push_back({0, kept(spelled(value))}), true;
    if (slot.kind == whole)
      return is_whole(value) && (items.push_back({value.get<std::int64_t>()}), true);
    if (slot.kind == boolean)
      return value.is_boolean() && (items.push_back({value.get<bool>() ? 1 : 0}), true);
    if (slot.kind == word ? !is_word(value) : !value.is_array()) return false;
    const std::int64_t length = length_of(value);
    if (slot.has_own_count) {
      items.insert(items.end(), {{length}, {}});
    } else if (slot.kind == row
                   ? length != std::ssize(slot.parts)
                   : !slot.count.is_free &&
                         known.try_emplace(slot.count.of, length - slot.count.plus).first->second !=
                             length - slot.count.plus) {
      return false;
    }
    std::vector<Item>& parts = slot.kind == row ? items : items.emplace_back().parts;
    for (std::int64_t at = 0; at < length; ++at) {
      if (slot.kind == word) {
        parts.push_back({value.get_ref<const std::string&>()[at]});
        continue;
      }
      const Slot& part = slot.parts[slot.kind == row ? at : 0];
      if (!(needs_line_end(slot) ? read_value(part, value[at], known, parts)
                                 : read_lines(part, value[at], known, parts)))
        return false;
    }
    return true;
  }

  // A document only views its terms, and a term has no blanks.
  std::string_view kept(std::string text) const {
    std::replace(text.begin(), text.end(), ' ', format::kBlankInWord);
    const std::lock_guard lock(mutex_);
    return *terms_.insert(std::move(text)).first;
  }

  static void write_lines(const Slot& slot, const Item*& item, std::string& text) {
    write_value(slot, item, text);
    if (needs_line_end(slot)) ++item;
  }

  static void write_value(const Slot& slot, const Item*& item, std::string& text) {
    using enum Slot::Kind;
    const auto write_part = needs_line_end(slot) ? write_value : write_lines;
    if (slot.has_own_count) item += 2;
    if (slot.kind == row) {
      for (const Slot& part : slot.parts)
        write_part(part, item, text += &part == slot.parts.data() ? '[' : ',');
      text += ']';
      return;
    }
    const Item& own = *item++;
    if (slot.kind == whole) text += std::to_string(own.value);
    if (slot.kind == boolean) text += own.value != 0 ? "true" : "false";
    if (slot.kind == other)
      std::replace_copy(own.text.begin(), own.text.end(), std::back_inserter(text),
                        format::kBlankInWord, ' ');
    if (slot.kind == word) {
      std::string letters;
      for (const Item& letter : own.parts) letters += static_cast<char>(letter.value);
      text += spelled(letters);
    } else if (slot.kind == list) {
      text += '[';
      for (const Item* part = own.parts.data(); part != own.parts.data() + own.parts.size();)
        write_part(slot.parts.front(), part, text += part == own.parts.data() ? "" : ",");
      text += ']';
    }
  }

  std::size_t samples_;
  int next_id_ = 0;
  std::vector<std::string> names_;
  std::vector<int> heads_of_;  // for each parameter, if it is a whole number
  std::vector<Head> heads_;
  std::vector<Slot> slots_;  // of the other parameters
  std::map<int, std::string> labels_;
  mutable std::mutex mutex_;  // guards terms_
  mutable std::set<std::string> terms_;
};

}  // namespace

format::Format format_of(std::span<const std::string_view> samples,
                         std::span<const std::string> names) {
  std::vector<Json> all;
  for (const std::string_view sample : samples) {
    auto values = values_in(sample);
    if (values && (all.empty() || values->size() == all.front().size()))
      all.push_back(std::move(*values));
  }
  const auto notation = all.empty() ? nullptr : std::make_shared<JsonNotation>(all, names);
  if (!notation || notation->is_too_large()) return format::study_samples({}, {});
  return format::study_samples(notation->grammar, samples, notation);
}

}  // namespace gridmax::judge::function

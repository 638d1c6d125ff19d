#include "judge/input/describe.hpp"

#include "base/formatted.hpp"

namespace gridmax::format {

using Kind = Node::Kind;

std::map<int, Lists> lists_of(const Format& format, const Document& document) {
  std::map<int, Lists> lists;
  // A grid's cells are one list, so only the outermost repeat of a table starts another.
  walk(format.grammar, document, [&](const Node& node, const Item& item, const Scope& /*scope*/) {
    const Traits& traits = format.traits[node.id];
    if (node.repeats() && !traits.is_listed) {
      for_each_node(node.body, [&](const Node& inner) {
        if (format.traits[inner.id].is_listed) lists[inner.id].emplace_back();
      });
    }
    if (!node.has_value() && !(node.repeats() && node.count.is_free)) return;
    Lists& own = lists[node.id];
    if (own.empty()) own.emplace_back();
    own.back().push_back(node.repeats() ? turns_of(node, item) : item.value);
  });
  for (auto& [id, own] : lists) std::erase_if(own, [](const auto& list) { return list.empty(); });
  return lists;
}

Text ordinal(std::int64_t number) {
  const std::int64_t last = number / 10 % 10 == 1 ? 0 : number % 10;
  return worded({"{0}{1}", "{0}"}, number,
                last == 1   ? "st"
                : last == 2 ? "nd"
                : last == 3 ? "rd"
                            : "th");
}

namespace {

struct Place {
  int line = 1;
  int token = 0;
  const Node* repeat = nullptr;  // the nearest around it
  const Node* table = nullptr;   // the outermost repeat of lines around it
};

Text name_of(const Node& node, const Place& place, bool is_listed) {
  const auto named = [&](const Phrase& pattern) {
    return worded(pattern, place.line, ordinal(place.token));
  };
  if (node.kind == Kind::lines)
    return named({"the number of items from line {0} on", "{0}번째 줄부터의 항목 수"});
  if (node.kind == Kind::tokens)
    return named({"the length of the list on line {0}", "{0}번째 줄의 값의 개수"});
  if (node.kind == Kind::letters) {
    return named(place.table == nullptr
                     ? Phrase{"the length of the word on line {0}", "{0}번째 줄의 문자열 길이"}
                     : Phrase{"the length of a word like the one on line {0}",
                              "{0}번째 줄과 같은 자리의 문자열 길이"});
  }
  if (!is_listed) {
    return named(place.table == nullptr
                     ? Phrase{"the {1} number of line {0}", "{0}번째 줄의 {1}번째 수"}
                     : Phrase{"a test's number in the place of the {1} on line {0}",
                              "어느 테스트에서 {0}번째 줄의 {1}번째 자리에 오는 수"});
  }
  if (place.repeat->kind == Kind::lines)
    return named({"the {1} column of the lines from {0} on", "{0}번째 줄부터의 {1}번째 열"});
  if (place.table != nullptr)
    return named({"the lines like line {0}", "{0}번째 줄과 같은 꼴의 줄들"});
  return named(node.kind == Kind::letter ? Phrase{"the word on line {0}", "{0}번째 줄의 문자열"}
                                         : Phrase{"the list on line {0}", "{0}번째 줄의 수열"});
}

void place_nodes(std::span<const Node> nodes, Place around, std::map<int, Place>& places) {
  for (const Node& node : nodes) {
    places[node.id] = around;
    Place inside = around;
    if (node.repeats()) inside.repeat = &node;
    if (node.kind == Kind::lines && around.table == nullptr) inside.table = &node;
    // What follows a command is named by no column, so it is left out.
    if (node.kind != Kind::choice) place_nodes(node.body, inside, places);
  }
}

}  // namespace

std::vector<Part> parts_of(const Format& format, const Document& document) {
  std::map<int, Place> places;
  place_nodes(format.grammar, {}, places);
  std::vector<Part> parts;
  int line = 1;
  int token = 0;
  walk(format.grammar, document,
       [&](const Node& node, const Item& /*item*/, const Scope& /*scope*/) {
         if (node.kind == Kind::line_end) ++line, token = 0;
         if (node.kind == Kind::number || node.kind == Kind::term || node.kind == Kind::choice ||
             node.kind == Kind::letters)
           ++token;
         const auto found = places.find(node.id);
         if (found == places.end() || !(node.has_value() || node.count.is_free)) return;
         Place place = found->second;
         places.erase(found);
         place.line = line;
         place.token = token;
         const Traits& traits = format.traits[node.id];
         const bool is_list = traits.is_listed && node.has_value();
         const Text name = format.notation ? verbatim(format.notation->name_of(node.id))
                                           : name_of(node, place, is_list);
         Part& part = parts.emplace_back(
             Part{node.id, node.kind, name, traits.is_count || node.repeats(), is_list});
         part.is_grid = is_list && format.traits[place.repeat->id].is_listed;
         if (!is_list || node.kind != Kind::number || place.repeat->kind != Kind::lines) return;
         part.table = place.repeat->id;
         part.rows =
             format.notation
                 ? worded({"the rows", "행"})
                 : worded({"the rows of the table at line {0}", "{0}번째 줄에서 시작하는 표의 행"},
                          line);
         part.field =
             format.notation ? name : worded({"the {0} value", "{0}번째 값"}, ordinal(token));
       });
  return parts;
}

}  // namespace gridmax::format

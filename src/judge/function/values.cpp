#include "judge/function/values.hpp"

#include <cmath>

#include "base/formatted.hpp"
#include "base/text.hpp"
#include "judge/function/json_values.hpp"

namespace gridmax::judge::function {
namespace {

std::int64_t tokens_in(const Json& value) {
  if (value.is_string())
    return std::max<std::int64_t>(value.get_ref<const std::string&>().size(), 1);
  std::int64_t count = value.is_array() ? 0 : 1;
  for (std::size_t at = 0; value.is_array() && at < value.size(); ++at)
    count += tokens_in(value[at]);
  return count;
}

// Python takes True for 1, and so does Programmers.
bool are_alike(const Json& expected, const Json& actual, double tolerance) {
  const auto number = [](const Json& one) {
    return one.is_boolean() ? Json(int{one.get<bool>()}) : one;
  };
  const Json one = number(expected);
  const Json other = number(actual);
  if (!one.is_number() || !other.is_number() ||
      (one.is_number_integer() && other.is_number_integer()))
    return one == other;
  const auto exact = [](const Json& it) {
    return it.is_number_float() ? it.get<long double>()
                                : static_cast<long double>(it.get<std::int64_t>());
  };
  const long double right = exact(one);
  const long double scale = right == std::floor(right) ? 1 : std::max(std::abs(right), 1.0L);
  return std::abs(exact(other) - right) <= tolerance * scale;
}

void add_lengths(const Json& value, std::string& lengths) {
  if (!value.is_array()) return;
  lengths += formatted("{} ", value.size());
  for (const Json& item : value) add_lengths(item, lengths);
}

void sort_items(Json& value) {
  if (value.is_array()) std::sort(value.begin(), value.end());
}

Json with_groups_sorted(Json groups) {
  for (Json& group : groups) sort_items(group);
  sort_items(groups);
  return groups;
}

}  // namespace

Json value_in(std::string_view text) {
  constexpr int kMostDepth = 32;
  bool is_too_deep = false;
  const auto note_depth = [&](int depth, Json::parse_event_t /*event*/, Json& /*value*/) {
    is_too_deep = is_too_deep || depth > kMostDepth;
    return !is_too_deep;
  };
  Json value = Json::parse(text, note_depth, false);
  return is_too_deep ? Json(Json::value_t::discarded) : std::move(value);
}

std::optional<Json> values_in(std::string_view input) {
  Json values = Json::array();
  for (const std::string_view line : split(input, '\n')) {
    if (trimmed(line).empty()) continue;
    values.push_back(value_in(line));
    if (values.back().is_discarded()) return std::nullopt;
  }
  return values;
}

std::string spelled(const Json& value) {
  return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::optional<Difference> first_difference(const Json& one, const Json& other, double tolerance) {
  if (!one.is_array() || !other.is_array()) {
    return are_alike(one, other, tolerance) ? std::nullopt
                                            : std::optional(Difference{"", &one, &other});
  }
  for (std::size_t at = 0; at < std::max(one.size(), other.size()); ++at) {
    const Json* left = at < one.size() ? &one[at] : nullptr;
    const Json* right = at < other.size() ? &other[at] : nullptr;
    auto found = left != nullptr && right != nullptr ? first_difference(*left, *right, tolerance)
                                                     : Difference{"", left, right};
    if (found) return Difference{formatted("[{}]{}", at, found->path), found->one, found->other};
  }
  return std::nullopt;
}

std::optional<Arguments> arguments_in(std::string_view input) {
  const std::optional<Json> values = values_in(input);
  if (!values) return std::nullopt;
  Arguments arguments{"", values->size(), tokens_in(*values)};
  for (const Json& value : *values) arguments.text += spelled(value) + '\n';
  return arguments;
}

std::optional<WrongItem> compare_values(std::string_view expected, std::string_view actual,
                                        double tolerance, bool is_in_any_order) {
  if (trimmed(expected) == trimmed(actual)) return std::nullopt;
  Json right = value_in(expected);
  Json given = value_in(actual);
  if (right.is_discarded() || given.is_discarded())
    return WrongItem{excerpt(trimmed(expected)), excerpt(trimmed(actual))};
  is_in_any_order = is_in_any_order && right.is_array() && given.is_array();
  if (is_in_any_order) {
    sort_items(right);
    sort_items(given);
  }
  const auto found = first_difference(right, given, tolerance);
  if (!found) return std::nullopt;
  const auto shown = [](const Json* one) {
    return one == nullptr ? ""
                          : excerpt(one->is_string() ? one->get<std::string>() : spelled(*one));
  };
  return WrongItem{shown(found->one), shown(found->other), is_in_any_order ? "" : found->path,
                   is_in_any_order && with_groups_sorted(right) == with_groups_sorted(given)};
}

std::string lengths_in(std::string_view value) {
  std::string lengths;
  if (trimmed(value).starts_with('[')) add_lengths(value_in(value), lengths);
  return lengths;
}

std::string call_of(const Driver& driver, std::string_view input) {
  const auto lines = split(trimmed_right(input), '\n');
  std::vector<std::string> arguments;
  for (std::size_t at = 0; at < lines.size(); ++at)
    arguments.emplace_back(lines[driver.order.size() == lines.size() ? driver.order[at] : at]);
  return formatted("{}({})", driver.function, join(arguments, ", "));
}

}  // namespace gridmax::judge::function

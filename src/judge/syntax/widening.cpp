// An int that overflows must be widened everywhere that its value flows. The flow goes by names.
#include "base/formatted.hpp"
#include "base/select.hpp"
#include "base/text.hpp"
#include "judge/syntax/proposals.hpp"

namespace gridmax::syntax {
namespace {

using Names = std::set<std::string_view>;

constexpr std::string_view kTypedHolders =
    "declaration local_variable_declaration field_declaration parameter_declaration "
    "formal_parameter function_definition method_declaration for_range_loop enhanced_for_statement";

// What a declarator declares, or what an assignment sets.
std::string_view name_in(Node node) {
  while (node && !node.is("identifier field_identifier")) {
    const Node inner = indexed_by(node) ? indexed_by(node) : node.field("declarator name field");
    node = inner || node.parts().empty() ? inner : node.parts().back();
  }
  return node.text();
}

class Widening {
 public:
  explicit Widening(Proposals& out) : out_(out), tree_(out.tree) {
    for (const Node node : out_.nodes) {
      if (node.is(kAssignments)) flow(node.field("right"), name_in(node.field("left")));
      if (node.is("init_declarator variable_declarator")) flow(node.field("value"), name_in(node));
      if (returns_a_value(node))
        flow(node.parts().front(), name_of(node.inside(kFunctions)).text());
      if (node.is(kCalls)) flow_to_parameters(node);
      if (!node.is(kTypedHolders) || ints_in(node).empty() || name_of(node).text() == "main")
        continue;
      for (const std::string_view name : declared_by(node)) holders_.emplace(name, node);
    }
  }

  // From each sum or product that is kept. In C, whose indexes may be wide, from all at once too.
  void propose() {
    Names all;
    for (const Node node : out_.nodes) {
      const Node value = node.field("right value");
      const bool is_kept = node.is(kAssignments) || node.is("init_declarator variable_declarator");
      const std::string_view name = name_in(node.is(kAssignments) ? node.field("left") : node);
      if (!is_kept || !holders_.contains(name)) continue;
      all.insert(name);
      const bool grows = is_among(node.field("operator").text(), "+= *=") ||
                         any(value.descendants(), [](Node one) {
                           return is_among(one.field("operator").text(), "+ *") &&
                                  !one.inside(kSubscripts) && one.field("right").text() != "1";
                         });
      if (grows) widen({name}, value, 0.7);
      if (reads_an_int(value)) widen({name}, value, 0.4);
    }
    for (const auto& [name, holder] : holders_) all.insert(name);
    if (tree_.is_c()) widen(all, {}, 0.8);
  }

 private:
  // By a call that has a wide twin, which the source's own reader may lack.
  [[nodiscard]] bool reads_an_int(Node node) const {
    const std::string_view callee = node.is("method_invocation") ? name_of(node).text() : "";
    return callee == "parseInt" ||
           (callee == "nextInt" && (!contains(tree_.source(), "int nextInt(") ||
                                    contains(tree_.source(), "long nextLong(")));
  }

  // Of the values that make up `node`, and not of its indexes or of most calls' arguments.
  static void add_sources(Node node, Names& names) {
    if (node.is("identifier") || node.is(kSubscripts) || node.is(kMembers)) {
      names.insert(name_in(node));
    } else if (node.is(kCalls) && !is_among(name_of(node).text(), "max min abs")) {
      names.insert(name_of(node).text());
    } else {
      for (const Node part : node.parts()) {
        if (part != node.field("condition")) add_sources(part, names);
      }
    }
  }

  void flow(Node value, std::string_view target) {
    Names sources;
    add_sources(value, sources);
    for (const std::string_view source : sources) targets_.emplace(source, target);
  }

  void flow_to_parameters(Node call) {
    const std::vector<Node> arguments = call.field("arguments").parts();
    for (const Node function : out_.nodes) {
      if (!function.is(kFunctions) || name_of(function).text() != name_of(call).text()) continue;
      const std::vector<Node> parameters = parameters_of(function).parts();
      for (std::size_t at = 0; at < std::min(arguments.size(), parameters.size()); ++at)
        flow(arguments[at], name_in(parameters[at]));
    }
  }

  static std::vector<Node> ints_in(Node holder) {
    return those(holder.field("type").descendants(), [](Node one) {
      return one.text() == "int" && one.is("primitive_type integral_type") &&
             !one.parent().is("sized_type_specifier");
    });
  }

  static Names declared_by(Node holder) {
    if (holder.is(kFunctions)) return {name_of(holder).text()};
    if (!holder.is("declaration local_variable_declaration field_declaration"))
      return {name_in(holder)};
    Names names;
    for (const Node part : holder.parts()) {
      if (part.is("identifier field_identifier") || part.type().ends_with("declarator"))
        names.insert(name_in(part));
    }
    return names;
  }

  // Names that share a declaration share their type.
  [[nodiscard]] Names closure_of(Names names) const {
    for (std::size_t known = 0; std::exchange(known, names.size()) < names.size();) {
      for (const auto& [source, target] : targets_) {
        if (names.contains(source) && holders_.contains(target)) names.insert(target);
      }
      for (const auto& [name, holder] : holders_) {
        if (names.contains(name)) names.merge(declared_by(holder));
      }
    }
    return names;
  }

  // "%d" becomes "%lld" where its argument is now wide.
  void widen_format(Node call, const Names& names, std::vector<int>& edits) {
    const std::vector<Node> arguments = call.field("arguments").parts();
    if (arguments.empty() || !arguments.front().is("string_literal")) return;
    std::string format(arguments.front().text());
    std::size_t next = 1;
    for (std::size_t at = 0; (at = format.find('%', at)) != std::string::npos; ++at) {
      at = format.find_first_not_of("0123456789.-", at + 1);
      if (format[at] == '%' || next == arguments.size()) continue;
      Names sources;
      add_sources(arguments[next++], sources);
      if (format[at] == 'd' && any(sources, [&](auto one) { return names.contains(one); }))
        format.insert(at, "ll");
    }
    if (format != arguments.front().text())
      edits.push_back(out_.edit(arguments.front().range(), format));
  }

  void widen(const Names& seeds, Node value, double weight) {
    const Names names = closure_of(seeds);
    std::vector<int> edits;
    const auto make_long = [&](Node holder) {
      for (const Node type : ints_in(holder))
        edits.push_back(out_.edit(type.range(), tree_.is_java() ? "long" : "long long"));
    };
    for (const auto& [name, holder] : holders_) {
      if (names.contains(name)) make_long(holder);
    }
    for (const Node node : out_.nodes) {
      const Node above = node.parent();
      const auto is_for_a_name = [&] {
        return names.contains(name_in(above.is(kAssignments) ? above.field("left") : above));
      };
      if (node.is("array_creation_expression new_expression") && is_for_a_name()) make_long(node);
      if (reads_an_int(node) && above.field("right value") == node && is_for_a_name()) {
        const bool parses = name_of(node).text() == "parseInt";
        edits.push_back(out_.edit(
            {parses ? node.range().begin : name_of(node).range().begin, name_of(node).range().end},
            parses ? "Long.parseLong" : "nextLong"));
      }
      if (node.is(kCalls) && tree_.is_c() && is_among(name_of(node).text(), "printf scanf"))
        widen_format(node, names, edits);
    }
    if (value.field("operator").text() == "*")
      edits.push_back(out_.edit(value.range(),
                                formatted("1{} * {}", tree_.is_java() ? "L" : "LL", value.text())));
    std::sort(edits.begin(), edits.end());
    edits.erase(std::unique(edits.begin(), edits.end()), edits.end());
    if (edits.size() > 1) out_.propose(std::move(edits), weight, value.line());
  }

  Proposals& out_;
  const Tree& tree_;
  std::multimap<std::string_view, Node> holders_;  // where each int is declared
  std::multimap<std::string_view, std::string_view> targets_;
};

}  // namespace

void propose_widenings(Proposals& proposals) {
  if (proposals.tree.is_typed()) Widening(proposals).propose();
}

}  // namespace gridmax::syntax

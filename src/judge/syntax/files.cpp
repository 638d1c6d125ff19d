// A file that is opened for testing at home, where a judge gives the standard streams.

#include "base/formatted.hpp"
#include "base/select.hpp"
#include "base/text.hpp"
#include "judge/syntax/proposals.hpp"

namespace gridmax::syntax {
namespace {

// What takes the place of a part of the source.
using Replacement = std::optional<std::pair<Node, std::string>>;

bool names_a_file(Node argument) {
  return argument.is("string string_literal") && !contains(argument.text(), "dev/std");
}

bool is_opened_to_write(const std::vector<Node>& arguments) {
  return arguments.size() > 1 && arguments[1].is("string string_literal") &&
         arguments[1].text().find_first_of("wa") != std::string_view::npos;
}

// Such as `ifstream in("a.txt");`.
Replacement for_a_stream(Node declaration) {
  const std::string_view type = declaration.field("type").text();
  const Node declarator = declaration.field("declarator");
  const bool reads = type.ends_with("ifstream");
  if (!(reads || type.ends_with("ofstream")) || !declarator.field("value")) return {};
  const std::string_view name = declarator.field("declarator").text();
  const std::string_view standard = reads ? "cin" : "cout";
  return std::pair(declaration,
                   name == standard ? "" : formatted("auto& {} = std::{};", name, standard));
}

Replacement for_a_java_object(Node creation) {
  const std::string_view type = creation.field("type").text();
  const Node user = creation.parent().parent();
  if (type == "FileReader") return std::pair(creation, "new java.io.InputStreamReader(System.in)");
  if (type == "FileWriter")
    return std::pair(creation, "new java.io.OutputStreamWriter(System.out)");
  if ((type == "FileInputStream" && callee_of(user) != "setIn") ||
      (type == "File" && user.field("type").text() == "Scanner"))
    return std::pair(creation, "System.in");
  return {};
}

// A statement that only redirects a standard stream is better dropped, which is another edit.
Replacement for_a_call(const Tree& tree, Node call) {
  const std::vector<Node> arguments = call.field("arguments").parts();
  if (arguments.empty() || !names_a_file(arguments[0])) return {};
  const std::string_view callee = callee_of(call);
  const bool writes = is_opened_to_write(arguments);
  if (callee == "readFileSync") return std::pair(arguments[0], "0");
  if (callee == "fopen") return std::pair(call, writes ? "stdout" : "stdin");
  if (callee == "freopen" && !call.parent().is("expression_statement"))
    return std::pair(call, std::string(arguments.back().text()));
  if (callee == "open" && tree.is_python() && !contains(call.parent().field("left").text(), "std"))
    return std::pair(arguments[0], writes ? "1" : "0");
  return {};
}

}  // namespace

void propose_standard_streams(Proposals& proposals) {
  constexpr double kWeight = 1.5;
  std::vector<int> edits;
  for (const Node node : proposals.nodes) {
    const Replacement found = node.is("object_creation_expression") ? for_a_java_object(node)
                              : node.is("declaration")              ? for_a_stream(node)
                              : node.is(kCalls) ? for_a_call(proposals.tree, node)
                                                : Replacement();
    if (!found) continue;
    edits.push_back(proposals.edit(found->first.range(), found->second));
    proposals.propose({edits.back()}, kWeight);
  }
  if (edits.size() > 1) proposals.propose(proposals.joined_along_lines(edits), kWeight);
}

}  // namespace gridmax::syntax

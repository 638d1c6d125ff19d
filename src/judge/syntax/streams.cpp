// Slips in reading and printing, where the work between them may be right.

#include "base/formatted.hpp"
#include "base/select.hpp"
#include "judge/syntax/value_types.hpp"

namespace gridmax::syntax {
namespace {

// As the one value of a call that prints, or as one of a stream's.
bool is_printed_alone(Node value) {
  const Node above = value.parent();
  return is_printed(value) &&
         (is_stream_output(above) ||
          (above.parts().size() == 1 && is_among(callee_of(above.parent()), "print println log")));
}

bool is_endless(Node test) {
  return is_among(test.text(), "true True 1") || contains(test.text(), "eof");
}

int decimals_wanted(const judge::Symptom& symptom) {
  const std::size_t point = symptom.expected.find('.');
  return point != std::string::npos && is_digit(symptom.expected.back())
             ? static_cast<int>(symptom.expected.size() - point - 1)
             : 0;
}

class Streams {
 public:
  Streams(Proposals& out, const judge::Symptom& symptom)
      : out_(out), tree_(out.tree), symptom_(symptom), decimals_(decimals_wanted(symptom)) {}

  void propose() {
    for (const Node node : out_.nodes) {
      out_.check_in();
      if (node.is(kCalls)) read_otherwise(node);
      if (node.is(kCalls) || operator_of(node) == ">>") read_more(node);
      if (node.is("string string_literal")) vary_format(node);
      if (node.is("string string_literal template_string")) mend_punctuation(node);
      if (tree_.is_python() && callee_of(node) == "print") print_closely(node);
      if (node.is("while_statement")) stop_reading(node);
      if (is_printed(node) && !joins_text(node)) print_plain_number(node);
      if (is_printed_alone(node)) print_otherwise(node);
      if (tree_.is_java()) write_as_text(node);
      if (!tree_.is_typed() && symptom_.actual.empty()) print_result(node);
    }
    for (const Gap& gap : out_.gaps) {
      if (tree_.is_java() && symptom_.actual.empty()) send_output(gap);
      if (tree_.is_c()) set_precision(gap);
    }
    if (alike_.size() > 1) out_.propose(alike_, 1.6);
  }

 private:
  // Each hides the mending of the others, so they are tried together too.
  void replace_alike(Node node, std::string text) {
    alike_.push_back(out_.edit(node.range(), std::move(text)));
    out_.propose({alike_.back()}, 1.2);
  }

  // A prompt is output too. And what follows a number on its line is no next line.
  void read_otherwise(Node call) {
    const std::vector<Node> arguments = call.field("arguments").parts();
    const std::string_view callee = callee_of(call);
    if (callee == "input" && tree_.is_python() && !arguments.empty() &&
        !makes_a_call(call.field("arguments")))
      replace_alike(call.field("arguments"), "()");
    for (const Node target : callee == "scanf" ? arguments : std::vector<Node>{}) {
      const Variable* variable = out_.variables.used_by(target);
      if (variable != nullptr && variable->kind == kWhole)
        replace_alike(target, formatted("&{}", target.text()));
    }
    if (callee == "nextLine" && contains(tree_.source(), "nextInt"))
      out_.replace(name_of(call), "next", 1.2);
    if (callee == "getline" && arguments.size() == 2 && arguments[0].text().ends_with("cin"))
      out_.replace(arguments[0], formatted("{} >> std::ws", arguments[0].text()), 1.2);
  }

  // It takes the first word of a line, or the first line of a text.
  void read_more(Node reading) {
    constexpr double kWeight = 0.7;
    const std::string_view text = reading.text();
    const Node loop = reading.inside(kLoops);
    if (loop && (tree_.is_python() || !is_endless(condition_of(loop)))) return;
    if (tree_.is_python() && is_among(text, "input() sys.stdin.readline()")) {
      out_.replace(reading,
                   contains(tree_.source(), "import sys") ? "sys.stdin.read()" : "open(0).read()",
                   kWeight);
    } else if (tree_.is_java() && callee_of(reading) == "next") {
      out_.replace(name_of(reading), "nextLine", kWeight);
    } else if (callee_of(reading) == "scanf" && contains(text, "\"%s\"")) {
      out_.replace(reading, replaced(std::string(text), "%s", " %[^\\n]"), kWeight);
    } else if (const Variable* word = out_.variables.used_by(reading.field("right"));
               word != nullptr && word->kind.ends_with("string") &&
               reading.field("left").text().ends_with("cin")) {
      out_.replace(
          reading,
          formatted("getline({} >> std::ws, {})", reading.field("left").text(), word->name),
          kWeight);
    }
  }

  // A loop reads on past the input's end, or answers the line that closes it.
  void stop_reading(Node loop) {
    const Node test = condition_of(loop);
    if (callee_of(test) == "scanf") out_.replace(test, formatted("{} > 0", test.text()), 2);
    const std::vector<Node> body = loop.field("body").parts();
    if (body.empty() || !loop.field("body").is(kBlocks)) return;
    const Node first = body.front();
    if (tree_.is_c() && first.is("expression_statement")) break_after_reading(first, test);
    if (!is_endless(test)) return;
    if (tree_.is_python() && first.is("expression_statement")) catch_the_end(first);
    for (const Variable* one : out_.variables.visible_at(test.range().begin)) {
      if (one->type == "Scanner") out_.replace(test, formatted("{}.hasNext()", one->name), 1.2);
    }
  }

  void break_after_reading(Node statement, Node test) {
    const std::string_view text = statement.text();
    if (!text.starts_with("cin") && !text.starts_with("scanf")) return;
    const std::string_view read = statement.parts().front().text();
    if (is_endless(test)) {
      out_.replace(statement,
                   text.starts_with("cin") ? formatted("if (!({})) break;", read)
                                           : formatted("if ({} < 1) break;", read),
                   1.2);
    } else if (!may_act(test)) {
      out_.replace(statement, formatted("{} if (!({})) break;", text, test.text()), 1.2);
    }
  }

  void catch_the_end(Node statement) {
    const std::string_view text = statement.text();
    const auto indent = indent_of(tree_, statement);
    if (!indent || !(contains(text, "input") || contains(text, "readline"))) return;
    out_.replace(statement,
                 formatted("try: {}{}{}except (EOFError, ValueError): break", text,
                           line_end_of(tree_), *indent),
                 1.2);
  }

  // `write(7)` writes a character, and `a + ' ' + b` adds 32.
  void write_as_text(Node node) {
    const Node above = node.parent();
    if (node.is("character_literal") && (node.text() == "' '" || node.text() == R"('\n')")) {
      Node sum = node;
      while (operator_of(sum.parent()) == "+") sum = sum.parent();
      if (sum != node && !joins_text(sum) &&
          is_among(callee_of(sum.parent().parent()), "print println write append"))
        out_.replace(node, replaced(std::string(node.text()), "'", "\""), 1.6);
    }
    const bool is_number = out_.variables.is_whole(table_of(node)) ||
                           tree_.called_by(node).field("type").text() == "int";
    if (is_number && above.is(kArguments) && above.parts().size() == 1 &&
        callee_of(above.parent()) == "write")
      replace_alike(node, formatted("String.valueOf({})", node.text()));
  }

  void vary_format(Node literal) {
    const std::string text(literal.text());
    if (tree_.is_c() && contains(tree_.source(), "long") &&
        is_among(callee_of(literal.parent().parent()), "printf scanf"))
      out_.replace(literal, replaced(text, "%d", "%lld"), 0.7);
    if (decimals_ == 0) return;
    const std::string wanted = formatted(".{}f", decimals_);
    for (const char* plain : {"%f", "%lf"})
      out_.replace(literal, replaced(text, plain, '%' + wanted), 1.6);
    for (int own = 0; own < 10; ++own)
      out_.replace(literal, replaced(text, formatted(".{}f", own), wanted), 1.6);
  }

  // A sign is lacking at one end of a word, or is one too many: "0" for "0)".
  void mend_punctuation(Node literal) {
    const bool lacks_it = symptom_.expected.size() > symptom_.actual.size();
    const std::string& longer = lacks_it ? symptom_.expected : symptom_.actual;
    const std::string& shorter = lacks_it ? symptom_.actual : symptom_.expected;
    if (shorter.empty() || longer.size() != shorter.size() + 1) return;
    const bool is_last = longer.starts_with(shorter);
    const char sign = is_last ? longer.back() : longer.front();
    if (!(is_last || longer.ends_with(shorter)) || !contains(".,:;!?#()[]", {&sign, 1})) return;
    const std::string text(literal.text());
    const std::size_t first = text.find_first_of("\"'`") + 1;
    for (std::size_t at = first; at < text.size(); ++at) {
      const bool is_at_edge = is_last ? contains(" \\", text.substr(at, 1)) || at + 1 == text.size()
                                      : at == first || text[at - 1] == ' ';
      if (lacks_it ? is_at_edge : text[at] == sign)
        out_.replace(literal,
                     std::string(text).replace(at, lacks_it ? 0 : 1, lacks_it ? 1 : 0, sign), 1.2);
    }
  }

  // The value is right, but a real number prints as "-0" or "3.0".
  void print_plain_number(Node value) {
    if (symptom_.actual == '-' + symptom_.expected && symptom_.expected.starts_with('0'))
      out_.replace(value, formatted("({} + 0)", value.text()), 2);
    if (symptom_.actual == symptom_.expected + ".0")
      out_.replace(value, formatted("{}({})", tree_.is_python() ? "int" : "(long) ", value.text()),
                   2);
  }

  void print_otherwise(Node value) {
    if (joins_text(value) || value.is("char_literal keyword_argument list_splat")) return;
    if (tree_.is_javascript() && symptom_.actual == symptom_.expected + 'n')
      out_.replace(value, formatted("String({})", value.text()), 2);
    if (tree_.is_javascript() && symptom_.actual.starts_with('[')) {
      for (const char* between : {" ", "\\n"})
        out_.replace(value, formatted("{}.join('{}')", as_operand(value), between), 1.6);
    }
    if (tree_.is_typed() && contains(lower_case(symptom_.actual), tree_.is_c() ? "e+" : "e") &&
        is_digit(symptom_.actual.back())) {
      out_.replace(value,
                   formatted("({}) {}", tree_.is_c() ? "long long" : "long", as_operand(value)), 2);
    }
    if (decimals_ == 0 || tree_.is_c()) return;
    out_.replace(value,
                 tree_.is_javascript() ? formatted("{}.toFixed({})", as_operand(value), decimals_)
                 : tree_.is_python()
                     ? formatted("format({}, '.{}f')", value.text(), decimals_)
                     : formatted("String.format(\"%.{}f\", {})", decimals_, value.text()),
                 1.6);
  }

  // Python puts a blank between the values.
  void print_closely(Node call) {
    const std::vector<Node> values = call.field("arguments").parts();
    if (values.size() > 1 && !contains(call.text(), "sep") && !symptom_.actual.empty() &&
        symptom_.expected.starts_with(symptom_.actual))
      out_.replace(values.back(), formatted("{}, sep=''", values.back().text()), 1.6);
  }

  // A stream shows six digits, unless it is told otherwise.
  void set_precision(const Gap& gap) {
    if (decimals_ == 0 || gap.before || name_of(gap.block.parent()).text() != "main" ||
        !contains(tree_.source(), "cout"))
      return;
    out_.propose({out_.insertion(gap, formatted("std::cout << std::fixed; std::cout.precision({});",
                                                decimals_))},
                 1.6);
  }

  // A script calls its function, and drops the answer.
  void print_result(Node call) {
    const Node function = tree_.called_by(call);
    if (call.is(kCalls) && call.parent().is("expression_statement") &&
        call.inside(kFunctions) != function && any(function.descendants(), returns_a_value)) {
      out_.replace(
          call, formatted("{}({})", tree_.is_python() ? "print" : "console.log", call.text()), 2);
    }
  }

  // The answer is still in a writer or a builder when main ends.
  void send_output(const Gap& gap) {
    const Node main = gap.block.inside(kFunctions);
    const bool is_last = !gap.after && gap.block.parent() == main;
    if (name_of(main).text() != "main" || !(is_last || gap.after.is("return_statement"))) return;
    for (const Variable* one : out_.variables.visible_at(gap.before.range().end)) {
      if (is_among(one->type, "BufferedWriter PrintWriter"))
        out_.propose({out_.insertion(gap, formatted("{}.flush();", one->name))}, 2);
      if (is_among(one->type, "StringBuilder StringBuffer"))
        out_.propose({out_.insertion(gap, formatted("System.out.print({});", one->name))}, 1.8);
    }
  }

  Proposals& out_;
  const Tree& tree_;
  const judge::Symptom& symptom_;
  int decimals_;
  std::vector<int> alike_;
};

}  // namespace

void propose_stream_edits(Proposals& proposals, const judge::Symptom& symptom) {
  Streams(proposals, symptom).propose();
}

}  // namespace gridmax::syntax

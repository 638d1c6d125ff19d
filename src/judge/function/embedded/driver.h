// Calls a C++ function with the values on standard input. See driver.hpp.
#include <cstdio>
#include <string>
#include <tuple>
#include <vector>

namespace gridmax_ {

inline const char* skip(const char*& at) {
  while (*at == ' ' || *at == '\t' || *at == ',') ++at;
  return at;
}

inline void read(const char*& at, std::string& text) {
  for (skip(at), ++at; *at != 0 && *at != '"'; ++at) {
    const bool is_escaped = *at == '\\' && ++at != nullptr;
    text += !is_escaped ? *at : *at == 'n' ? '\n' : *at == 't' ? '\t' : *at;
  }
  if (*at != 0) ++at;
}

inline void read(const char*& at, char& letter) {
  std::string text;
  read(at, text);
  letter = text[0];
}

template <class Number>
void read(const char*& at, Number& number) {
  std::string word;
  for (skip(at); *at != 0 && *at != ',' && *at != ']' && *at != ' '; ++at) word += *at;
  if (word == "true" || word == "false") word = word == "true" ? "1" : "0";
  number = std::is_floating_point<Number>() ? Number(std::stod(word)) : Number(std::stoll(word));
}

template <class Item>
void read(const char*& at, std::vector<Item>& items) {
  for (skip(at), ++at; *skip(at) != 0 && *at != ']';) {
    Item item{};
    read(at, item);
    items.push_back(std::move(item));
  }
  if (*at != 0) ++at;
  items.shrink_to_fit();
}

inline void write(const std::string& text, std::string& out) {
  out += '"';
  for (const unsigned char letter : text) {
    std::string code(8, 0);
    code.resize(std::snprintf(code.data(), code.size(), "\\u%04x", letter));
    if (letter == '"' || letter == '\\') out += '\\';
    out += letter < ' ' ? code : std::string(1, letter);
  }
  out += '"';
}

inline void write(char letter, std::string& out) { write(std::string(1, letter), out); }
inline void write(bool truth, std::string& out) { out += truth ? "true" : "false"; }

template <class Number>
void write(const Number& number, std::string& out) {
  std::string real(32, 0);
  real.resize(std::snprintf(real.data(), real.size(), "%.15g", static_cast<double>(number)));
  out += std::is_floating_point<Number>() ? real : std::to_string(number);
}

template <class Item>
void write(const std::vector<Item>& items, std::string& out) {
  out += '[';
  for (std::size_t at = 0; at < items.size(); ++at) {
    if (at > 0) out += ',';
    write(static_cast<const Item&>(items[at]), out);
  }
  out += ']';
}

template <class... Parameters, class Call>
void drive_call(const Call& call, const std::vector<std::size_t>& order) {
  std::vector<std::string> lines(1);
  for (int letter = 0; (letter = std::getchar()) != EOF;)
    letter == '\n' ? static_cast<void>(lines.emplace_back()) : lines.back().push_back(letter);
  std::tuple<std::decay_t<Parameters>...> values;
  std::size_t next = 0;
  const auto read_next = [&](auto& value) {
    const char* at = lines.at(order.at(next++)).c_str();
    read(at, value);
  };
  std::apply([&](auto&... each) { (read_next(each), ...); }, values);
  std::string out;
  write(std::apply([&](auto&... each) { return call(std::forward<Parameters>(each)...); }, values),
        out);
  std::printf("\035%s\035", out.c_str());
}

template <class Result, class... Parameters>
void drive(Result (*function)(Parameters...), const std::vector<std::size_t>& order) {
  drive_call<Parameters...>(function, order);
}

// It may hold arrays that are too large for the stack.
template <class Result, class Class, class... Parameters>
void drive(Result (Class::*method)(Parameters...), const std::vector<std::size_t>& order) {
  static Class solution{};
  drive_call<Parameters...>(
      [&](Parameters... each) { return (solution.*method)(std::forward<Parameters>(each)...); },
      order);
}

}  // namespace gridmax_

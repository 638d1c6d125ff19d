// Goes before an instrumented C or C++ solution. It includes nothing, since any header could
// declare a name that the solution uses. tracer.c has the rest.

int gridmax_step(int probe);
int gridmax_after(int probe);
int gridmax_end(int was_on);
int gridmax_test(int probe, int holds);
char gridmax_enter(void);
void gridmax_leave(const char* frame);
int gridmax_open(void);
int gridmax_close(void);
int gridmax_put(const char* text);
// The first parameter is there because C's `...` must follow one.
int gridmax_put_whole(int unused, long long value);
int gridmax_put_unsigned(int unused, unsigned long long value);
int gridmax_put_real(int unused, double value);
int gridmax_put_char(int unused, char value);
int gridmax_put_text(int unused, const char* text);
int gridmax_put_other(int unused, ...);

#ifndef __cplusplus

// clang-format off
#define gridmax_show(value) \
  (gridmax_open(), _Generic((value), \
     _Bool: gridmax_put_whole, short: gridmax_put_whole, int: gridmax_put_whole, \
     long: gridmax_put_whole, long long: gridmax_put_whole, unsigned: gridmax_put_unsigned, \
     unsigned long: gridmax_put_unsigned, unsigned long long: gridmax_put_unsigned, \
     float: gridmax_put_real, double: gridmax_put_real, char: gridmax_put_char, \
     char*: gridmax_put_text, const char*: gridmax_put_text, \
     default: gridmax_put_other)(0, value), gridmax_close())
// clang-format on

#else

// Of the overloads that suit a value, the one of the highest rank is chosen.
template <int kRank>
struct GridmaxRank : GridmaxRank<kRank - 1> {};
template <>
struct GridmaxRank<0> {};

inline int gridmax_plain(bool value) { return gridmax_put(value ? "true" : "false"); }
inline int gridmax_plain(char value) { return gridmax_put_char(0, value); }
inline int gridmax_plain(int value) { return gridmax_put_whole(0, value); }
inline int gridmax_plain(long value) { return gridmax_put_whole(0, value); }
inline int gridmax_plain(long long value) { return gridmax_put_whole(0, value); }
inline int gridmax_plain(unsigned value) { return gridmax_put_unsigned(0, value); }
inline int gridmax_plain(unsigned long value) { return gridmax_put_unsigned(0, value); }
inline int gridmax_plain(unsigned long long value) { return gridmax_put_unsigned(0, value); }
inline int gridmax_plain(double value) { return gridmax_put_real(0, value); }
inline int gridmax_plain(const char* text) { return gridmax_put_text(0, text); }
int gridmax_plain(const void* pointer) = delete;

template <class Value>
int gridmax_spell(const Value& /*value*/, GridmaxRank<0> /*rank*/) {
  return gridmax_put("?");
}

template <class Items>
int gridmax_spell_all(const Items& items) {
  const char* before = "";
  gridmax_put("[");
  for (const auto& item : items) {
    if (!gridmax_put(before) || !gridmax_spell(item, GridmaxRank<3>())) return 0;
    before = ", ";
  }
  return gridmax_put("]");
}

template <class Items>
auto gridmax_spell(const Items& items, GridmaxRank<1> /*rank*/) -> decltype(items.begin(), 0) {
  return gridmax_spell_all(items);
}

template <class Item, unsigned long long kSize>
// NOLINTNEXTLINE(modernize-avoid-c-arrays): solutions have them
int gridmax_spell(const Item (&items)[kSize], GridmaxRank<1> /*rank*/) {
  return gridmax_spell_all(items);
}

// A stack or a queue keeps its items in the protected member `c`.
template <class Adaptor, class = typename Adaptor::container_type>
int gridmax_spell(const Adaptor& adaptor, GridmaxRank<1> /*rank*/) {
  struct Opened : Adaptor {
    static int spell(const Adaptor& one) { return gridmax_spell_all(one.*&Opened::c); }
  };
  return Opened::spell(adaptor);
}

template <class Pair>
auto gridmax_spell(const Pair& pair, GridmaxRank<2> /*rank*/)
    -> decltype(typename Pair::first_type(pair.first), 0) {
  return gridmax_put("(") && gridmax_spell(pair.first, GridmaxRank<3>()) && gridmax_put(", ") &&
         gridmax_spell(pair.second, GridmaxRank<3>()) && gridmax_put(")");
}

template <class Text>
auto gridmax_spell(const Text& text, GridmaxRank<2> /*rank*/)
    -> decltype(gridmax_plain(text.c_str())) {
  return gridmax_plain(text.c_str());
}

template <class Value>
auto gridmax_spell(const Value& value, GridmaxRank<3> /*rank*/) -> decltype(gridmax_plain(value)) {
  return gridmax_plain(value);
}

template <class Value>
int gridmax_show(const Value& value) {
  return gridmax_open(), gridmax_spell(value, GridmaxRank<3>()), gridmax_close();
}

// No template takes an array of variable length.
inline int gridmax_show(...) { return gridmax_open(), gridmax_put("?"), gridmax_close(); }

#endif

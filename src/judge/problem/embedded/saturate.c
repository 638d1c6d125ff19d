// Under -ftrapv, GCC calls these for signed arithmetic, and its own would abort on an overflow.
// These say so, and give the type's nearest value. The file is both C and C++.

#include <limits.h>
#include <stdio.h>

static int overflowed(int has) {
  static int has_said;
  if (has && !has_said) has_said = fputs("@gridmax saturated\n", stderr) >= 0;
  return has;
}

#ifdef __cplusplus
extern "C" {
#endif

#define SATURATE(Type, size, least, most)                                                      \
  Type __addv##size##3(Type a, Type b) {                                                       \
    Type c;                                                                                    \
    return !overflowed(__builtin_add_overflow(a, b, &c)) ? c : a < 0 ? (least) : (most);       \
  }                                                                                            \
  Type __subv##size##3(Type a, Type b) {                                                       \
    Type c;                                                                                    \
    return !overflowed(__builtin_sub_overflow(a, b, &c)) ? c : a < 0 ? (least) : (most);       \
  }                                                                                            \
  Type __mulv##size##3(Type a, Type b) {                                                       \
    Type c;                                                                                    \
    return !overflowed(__builtin_mul_overflow(a, b, &c)) ? c : (a ^ b) < 0 ? (least) : (most); \
  }                                                                                            \
  Type __negv##size##2(Type a) { return __subv##size##3(0, a); }

SATURATE(int, si, INT_MIN, INT_MAX)
SATURATE(long long, di, LLONG_MIN, LLONG_MAX)

#ifdef __cplusplus
}
#endif

// Under -ftrapv, GCC calls these for signed arithmetic. Its own abort on an overflow. These give
// the type's nearest value, so an answer changes only if it depends on one. It is both C and C++.

#include <limits.h>

#ifdef __cplusplus
extern "C" {
#endif

#define SATURATE(Type, size, least, most)                                               \
  Type __addv##size##3(Type a, Type b) {                                                \
    Type sum;                                                                           \
    return !__builtin_add_overflow(a, b, &sum) ? sum : a < 0 ? least : most;            \
  }                                                                                     \
  Type __subv##size##3(Type a, Type b) {                                                \
    Type gap;                                                                           \
    return !__builtin_sub_overflow(a, b, &gap) ? gap : a < 0 ? least : most;            \
  }                                                                                     \
  Type __mulv##size##3(Type a, Type b) {                                                \
    Type times;                                                                         \
    return !__builtin_mul_overflow(a, b, &times) ? times : (a ^ b) < 0 ? least : most;  \
  }                                                                                     \
  Type __negv##size##2(Type a) { return __subv##size##3(0, a); }

SATURATE(int, si, INT_MIN, INT_MAX)
SATURATE(long long, di, LLONG_MIN, LLONG_MAX)

#ifdef __cplusplus
}
#endif

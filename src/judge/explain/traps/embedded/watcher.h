// Goes before a watched C or C++ solution. It includes nothing, since any header could declare a
// name that the solution uses. watcher.c has the rest.
long long gridmax_divide_whole(int watch, const char* sign, long long a, long long b);
long double gridmax_whole(int watch, long double value);
double gridmax_real(int watch, const char* sign, long double a, long double b);
void* gridmax_unset(int watch, void* memory, __SIZE_TYPE__ bytes);

// Class 1 is that of the whole numbers.
#define gridmax_quotient(watch, sign, a, b)                                 \
  (__builtin_classify_type((a) / (b)) == 1                                  \
       ? (__typeof__((a) / (b)))gridmax_divide_whole(watch, sign, (a), (b)) \
       : (a) / (b))
#define gridmax_remainder(watch, sign, a, b) \
  ((__typeof__((a) % (b)))gridmax_divide_whole(watch, sign, (a), (b)))

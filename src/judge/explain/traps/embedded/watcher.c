// Tells when a solution falls into a trap, or undoes it. See watched_traps.cpp.
// It is built as the solution's language.
#include <math.h>
#include <stdio.h>
#include <string.h>

enum { kMostWatches = 1 << 14 };

static int is_undone(int watch) {
  static char undone[kMostWatches];
  char own[16];
  if (undone[0] == 0) {
    FILE* file = fopen(".undone", "r");
    if (!file || !fgets(undone, sizeof undone, file)) undone[0] = ',';
  }
  snprintf(own, sizeof own, ",%d,", watch);
  return strstr(undone, own) != NULL;
}

// Returns whether to undo it.
static int happens(int watch, const char* values) {
  static char told[kMostWatches];
  if (!told[watch]) fprintf(stderr, "\n@trap %d 0\t%s\n", watch, values);
  told[watch] = 1;
  return is_undone(watch);
}

long long gridmax_divide_whole(int watch, const char* sign, long long a, long long b) {
  const long long result = *sign == '%' ? a % b : a / b;
  char values[96];
  if (a % b == 0 || (a < 0) == (b < 0)) return result;
  snprintf(values, sizeof values, "%lld %s %lld\t%lld", a, sign, b, result);
  if (!happens(watch, values)) return result;
  return *sign == '%' ? result + b : result - 1;
}

long double gridmax_whole(int watch, long double value) {
  const long double size = value < 0 ? -value : value;
  const long double above = size < 1e15L ? (long double)(long long)size + 1 : 0;
  char values[96];
  if (above <= size || above - size > 1e-12L * above || above - size > 1e-3L) return value;
  snprintf(values, sizeof values, "%.17g\t%.0f", (double)value,
           (double)(value < 0 ? -above : above));
  return !happens(watch, values) ? value : value < 0 ? -above : above;
}

typedef struct {
  char text[32];
} Numeral;

// MinGW's printf may not know a long double.
static Numeral spelled(long double whole) {
  Numeral numeral;
  if (fabsl(whole) < 9e18L) {
    snprintf(numeral.text, sizeof numeral.text, "%lld", (long long)whole);
  } else {
    snprintf(numeral.text, sizeof numeral.text, "%.17g", (double)whole);
  }
  return numeral;
}

#define WORKED_OUT(a, sign, b) ((sign) == '*' ? (a) * (b) : (sign) == '+' ? (a) + (b) : (a) - (b))

// A long double has more digits, and so shows what a double has lost. The sign of pow is a comma.
double gridmax_real(int watch, const char* sign, long double a, long double b) {
  const double x = (double)a;
  const double y = (double)b;
  const double result = *sign == ',' ? pow(x, y) : WORKED_OUT(x, *sign, y);
  char values[160];
  if (!isfinite(result) || fabs(result) < 9007199254740992.0) return result;
  if (a != floorl(a) || b != floorl(b)) return result;
  if (result == (*sign == ',' ? powl(a, b) : WORKED_OUT(a, *sign, b))) return result;
  snprintf(values, sizeof values, *sign == ',' ? "pow(%s%s %s)\t%s" : "%s %s %s\t%s",
           spelled(a).text, sign, spelled(b).text, spelled(result).text);
  return happens(watch, values) ? nextafter(result, 0) : result;
}

void* gridmax_unset(int watch, void* memory, size_t bytes) {
  if (memory && is_undone(watch)) memset(memory, 0, bytes);
  if (memory && is_undone(-1 - watch)) memset(memory, 0x35, bytes);
  return memory;
}

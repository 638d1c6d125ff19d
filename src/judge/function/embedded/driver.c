// Reads a C function's arguments, and prints what it returns. See driver.hpp and c_driver.cpp.
// A kind is the type of the innermost values: i, l and L for int, long long and long; b, c, d and f
// for bool, char, double and float; and s for a string.
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct GridmaxValue {
  void* place;
  size_t sizes[3];
};

static size_t gridmax_bytes(char kind, int depth) {
  if (depth > 0 || kind == 's') return sizeof(void*);
  if (kind == 'b' || kind == 'c') return 1;
  return kind == 'L' ? sizeof(long) : kind == 'i' || kind == 'f' ? 4 : 8;
}

static char* gridmax_text(char** at) {
  char* const start = ++*at;
  char* end = start;
  for (; **at != 0 && **at != '"'; ++*at) {
    const bool is_escaped = **at == '\\' && ++*at != NULL;
    *end++ = !is_escaped ? **at : **at == 'n' ? '\n' : **at == 't' ? '\t' : **at;
  }
  ++*at;
  return (char*)memcpy(calloc(end - start + 1, 1), start, end - start);
}

static void gridmax_read(char** at, char kind, int depth, void* place, size_t* sizes) {
  *at += strspn(*at, " \t,");
  if (depth > 0) {
    const size_t bytes = gridmax_bytes(kind, depth - 1);
    char* items = (char*)malloc(bytes);
    size_t count = 0;
    for (++*at; *(*at += strspn(*at, " \t,")) != 0 && **at != ']'; ++count) {
      if ((count & (count - 1)) == 0) items = (char*)realloc(items, (2 * count + 1) * bytes);
      gridmax_read(at, kind, depth - 1, items + count * bytes, sizes + 1);
    }
    ++*at;
    *sizes = count;
    *(void**)place = count == 0 ? items : realloc(items, count * bytes);
    return;
  }
  if (kind == 's') *(char**)place = gridmax_text(at);
  if (kind == 'c') *(char*)place = *gridmax_text(at);
  if (kind == 's' || kind == 'c') return;
  const long long whole = **at == 't' ? 1 : strtoll(*at, NULL, 10);
  if (kind == 'i') *(int*)place = (int)whole;
  if (kind == 'l') *(long long*)place = whole;
  if (kind == 'L') *(long*)place = (long)whole;
  if (kind == 'b') *(bool*)place = whole != 0;
  if (kind == 'd') *(double*)place = strtod(*at, NULL);
  if (kind == 'f') *(float*)place = strtof(*at, NULL);
  *at += strcspn(*at, ",] \n");
}

struct GridmaxValue gridmax_argument(int line, char kind, int depth, bool is_contiguous) {
  static char* input;
  static size_t size;
  for (size_t room = 1 << 16; !feof(stdin); room *= 2) {
    input = (char*)realloc(input, room + 1);
    size += fread(input + size, 1, room - size, stdin);
    input[size] = 0;
  }
  char* at = input;
  for (; line > 0; --line) at += strcspn(at, "\n") + 1;
  char* own = strdup(at);  // strings are unescaped where they lie
  at = own;
  struct GridmaxValue value = {malloc(8), {0, 0, 0}};
  gridmax_read(&at, kind, depth, value.place, value.sizes);
  free(own);
  if (!is_contiguous) return value;
  const size_t bytes = value.sizes[1] * gridmax_bytes(kind, depth - 2);
  char* table = (char*)malloc(value.sizes[0] * bytes + 1);
  for (size_t row = 0; row < value.sizes[0]; ++row)
    memcpy(table + row * bytes, (*(void***)value.place)[row], bytes);
  *(void**)value.place = table;
  return value;
}

static void gridmax_quote(const char* text, size_t length) {
  putchar('"');
  for (size_t at = 0; at < length; ++at) {
    const int code = (unsigned char)text[at];
    printf(code < ' ' || code == '"' || code == '\\' ? "\\u%04x" : "%c", code);
  }
  putchar('"');
}

static void gridmax_write(const void* place, char kind, int depth, FILE* lengths) {
  const char* pointer = depth > 0 || kind == 's' ? *(const char* const*)place : "";
  if (!pointer) return (void)printf("null");
  if (depth > 0) {
    int count = 0;
    if (!lengths || fscanf(lengths, "%d", &count) != 1) count = 0;
    putchar('[');
    for (int at = 0; at < count; ++at) {
      if (at > 0) putchar(',');
      gridmax_write(pointer + at * gridmax_bytes(kind, depth - 1), kind, depth - 1, lengths);
    }
    putchar(']');
    return;
  }
  if (kind == 's') gridmax_quote(pointer, strlen(pointer));
  if (kind == 'c') gridmax_quote((const char*)place, 1);
  if (kind == 'i') printf("%d", *(const int*)place);
  if (kind == 'l') printf("%lld", *(const long long*)place);
  if (kind == 'L') printf("%ld", *(const long*)place);
  if (kind == 'b') printf(*(const bool*)place ? "true" : "false");
  if (kind == 'd') printf("%.15g", *(const double*)place);
  if (kind == 'f') printf("%.7g", *(const float*)place);
}

void gridmax_return(const void* place, char kind, int depth) {
  putchar('\035');
  gridmax_write(place, kind, depth, fopen(".lengths", "r"));
  putchar('\035');
}

// How a statement of C or C++ notes its line. See profile.cpp.
extern volatile int gridmax_line;

#ifdef GRIDMAX_RESTORES_LINE
// What a statement does after a call of the solution's own is still that statement's doing.
struct GridmaxMark {
  int outer = gridmax_line;
  explicit GridmaxMark(int line) { gridmax_line = line; }
  ~GridmaxMark() { gridmax_line = outer; }
};
#define GRIDMAX_NAMED(number) gridmax_mark##number
#define GRIDMAX_NUMBERED(number) GRIDMAX_NAMED(number)
#define GRIDMAX_AT(line) GridmaxMark GRIDMAX_NUMBERED(__COUNTER__)(line)
#define GRIDMAX_BODY_AT(line)  \
  if (GRIDMAX_AT(line); false) \
    ;                          \
  else
#else
#define GRIDMAX_AT(line) gridmax_line = line
#define GRIDMAX_BODY_AT(line) \
  if (GRIDMAX_AT(line), 0)    \
    ;                         \
  else
#endif

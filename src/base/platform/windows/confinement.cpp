#include "base/platform/job.hpp"

// A restricted token would also keep a program from reading an interpreter in the user's folders.
bool gridmax::platform::can_confine() { return false; }

// Makes AddressSanitizer go on past each fault that it reports. The file is both C and C++.

#ifdef __cplusplus
extern "C"
#endif
    const char*
    __asan_default_options(void) {       // NOLINT(bugprone-reserved-identifier)
  return "halt_on_error=0:symbolize=0";  // naming the lines takes thirty times the run
}

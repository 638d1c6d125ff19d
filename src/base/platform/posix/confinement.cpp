// Landlock keeps files from being written, made or removed. It has no say over their attributes, or
// on older kernels over signals and sockets, so a seccomp filter refuses those calls outright.

#include "base/platform/posix/confinement.hpp"

#include "base/platform/job.hpp"

#if __has_include(<linux/landlock.h>) && (defined(__x86_64__) || defined(__aarch64__))
#include <fcntl.h>
#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/landlock.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cerrno>
#include <cstddef>
#include <vector>

namespace gridmax::platform {
namespace {

// Newer than some systems' headers.
constexpr std::uint64_t kRefer = 1U << 13;
constexpr std::uint64_t kTruncate = 1U << 14;
constexpr int kFirstWithTruncate = 3;
constexpr std::uint32_t kFchmodat2 = 452;
constexpr std::uint32_t kFirstUnknownCall = 463;  // those from here on set attributes in new ways

long landlock_version() {
  return ::syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION);
}

bool allow(int rules, const char* path, std::uint64_t access) {
  const landlock_path_beneath_attr rule{access, ::open(path, O_PATH | O_CLOEXEC)};
  return ::syscall(SYS_landlock_add_rule, rules, LANDLOCK_RULE_PATH_BENEATH, &rule, 0) == 0;
}

bool restrict_files(const std::string& folder) {
  constexpr std::uint64_t kReading =
      LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR;
  const landlock_ruleset_attr changes{((kRefer - 1) & ~kReading) | kRefer | kTruncate};
  const auto rules =
      static_cast<int>(::syscall(SYS_landlock_create_ruleset, &changes, sizeof changes, 0));
  return rules >= 0 && allow(rules, folder.c_str(), changes.handled_access_fs) &&
         allow(rules, "/dev/null", LANDLOCK_ACCESS_FS_WRITE_FILE | kTruncate) &&
         ::syscall(SYS_landlock_restrict_self, rules, 0) == 0;
}

bool restrict_calls() {
  std::vector<std::uint32_t> refused{SYS_fchmod,          SYS_fchmodat,       kFchmodat2,
                                     SYS_fchown,          SYS_fchownat,       SYS_utimensat,
                                     SYS_setxattr,        SYS_lsetxattr,      SYS_fsetxattr,
                                     SYS_removexattr,     SYS_lremovexattr,   SYS_fremovexattr,
                                     SYS_socket,          SYS_kill,           SYS_pidfd_send_signal,
                                     SYS_rt_sigqueueinfo, SYS_io_uring_setup, SYS_reboot,
                                     SYS_clock_settime,   SYS_settimeofday};
#ifdef __x86_64__
  constexpr std::uint32_t kArchitecture = AUDIT_ARCH_X86_64;
  refused.insert(refused.end(),
                 {SYS_chmod, SYS_chown, SYS_lchown, SYS_utime, SYS_utimes, SYS_futimesat});
#else
  constexpr std::uint32_t kArchitecture = AUDIT_ARCH_AARCH64;
#endif
  const auto load = [](std::uint32_t offset) {
    return sock_filter{BPF_LD | BPF_W | BPF_ABS, 0, 0, offset};
  };
  const auto fail = [](std::uint32_t code) {
    return sock_filter{BPF_RET | BPF_K, 0, 0, SECCOMP_RET_ERRNO | code};
  };
  std::vector<sock_filter> filter{load(offsetof(seccomp_data, arch)),
                                  {BPF_JMP | BPF_JEQ | BPF_K, 1, 0, kArchitecture},
                                  fail(ENOSYS),
                                  load(offsetof(seccomp_data, nr)),
                                  {BPF_JMP | BPF_JGE | BPF_K, 0, 1, kFirstUnknownCall},
                                  fail(ENOSYS)};
  for (const std::uint32_t call : refused)
    filter.insert(filter.end(), {{BPF_JMP | BPF_JEQ | BPF_K, 0, 1, call}, fail(EPERM)});
  filter.push_back({BPF_RET | BPF_K, 0, 0, SECCOMP_RET_ALLOW});
  const sock_fprog program{static_cast<unsigned short>(filter.size()), filter.data()};
  // Without this flag, older kernels slow the program down to guard against speculation.
  return ::syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_SPEC_ALLOW,
                   &program) == 0;
}

}  // namespace

bool can_confine() {
  std::uint32_t action = SECCOMP_RET_ERRNO;
  return landlock_version() >= kFirstWithTruncate &&
         ::syscall(SYS_seccomp, SECCOMP_GET_ACTION_AVAIL, 0, &action) == 0;
}

bool confine_to(const std::string& folder) {
  return ::prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 && restrict_files(folder) &&
         restrict_calls();
}

}  // namespace gridmax::platform
#else
bool gridmax::platform::can_confine() { return false; }
bool gridmax::platform::confine_to(const std::string& /*folder*/) { return false; }
#endif

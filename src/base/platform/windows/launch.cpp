#include "base/platform/windows/launch.hpp"

#include <array>
#include <cerrno>
#include <cwchar>
#include <filesystem>
#include <map>
#include <mutex>
#include <vector>

#include "base/bytes.hpp"
#include "base/formatted.hpp"
#include "base/hash.hpp"
#include "base/platform/input_file.hpp"
#include "base/platform/output_file.hpp"
#include "base/text.hpp"

namespace gridmax::platform {
namespace {

namespace fs = std::filesystem;

// Windows takes the size of a program's stack from its file, so a copy of that is given another.
std::string with_stack(const std::string& program, std::int64_t bytes, const fs::path& copies) {
  static std::mutex mutex;
  const std::lock_guard lock(mutex);
  const fs::path copy =
      copies / formatted("{:x}-{}.exe", hash_bytes(program.data(), program.size()), bytes >> 20);
  if (fs::exists(copy)) return copy.string();
  std::string image = InputFile(program).read_all(1U << 30);
  if (image.size() < sizeof(IMAGE_DOS_HEADER) || !image.starts_with("MZ")) return program;
  const auto start = static_cast<DWORD>(load_word<IMAGE_DOS_HEADER>(image.data()).e_lfanew);
  if (start + sizeof(IMAGE_NT_HEADERS64) > image.size()) return program;
  auto headers = load_word<IMAGE_NT_HEADERS64>(&image[start]);
  if (headers.OptionalHeader.Magic == IMAGE_NT_OPTIONAL_HDR64_MAGIC) {
    headers.OptionalHeader.SizeOfStackReserve = bytes;
    store_word(&image[start], headers);
  } else {  // the old MinGW of Dev-C++, which has 2 GB of addresses in all
    auto narrow = load_word<IMAGE_NT_HEADERS32>(&image[start]);
    narrow.OptionalHeader.SizeOfStackReserve =
        static_cast<DWORD>(std::min<std::int64_t>(bytes, 1 << 28));
    store_word(&image[start], narrow);
  }
  overwrite(copy, image);
  return copy.string();
}

bool is_batch_file(const std::string& program) {
  const std::string extension = lower_case(fs::path(program).extension().string());
  return extension == ".bat" || extension == ".cmd";
}

// cmd runs a batch file, and no quoting keeps it from acting on some characters.
std::wstring command_line(const std::vector<std::string>& command) {
  const bool is_for_cmd = is_batch_file(command.front());
  std::vector<std::string> words;
  for (const std::string& word : command) {
    if (is_for_cmd && word.find_first_of("\"%\r\n") != std::string::npos) {
      throw SystemError(command.front(), kCannotStart, EINVAL);
    }
    const bool is_plain =
        !word.empty() && word.find_first_of(" \t\n\"&|<>^()*?,;=") == std::string::npos;
    words.push_back(is_plain ? word : in_quotes(word));
  }
  const std::string line = join(words, " ");
  return to_utf16(is_for_cmd ? "cmd /d /v:off /s /c \"" + line + '"' : line);
}

std::wstring path_of_cmd() {
  std::wstring folder(MAX_PATH, 0);
  folder.resize(::GetSystemDirectoryW(folder.data(), MAX_PATH));
  return folder + L"\\cmd.exe";
}

// A tool's own folder leads the path, since its DLLs and helpers stand beside it.
std::wstring environment_block(const std::vector<std::string>& changes, const fs::path& tool) {
  const auto is_before = [](const std::wstring& one, const std::wstring& other) {
    return ::CompareStringOrdinal(one.c_str(), -1, other.c_str(), -1, TRUE) == CSTR_LESS_THAN;
  };
  std::map<std::wstring, std::wstring, decltype(is_before)> values(is_before);
  const auto apply = [&](const std::wstring& setting) {
    const std::size_t equals = setting.find(L'=', 1);  // a drive's current folder is named "=C:"
    values.erase(setting.substr(0, equals));
    if (equals != std::wstring::npos)
      values[setting.substr(0, equals)] = setting.substr(equals + 1);
  };
  wchar_t* const ours = ::GetEnvironmentStringsW();
  for (const wchar_t* setting = ours; *setting != 0; setting += std::wcslen(setting) + 1)
    apply(setting);
  ::FreeEnvironmentStringsW(ours);
  for (const std::string& setting : changes) apply(to_utf16(setting));
  values[L"PATH"].insert(0, tool.parent_path().native() + L';');
  std::wstring block;
  for (const auto& [name, value] : values)
    block.append(name).append(1, L'=').append(value).append(1, L'\0');
  return block;
}

/// Lets a child inherit its three streams alone, and not those of a job on another thread.
class StartupInfo {
 public:
  explicit StartupInfo(std::array<HANDLE, 3> streams) : streams_(streams) {
    SIZE_T size = 0;
    ::InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
    storage_.resize(size);
    info_.lpAttributeList = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(storage_.data());
    ::InitializeProcThreadAttributeList(info_.lpAttributeList, 1, 0, &size);
    ::UpdateProcThreadAttribute(info_.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                                streams_.data(), sizeof streams_, nullptr, nullptr);
    for (HANDLE stream : streams)
      ::SetHandleInformation(stream, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    info_.StartupInfo.cb = sizeof info_;
    info_.StartupInfo.dwFlags = STARTF_USESTDHANDLES;
    info_.StartupInfo.hStdInput = streams[0];
    info_.StartupInfo.hStdOutput = streams[1];
    info_.StartupInfo.hStdError = streams[2];
  }
  StartupInfo(const StartupInfo&) = delete;
  StartupInfo& operator=(const StartupInfo&) = delete;
  ~StartupInfo() { ::DeleteProcThreadAttributeList(info_.lpAttributeList); }

  STARTUPINFOW* get() { return &info_.StartupInfo; }

 private:
  std::array<HANDLE, 3> streams_;
  std::vector<std::byte> storage_;
  STARTUPINFOEXW info_{};
};

}  // namespace

std::string in_quotes(std::string_view word) {
  std::string quoted = "\"";
  std::size_t backslashes = 0;  // only those before a quote are doubled
  for (const char letter : word) {
    if (letter == '"') quoted.append(backslashes + 1, '\\');
    backslashes = letter == '\\' ? backslashes + 1 : 0;
    quoted += letter;
  }
  return quoted.append(backslashes, '\\') + '"';
}

Launched launch(const Job& job) {
  const auto check = [&](bool succeeded) {
    if (!succeeded) {
      const int code = last_errno();
      throw SystemError(job.command.front(), kCannotStart, code);
    }
  };
  const auto open_pipe = [&](Handle& reading) {
    constexpr DWORD kPipeBytes = 1 << 20;  // it is emptied only every few milliseconds
    std::array<HANDLE, 2> ends{};
    check(::CreatePipe(ends.data(), &ends[1], nullptr, kPipeBytes) != 0);
    reading.reset(ends[0]);
    return Handle(ends[1]);
  };
  std::vector<std::string> command = job.command;
  const std::string tool = find_program(command.front()).value_or(command.front());
  command.front() = job.copies.empty() ? tool : with_stack(tool, job.caps.stack_bytes, job.copies);

  Launched launched;
  launched.family.reset(::CreateJobObjectW(nullptr, nullptr));
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
  limits.BasicLimitInformation.LimitFlags =
      JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
  check(::SetInformationJobObject(launched.family.get(), JobObjectExtendedLimitInformation, &limits,
                                  sizeof limits) != 0);

  const Handle output = open_pipe(launched.output);
  const Handle errors = open_pipe(launched.errors);
  const Handle input(::CreateFileW(
      to_utf16(job.input.empty() ? "NUL" : job.input).c_str(), GENERIC_READ,
      FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr, OPEN_EXISTING, 0, nullptr));
  check(input.get() != INVALID_HANDLE_VALUE);
  StartupInfo startup({input.get(), output.get(), errors.get()});
  const std::wstring program = is_batch_file(tool) ? path_of_cmd() : to_utf16(command.front());
  std::wstring line = command_line(command);
  std::wstring environment = environment_block(job.environment, tool);
  const std::wstring folder = to_utf16(job.folder);

  // It is held until it is in the job. In a group of its own, it does not hear our Ctrl-C.
  constexpr DWORD kManner = CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP |
                            CREATE_UNICODE_ENVIRONMENT | EXTENDED_STARTUPINFO_PRESENT;
  ::SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);  // inherited: no dialog boxes
  PROCESS_INFORMATION started{};
  // A virus scanner may still hold a new program, and Wine now and then fails to lay one out.
  for (DWORD pause = 10;
       ::CreateProcessW(program.c_str(), line.data(), nullptr, nullptr, TRUE, kManner,
                        environment.data(), folder.empty() ? nullptr : folder.c_str(),
                        startup.get(), &started) == 0;
       pause *= 3) {
    check(pause < 500);
    ::Sleep(pause);
  }
  launched.process.reset(started.hProcess);
  const Handle thread(started.hThread);
  if (::AssignProcessToJobObject(launched.family.get(), started.hProcess) == 0) {
    const int code = last_errno();
    ::TerminateProcess(started.hProcess, 1);
    throw SystemError(job.command.front(), kCannotStart, code);
  }
  ::ResumeThread(started.hThread);
  return launched;
}

}  // namespace gridmax::platform

#include "class/zip.hpp"

#include <minizip/unzip.h>

#include <array>
#include <memory>

#include "base/platform/input_file.hpp"
#include "base/platform/interrupt.hpp"
#include "base/platform/output_file.hpp"
#include "base/refuse.hpp"
#include "base/text.hpp"

namespace gridmax::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMostZipBytes = 512 << 20;
constexpr int kMostZipEntries = 200'000;
constexpr int kMostZipDepth = 32;

/// minizip cannot open a name in Hangul on Windows, so it reads from memory.
struct ZipBytes {
  std::string bytes;
  std::size_t place = 0;

  static ZipBytes& of(void* stream) { return *static_cast<ZipBytes*>(stream); }

  unzFile open() {
    zlib_filefunc64_def calls{};
    calls.opaque = this;
    calls.zopen64_file = [](void* self, const void* /*name*/, int /*mode*/) { return self; };
    calls.zread_file = [](void* /*self*/, void* stream, void* buffer, uLong size) -> uLong {
      ZipBytes& zip = of(stream);
      const std::size_t count = zip.bytes.copy(static_cast<char*>(buffer), size, zip.place);
      zip.place += count;
      return count;
    };
    calls.ztell64_file = [](void* /*self*/, void* stream) -> ZPOS64_T { return of(stream).place; };
    calls.zseek64_file = [](void* /*self*/, void* stream, ZPOS64_T offset, int origin) -> long {
      ZipBytes& zip = of(stream);
      offset += origin == ZLIB_FILEFUNC_SEEK_CUR   ? zip.place
                : origin == ZLIB_FILEFUNC_SEEK_END ? zip.bytes.size()
                                                   : 0;
      if (offset > zip.bytes.size()) return -1;
      zip.place = offset;
      return 0;
    };
    calls.zclose_file = calls.zerror_file = [](void* /*self*/, void* /*stream*/) { return 0; };
    return unzOpen2_64("", &calls);
  }
};

// A name that any system takes as a plain file's. Bytes that are not UTF-8 stay apart, as %B1.
std::string plain_name(std::string_view part) {
  std::string name = replaced(printable(part), "\\x", "%");
  std::replace_if(
      name.begin(), name.end(),
      [](char one) {
        return contains(":*?\"<>|", {&one, 1});
      },
      '_');
  if (name.ends_with('.') || name.ends_with(' ')) name += '_';
  const std::string stem = lower_case(name.substr(0, name.find('.')));
  const bool is_port =
      stem.size() == 4 && (stem.starts_with("com") || stem.starts_with("lpt")) && is_digit(stem[3]);
  return is_port || stem == "con" || stem == "prn" || stem == "aux" || stem == "nul" ? '_' + name
                                                                                     : name;
}

class Unzipping {
 public:
  Unzipping(const fs::path& zip, int most_megabytes)
      : name_(printable(zip.filename().string())),
        bytes_{platform::InputFile(zip.string()).read_all(kMostZipBytes)},
        zip_(bytes_.open(), unzClose),
        most_megabytes_(most_megabytes) {
    if (!zip_) refuse(kDamaged);
  }

  // Every name is looked at before anything is written.
  void into(const fs::path& folder, const std::function<bool(const fs::path&)>& is_wanted) {
    std::int64_t total = 0;
    for_each_entry([&](const fs::path& path, const unz_file_info64& info) {
      if (!path.has_filename() || !is_wanted(path)) return;
      if ((info.flag & 1) != 0)
        refuse(Phrase{"it is locked with a password", "암호가 걸려 있습니다"});
      if ((total += std::min<ZPOS64_T>(info.uncompressed_size, 1ULL << 40)) >> 20 >=
          most_megabytes_)
        refuse(
            worded({"its sources come to more than {0} MB", "소스 파일이 모두 {0} MB를 넘습니다"},
                   most_megabytes_));
    });
    platform::make_folders(folder);
    for_each_entry([&](const fs::path& path, const unz_file_info64& info) {
      fs::path top = path.parent_path();
      while (std::distance(top.begin(), top.end()) > 2) top = top.parent_path();
      if (!top.empty()) platform::make_folders(folder / top);
      if (!path.has_filename() || !is_wanted(path)) return;
      if (fs::exists(folder / path))
        refuse(worded({"it has {0} twice", "{0} 파일이 두 번 들어 있습니다"}, path.string()));
      platform::make_folders((folder / path).parent_path());
      platform::overwrite(folder / path, contents(info.uncompressed_size));
    });
  }

 private:
  static constexpr Phrase kDamaged{"it is damaged, or is no zip",
                                   "손상되었거나 zip 파일이 아닙니다"};

  [[noreturn]] void refuse(const Text& reason) const {
    throw error({"{0} was not opened, since {1}", "{0} 파일을 열지 않았습니다. {1}"}, name_,
                reason);
  }
  [[noreturn]] void refuse(const Phrase& reason) const { refuse(worded(reason)); }

  [[nodiscard]] fs::path path_of(const std::string& name) const {
    const std::string slashed = replaced(name, "\\", "/");
    const auto parts = split(slashed, '/');
    if (slashed.starts_with('/') || parts.front().ends_with(':') ||
        std::count(parts.begin(), parts.end(), "..") > 0)
      refuse(worded({"{0} would be outside its folder", "{0} 경로가 폴더 밖을 가리킵니다"},
                    excerpt(name)));
    if (std::ssize(parts) > kMostZipDepth)
      refuse(worded({"it has folders more than {0} deep", "폴더 깊이가 {0}단계를 넘습니다"},
                    kMostZipDepth));
    fs::path path;
    for (const std::string_view part : parts) {
      if (!part.empty() && part != ".") path /= plain_name(part);
    }
    return path;
  }

  template <class Visit>
  void for_each_entry(const Visit& visit) {
    unz_global_info64 whole{};
    unzGetGlobalInfo64(zip_.get(), &whole);
    if (whole.number_entry > kMostZipEntries)
      refuse(worded({"it has more than {0} files", "파일이 {0}개를 넘습니다"}, kMostZipEntries));
    std::string name(1 << 16, 0);
    for (ZPOS64_T at = 0; at < whole.number_entry; ++at) {
      platform::throw_if_interrupted();
      unz_file_info64 info{};
      if ((at == 0 ? unzGoToFirstFile : unzGoToNextFile)(zip_.get()) != UNZ_OK ||
          unzGetCurrentFileInfo64(zip_.get(), &info, name.data(), name.size(), nullptr, 0, nullptr,
                                  0) != UNZ_OK)
        refuse(kDamaged);
      const std::string own = name.substr(0, info.size_filename);
      const fs::path path = path_of(own);
      const bool is_folder = own.ends_with('/') || own.ends_with('\\');
      if (!path.empty()) visit(is_folder ? path / "" : path, info);
    }
  }

  // No more is read than it says that it has, and that must be all.
  std::string contents(std::size_t size) {
    std::string text(size + 1, 0);
    if (unzOpenCurrentFile(zip_.get()) != UNZ_OK ||
        unzReadCurrentFile(zip_.get(), text.data(), text.size()) != static_cast<int>(size) ||
        unzCloseCurrentFile(zip_.get()) != UNZ_OK)
      refuse(kDamaged);
    text.pop_back();
    return text;
  }

  std::string name_;
  ZipBytes bytes_;
  std::unique_ptr<void, int (*)(unzFile)> zip_;
  int most_megabytes_;
};

}  // namespace

void unzip(const fs::path& zip, const fs::path& folder,
           const std::function<bool(const fs::path&)>& is_wanted, int most_megabytes) {
  Unzipping(zip, most_megabytes).into(folder, is_wanted);
}

}  // namespace gridmax::cli

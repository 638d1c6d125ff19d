#include "host/process/precompiled_headers.hpp"

#include <algorithm>
#include <array>

#include "base/formatted.hpp"
#include "base/platform/output_file.hpp"
#include "base/select.hpp"
#include "base/text.hpp"
#include "host/process/lean_header.hpp"

namespace gridmax::host {
namespace {

namespace fs = std::filesystem;

// GCC takes this in the header's place where it fits the build, and otherwise looks on.
std::string file_of(const HeavyHeader& header) { return formatted("{}.gch", header.name); }

// Each mode's flags need a copy of their own, and the whole library's is large.
std::vector<std::string_view> heavy_headers_in(judge::BuildMode mode) {
  using enum judge::BuildMode;
  if (mode == tool) return {kTestlib};
  if (mode == sanitized) return {"iostream"};
  if (mode == contest || mode == mutant) return {"iostream", kWholeLibrary};
  return {};
}

// An earlier macro or pragma could change what the header means.
std::optional<std::pair<std::string_view, std::string>> first_include(const judge::Source& source) {
  if (!source.companions.empty()) return std::nullopt;
  const auto rest =
      std::string_view(source.text).substr(std::min(source.text.find('#'), source.text.size()));
  const std::string line = replaced(std::string(rest.substr(0, rest.find('\n'))), " ", "");
  for (const std::string_view name : heavy_headers_in(source.mode)) {
    for (const std::string& directive :
         {formatted("#include<{}>", name), formatted("#include\"{}\"", name)}) {
      if (line.starts_with(directive)) return std::pair(name, directive);
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<HeavyHeader> heavy_header_of(
    const judge::Source& source,
    const std::function<std::optional<std::string>(const judge::Source&)>& key_for) {
  if (source.language != judge::SourceLanguage::cpp) return std::nullopt;
  const auto first = first_include(source);
  if (!first && !(is_for_study(source.mode) && includes_iostream_before_macros(source.text)))
    return std::nullopt;
  const auto [name, directive] = first.value_or(std::pair("iostream", "#include<iostream>"));
  const judge::Source alone{.text = directive + '\n',
                            .language = source.language,
                            .include_folders = source.include_folders};
  const auto key = key_for(alone);
  return key ? std::optional(HeavyHeader{name, alone, *key, !first}) : std::nullopt;
}

bool tells_of_a_bad_header(std::string_view errors) {
  constexpr auto kSigns = std::to_array<std::string_view>(
      {"precompiled header", "PCH", "fatal error", "internal compiler error"});
  return any(kSigns, [&](std::string_view sign) { return contains(errors, sign); });
}

Words PrecompiledHeaders::flags_for(const HeavyHeader& header) const {
  const auto folder = cache_.find_in_place(header.key, file_of(header));
  if (!folder) return {};
  if (header.is_forced) return {"-include", (*folder / header.name).string()};
  return {"-iquote", folder->string(), "-I", folder->string()};
}

bool PrecompiledHeaders::is_due_after_build(const HeavyHeader& header) {
  // It costs about what this many would save, so the first problem never waits for it.
  constexpr std::size_t kBuildsWithout = 8;
  const std::string key = "builds without\n" + header.key;
  const std::lock_guard lock(mutex_);
  const auto kept = cache_.find(key);
  const std::size_t count = ((kept ? kept->front().text.size() : 0) + 1) % kBuildsWithout;
  return cache_.keep(key, {{"tally", std::string(count, '|')}}) && count == 0;
}

void PrecompiledHeaders::start_precompiling(const HeavyHeader& header, const platform::Job& job,
                                            const std::string& file) {
  const std::lock_guard lock(mutex_);
  if (started_.contains(header.key)) return;
  started_[header.key] =
      std::async(std::launch::async, &PrecompiledHeaders::precompile, this, header, job, file);
}

void PrecompiledHeaders::precompile(const HeavyHeader& header, platform::Job job,
                                    const std::string& file) {
  const fs::path source = fs::path(job.folder) / "gridmax_header.cpp";
  const fs::path product = fs::path(job.folder) / "gridmax_header.gch";
  platform::overwrite(source, header.source.text);
  Words& command = job.command;
  std::find(command.begin(), command.end(), "-o")[1] = product.filename().string();
  command.insert(command.erase(std::find(command.begin(), command.end(), file)),
                 {"-c", "-x", "c++-header", source.filename().string()});
  if (Slots::Lease(slots_, false)->supervisor.run(job).succeeded())
    cache_.keep_in_place(header.key, file_of(header), product);
  std::error_code ignored;
  fs::remove(product, ignored);
}

}  // namespace gridmax::host

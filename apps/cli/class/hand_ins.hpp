// Which of the files that students hand in are their own sources.
#pragma once

#include <filesystem>

#include "gridmax/judge.hpp"

namespace gridmax::cli {

bool is_zip(const std::filesystem::path& path);

/// By its extension, or by the one before a ".txt" that an editor or a site has added.
std::optional<judge::SourceLanguage> language_handed_in(const std::filesystem::path& path);
/// Its name without those.
std::string student_of(const std::filesystem::path& path);

/// Moodle saves what a student typed beside their files as if it were another student's.
bool is_note_to_a_hand_in(const std::filesystem::path& path);
/// A folder or a file that only tools make, such as node_modules.
bool is_made_by_a_tool(const std::filesystem::path& path);
/// A folder that --report has written.
bool is_old_report(const std::filesystem::path& folder);

/// The files below a folder, but for what tools have made.
std::vector<std::filesystem::path> own_files_under(const std::filesystem::path& folder);

}  // namespace gridmax::cli

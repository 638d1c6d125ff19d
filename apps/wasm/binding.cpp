// The one function that JavaScript calls. A request and its reply are JSON; the board's bytes go
// beside the request, untouched, so that the reader sees what was in the file.

#include <cmath>
#include <cstring>
#include <new>
#include <stdexcept>

#include "base/refuse.hpp"
#include "gridmax/cases.hpp"
#include "gridmax/render.hpp"
#include "replies.hpp"

// Defined in progress.js.
extern "C" void report_progress(double seconds, double best, double positions);

namespace gridmax::wasm {
namespace {

using json::Value;

constexpr std::size_t kSearchBytes = 200'000'000;  // a phone has little to spare
constexpr std::size_t kMostCellsShown = 1'000'000;

const Puzzle& puzzle_of(const Value& request) {
  const std::string name = request.value("puzzle", "");
  if (const Puzzle* puzzle = find_puzzle(name)) return *puzzle;
  throw bad_option("puzzle", name, {"one in the catalog", "목록에 있는 이름"});
}

Settings settings_of(const Value& request) {
  Settings settings;
  for (const Value& pair : request.value("settings", Value::array())) {
    settings.emplace(pair.at(0).get<std::string>(), pair.at(1).get<std::string>());
  }
  return settings;
}

Options options_of(const Value& request) {
  Options options{.top = request.value("top", 0), .threads = 1, .memory_bytes = kSearchBytes};
  if (request.contains("seconds")) options.time_limit = Seconds(request["seconds"].get<double>());
  options.known = parse_moves(request.value("known", ""));
  options.progress = [](const Progress& progress) {
    report_progress(progress.elapsed.count(),
                    progress.best ? static_cast<double>(*progress.best) : NAN,
                    static_cast<double>(progress.positions));
  };
  return options;
}

Recipe recipe_of(const Value& request) {
  Recipe recipe{.pattern = request.value("pattern", "random"),
                .seed = request.value("seed", std::uint64_t{1}),
                .settings = settings_of(request)};
  if (request.contains("size")) recipe.size = parse_size(request["size"].get<std::string>());
  if (request.contains("colours")) recipe.colours = request["colours"].get<int>();
  if (const auto size = recipe.size;
      size && std::int64_t{size->rows} * size->cols > std::int64_t{kMostCellsShown}) {
    throw std::bad_alloc();
  }
  return recipe;
}

Value answer(const Value& request, std::string_view board, Language language) {
  const std::string call = request.at("call");
  if (call == "catalog") {
    Value all = Value::array();
    for (const Puzzle* puzzle : catalog()) all.push_back(describe(*puzzle, language));
    return all;
  }
  const Puzzle& puzzle = puzzle_of(request);
  if (call == "generate") return generate(puzzle, recipe_of(request));

  const std::string_view name = puzzle.about().name;
  const Problem problem{board, settings_of(request)};
  const Play play = parse_moves(request.value("moves", ""));
  if (call == "score")
    return json::of(puzzle.score(problem, play), {.puzzle = name, .searched = false});
  if (call == "solve") {
    const Options options = options_of(request);
    return json::of(puzzle.solve_from(problem, play, options),
                    {.puzzle = name, .ranked = options.top > 0});
  }
  if (call == "picture") {
    Solution best = puzzle.score(problem, play);
    best.optimal = request.value("optimal", false);
    return to_svg(puzzle.draw(problem, best, {.language = language}));
  }
  const Position position = puzzle.position(problem, play);
  if (position.cells.values().size() > kMostCellsShown) throw std::bad_alloc();
  return describe(position, name);
}

Value reply_to(std::string_view text, std::string_view board) {
  constexpr Phrase kTooLarge{
      "the board is too large for a browser; the command-line program takes it",
      "판이 너무 커서 브라우저에서는 열 수 없습니다. 명령줄 프로그램을 쓰세요"};
  Language language = Language::english;
  const auto failure = [&](std::string_view code, const Text& message) {
    return Value{{"error", refusal(code, 0, message, language)}};
  };
  try {
    const Value request = Value::parse(text);
    if (request.value("language", "") == kLanguageCode.korean) language = Language::korean;
    return {{"result", answer(request, board, language)}};
  } catch (const InputError& error) {
    return {{"error", describe(error, language)}};
  } catch (const IllegalMove& error) {
    return {{"error", describe(error, language)}};
  } catch (const std::bad_alloc&) {
    return failure("too_large", worded(kTooLarge));
  } catch (const std::exception& error) {
    return failure("bad_request", verbatim(error.what()));
  }
}

}  // namespace
}  // namespace gridmax::wasm

/// `bytes` holds the request, then the board. The caller frees the reply, which ends with a zero.
extern "C" char* gridmax_call(const char* bytes, std::size_t request_size, std::size_t board_size) {
  const auto reply =
      gridmax::wasm::reply_to({bytes, request_size}, {bytes + request_size, board_size});
  return strdup(gridmax::json::to_line(reply).c_str());
}

#pragma once

#include "gridmax/catalog.hpp"
#include "solve/json/values.hpp"

// The library's types as JSON. web/src/binding/types.ts describes each.
namespace gridmax::wasm {

json::Value describe(const Puzzle& puzzle, Language language);
json::Value describe(const Position& position, std::string_view puzzle);
json::Value refusal(std::string_view code, std::int64_t line, const Text& message,
                    Language language);
json::Value describe(const InputError& error, Language language);
json::Value describe(const IllegalMove& error, Language language);

}  // namespace gridmax::wasm

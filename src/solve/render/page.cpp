#include "solve/render/page.hpp"

#include "base/formatted.hpp"
#include "solve/render/drawing.hpp"

namespace gridmax::render {

std::string element(std::string_view tag, std::string_view text) {
  return text.empty() ? "" : formatted("<{0}>{1}</{0}>\n", tag, escape(text));
}

std::string page(Language language, std::string_view title, std::string_view body,
                 std::string_view style, std::string_view script) {
  constexpr std::string_view kUsualStyle = R"(
body { font: 16px/1.5 system-ui, sans-serif; color: #1b1f24; background: #fff;
  max-width: 60rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere }
h1 { font-size: 1.5rem } h2 { font-size: 1.2rem } h3 { font-size: 1rem; margin: 0 })";
  return formatted(R"(<!DOCTYPE html>
<html lang="{}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
{}<style>{}{}</style>
</head>
<body>
<main>
{}</main>
{}</body>
</html>
)",
                   say(language, kLanguageCode), element("title", title), kUsualStyle, style, body,
                   script.empty() ? "" : formatted("<script>{}</script>\n", script));
}

}  // namespace gridmax::render

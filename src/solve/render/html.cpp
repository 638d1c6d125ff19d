#include "base/formatted.hpp"
#include "gridmax/render.hpp"
#include "solve/render/drawing.hpp"
#include "solve/render/page.hpp"

namespace gridmax {
namespace {

using render::element;

constexpr std::string_view kStyle = R"(
figure { margin: 1rem 0 } figure p { margin: 0 } svg { max-width: 100%; height: auto }
button { font: inherit; padding: .4rem 1.2rem; cursor: pointer } output { margin: 0 1rem }
@media screen { .waiting { display: none } } @media print { nav { display: none } }
)";

// Without it, the page shows every step at once.
constexpr std::string_view kScript = R"(
const steppers = [...document.querySelectorAll('section')].map(section => {
  const steps = [...section.querySelectorAll('figure')];
  const [back, next] = section.querySelectorAll('button');
  let shown = 0;
  const move = by => {
    shown = Math.max(0, Math.min(steps.length - 1, shown + by));
    steps.forEach((step, index) => step.classList.toggle('waiting', index !== shown));
    section.querySelector('output').textContent = (shown + 1) + ' / ' + steps.length;
    back.disabled = shown === 0;
    next.disabled = shown >= steps.length - 1;
  };
  back.onclick = () => move(-1);
  next.onclick = () => move(1);
  section.querySelector('nav').hidden = steps.length < 2;
  move(0);
  return move;
});
addEventListener('keydown', event => {
  const by = {ArrowLeft: -1, ArrowRight: 1}[event.key];
  if (by) steppers.forEach(move => move(by));
});
)";

std::string section_of(const Sequence& sequence, Language language) {
  std::string html = "<section>\n" + element("h2", sequence.heading);
  html += formatted("<nav hidden><button>{}</button><output></output><button>{}</button></nav>\n",
                    say(language, {"Back", "이전"}), say(language, {"Next", "다음"}));
  for (const Panel& panel : sequence.panels) {
    html += "<figure>\n" + element("h3", panel.title);
    html += render::svg_element(render::draw_board(panel, language), panel.title, 2);
    html += "<figcaption>\n";
    for (const std::string& caption : panel.captions) html += element("p", caption);
    html += "</figcaption>\n</figure>\n";
  }
  return html + "</section>\n";
}

}  // namespace

std::string to_html(const Scene& scene) {
  std::string body = element("h1", scene.title);
  for (const Sequence& sequence : scene.sequences) body += section_of(sequence, scene.language);
  for (const auto* legend : {&scene.marks, &scene.legend}) {
    if (legend->empty()) continue;
    const std::string label = say(scene.language, {"Legend", "범례"});
    body += "<div>" + render::svg_element(render::draw_legend(*legend, 640), label, 2) + "</div>\n";
  }
  for (const std::string& note : scene.notes) body += element("p", note);
  return render::page(scene.language, scene.title, body, kStyle, kScript);
}

}  // namespace gridmax

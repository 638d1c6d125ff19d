#include "judge/run/own_runtime.hpp"

#include "base/embedded_files.hpp"
#include "base/formatted.hpp"
#include "base/text.hpp"
#include "judge/run/harness.hpp"

namespace gridmax::judge {

Source with_runtime(Source source, std::size_t start, const OwnRuntime& runtime) {
  const std::string name(runtime.name);
  const auto text_of = [&](const std::string& file) {
    std::string text(embedded_file(formatted("{}/{}", runtime.folder, file)));
    for (const auto& [placeholder, setting] : runtime.settings)
      text = replaced(text, placeholder, setting);
    return text;
  };
  if (source.language == SourceLanguage::java) {
    const std::string file = to_capital(name.front()) + name.substr(1) + ".java";
    source.companions.push_back({file, text_of(file)});
  } else if (is_c_or_cpp(source.language)) {
    source.text.insert(start, text_of(name + ".h") + "#line 1\n");
    source.companions.push_back(
        {name + (source.language == SourceLanguage::c ? ".c" : ".cpp"), text_of(name + ".c")});
  } else if (source.language == SourceLanguage::javascript) {
    source.text.insert(start, text_of(name + ".js"));
  } else {
    source.text.insert(start, python_prelude(text_of(name + ".py")));
  }
  return source;
}

}  // namespace gridmax::judge

# A library of its own, so that gridmax::gridmax needs no parser.
set(markdown "${GRIDMAX_TREE_SITTER_DIR}/@tree-sitter-grammars/tree-sitter-markdown/tree-sitter-markdown")
if(NOT EXISTS "${markdown}")
  message(FATAL_ERROR "The Markdown grammar is missing. Run scripts/run once, or: npm ci --prefix grammars")
endif()
file(GLOB grammars "${markdown}/src/*.c")
if(EMSCRIPTEN)  # elsewhere gridmax::syntax has every tree-sitter-* package
  file(GLOB html "${GRIDMAX_TREE_SITTER_DIR}/tree-sitter-html/src/*.c")
  list(APPEND grammars ${html})
endif()
add_library(gridmax_markup OBJECT ${grammars})
target_compile_options(gridmax_markup PRIVATE -O1 -w)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(gridmax_statement STATIC ${sources})
add_library(gridmax::statement ALIAS gridmax_statement)
set_target_properties(gridmax_statement PROPERTIES EXPORT_NAME statement)
gridmax_configure(gridmax_statement)
gridmax_compile_by_folder(gridmax_statement "^$")
target_compile_options(gridmax_statement PRIVATE $<$<CONFIG:Release>:-Os>)  # it reads a page, once
target_sources(gridmax_statement PRIVATE $<TARGET_OBJECTS:gridmax_markup>)
target_include_directories(gridmax_statement SYSTEM PRIVATE
  "${GRIDMAX_TREE_SITTER_DIR}/tree-sitter/vendor/tree-sitter/lib/include")
target_link_libraries(gridmax_statement PUBLIC gridmax::syntax)
if(NOT EMSCRIPTEN)
  set_target_properties(gridmax_markup gridmax_statement PROPERTIES POSITION_INDEPENDENT_CODE ON)
endif()

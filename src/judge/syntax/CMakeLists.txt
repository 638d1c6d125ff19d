# A library of its own, so that gridmax::gridmax needs no parser.
set(GRIDMAX_TREE_SITTER_DIR "${PROJECT_SOURCE_DIR}/grammars/node_modules" CACHE PATH
    "Where npm has put the packages in grammars/package.json")
set(runtime "${GRIDMAX_TREE_SITTER_DIR}/tree-sitter/vendor/tree-sitter/lib")
if(NOT EXISTS "${runtime}")
  message(FATAL_ERROR "tree-sitter is missing. Run scripts/run once, or: npm ci --prefix grammars")
endif()

file(GLOB grammars "${GRIDMAX_TREE_SITTER_DIR}/tree-sitter-*/src/*.c")
if(EMSCRIPTEN)  # the others are large, and a browser cannot run their languages
  list(FILTER grammars INCLUDE REGEX "tree-sitter-(python|javascript)/src/")
endif()
add_library(gridmax_tree_sitter OBJECT "${runtime}/src/lib.c" ${grammars})
target_include_directories(gridmax_tree_sitter PRIVATE "${runtime}/include" "${runtime}/src")
target_compile_options(gridmax_tree_sitter PRIVATE -O1 -w)  # its tables take long to optimise

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(gridmax_syntax STATIC ${sources})
add_library(gridmax::syntax ALIAS gridmax_syntax)
set_target_properties(gridmax_syntax PROPERTIES EXPORT_NAME syntax)
gridmax_configure(gridmax_syntax)
gridmax_optimise_lightly(gridmax_syntax)
gridmax_compile_by_folder(gridmax_syntax "^$")
target_sources(gridmax_syntax PRIVATE $<TARGET_OBJECTS:gridmax_tree_sitter>)
target_include_directories(gridmax_syntax SYSTEM PRIVATE "${runtime}/include")
target_link_libraries(gridmax_syntax PUBLIC gridmax)
if(EMSCRIPTEN)
  target_compile_definitions(gridmax_syntax PRIVATE GRIDMAX_SCRIPT_GRAMMARS_ONLY)
else()
  set_target_properties(gridmax_tree_sitter gridmax_syntax PROPERTIES POSITION_INDEPENDENT_CODE ON)
endif()

# Compiler settings. They go on gridmax's own targets only, never on a parent project's.

if(PROJECT_IS_TOP_LEVEL)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
  endif()
endif()

function(gridmax_configure target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF)
  target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}/src")
  target_link_libraries(${target} PRIVATE $<BUILD_INTERFACE:gridmax_headers>)
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wpedantic
    $<$<NOT:$<BOOL:${MINGW}>>:-ffunction-sections -fdata-sections>
    # GCC 12 reports overlaps that cannot happen in std::string's operator+.
    $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>
    # It takes a file that is compiled with its folder for a header.
    $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>
    $<$<BOOL:${GRIDMAX_STRICT}>:-Werror>)
  if(MINGW)  # GCC spills vectors as if the stack were aligned for them, and it is not (bug 54412)
    target_compile_options(${target} PRIVATE -Wa,-muse-unaligned-vector-move)
  endif()
  if(EMSCRIPTEN)
    target_compile_options(${target} PRIVATE -fexceptions)
    target_link_options(${target} PRIVATE -fexceptions)
  endif()
  if(GRIDMAX_SANITIZE)
    target_compile_definitions(${target} PRIVATE _GLIBCXX_ASSERTIONS)
    target_compile_options(${target} PRIVATE
      -fsanitize=${GRIDMAX_SANITIZE} -fno-sanitize-recover=all)
    target_link_options(${target} PRIVATE -fsanitize=${GRIDMAX_SANITIZE})
  endif()
endfunction()

# The judge mostly waits for other programs, and takes twice as long to build with all of -O3.
function(gridmax_optimise_lightly target)
  if(NOT EMSCRIPTEN)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1> $<$<CONFIG:Sanitized>:-O0>)
  else()
    target_compile_options(${target} PRIVATE -Os)
  endif()
endfunction()

# For a target of many units, each of which would read these again.
function(gridmax_precompile_usual_headers target)
  target_precompile_headers(${target} PRIVATE <algorithm> <array> <atomic> <chrono> <filesystem>
    <functional> <map> <memory> <mutex> <optional> <set> <span> <string> <variant> <vector>)
endfunction()

# Some systems, such as Fedora, leave out static libraries. ARGN are those that TARGET links.
function(gridmax_link_statically target)
  if(NOT GRIDMAX_STATIC OR GRIDMAX_SANITIZE)
    return()
  endif()
  include(CheckCXXSourceCompiles)
  set(CMAKE_REQUIRED_LINK_OPTIONS -static)
  set(CMAKE_REQUIRED_LIBRARIES ${ARGN})
  check_cxx_source_compiles("#include <string>\nint main(int, char** words) { return std::stoi(*words); }"
                            GRIDMAX_CAN_LINK_STATICALLY)
  if(GRIDMAX_CAN_LINK_STATICALLY)
    target_link_options(${target} PRIVATE -static LINKER:--gc-sections)
  endif()
endfunction()

# Most of a file's compile time goes on standard headers, so each folder is compiled as one unit.
# Names that are private to a file must then differ within its folder. Files that match `apart`,
# and those that Highway includes again, are compiled alone.
function(gridmax_compile_by_folder target apart)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  list(FILTER sources INCLUDE REGEX "\\.cpp$")
  foreach(source ${sources})
    file(STRINGS "${source}" is_kernel REGEX "foreach_target")
    if(NOT is_kernel AND NOT source MATCHES "${apart}")
      cmake_path(GET source PARENT_PATH folder)
      cmake_path(GET folder FILENAME folder)
      set_source_files_properties("${source}" PROPERTIES UNITY_GROUP "${folder}")
    endif()
  endforeach()
endfunction()

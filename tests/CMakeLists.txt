find_package(GTest REQUIRED)
find_program(GRIDMAX_PYTEST NAMES pytest-3 pytest REQUIRED)

function(gridmax_test_program name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${ARGN})
  add_executable(${name} ${sources})
  gridmax_configure(${name})
  gridmax_compile_by_folder(${name} "^$")
  target_include_directories(${name} PRIVATE .)
  target_compile_definitions(${name} PRIVATE GRIDMAX_ROOT="${PROJECT_SOURCE_DIR}")
  # The time goes into compiling the tests, not into running their own code.
  target_compile_options(${name} PRIVATE -O0)
  target_precompile_headers(${name} PRIVATE <gmock/gmock.h>)
  target_link_libraries(${name} PRIVATE gridmax::problems GTest::gmock GTest::gtest_main)
endfunction()

gridmax_test_program(library_tests core/*.cpp reader/*.cpp puzzles/*.cpp render/*.cpp judge/*.cpp
                     format/*.cpp search/*.cpp api/*.cpp)
gridmax_test_program(threaded_tests threaded/*.cpp)

if(GRIDMAX_SANITIZE MATCHES fuzzer)
  add_subdirectory(fuzz)
endif()

set(shards 4)
if(GRIDMAX_SANITIZE)
  # It composes words of millions of letters, which takes over five minutes under a sanitizer.
  set(filter --gtest_filter=-Problems.AValidatorWithNoBoundIsNoLimit)
endif()
foreach(shard RANGE 1 ${shards})
  math(EXPR index "${shard} - 1")
  add_test(NAME library.${shard} COMMAND library_tests --gtest_brief=1 ${filter})
  set_tests_properties(library.${shard} PROPERTIES
    ENVIRONMENT "GTEST_TOTAL_SHARDS=${shards};GTEST_SHARD_INDEX=${index}")
endforeach()
add_test(NAME threaded COMMAND threaded_tests --gtest_brief=1)

if(GRIDMAX_PROGRAM AND NOT CMAKE_CROSSCOMPILING)
  file(GLOB scripts CONFIGURE_DEPENDS cli/test_*.py)
  foreach(script ${scripts})
    string(REGEX REPLACE ".*/test_(.*)\\.py" "cli.\\1" name "${script}")
    add_test(NAME ${name} COMMAND "${GRIDMAX_PYTEST}" -q --tb=short -p no:cacheprovider "${script}")
    set_property(TEST ${name} PROPERTY ENVIRONMENT PYTHONDONTWRITEBYTECODE=1
      "XDG_CACHE_HOME=${CMAKE_CURRENT_BINARY_DIR}/cache"
      "GRIDMAX=$<TARGET_FILE:gridmax_program>" "GRIDMAX_SANITIZE=${GRIDMAX_SANITIZE}")
  endforeach()
  # The longest start first. The manual's examples have only the usual time for their study.
  set_property(TEST cli.study cli.traps cli.why cli.judge_mistakes PROPERTY COST 100)
  set_property(TEST cli.docs PROPERTY RUN_SERIAL ON)
endif()

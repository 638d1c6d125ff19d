cmake_minimum_required(VERSION 3.21)
project(best_play LANGUAGES CXX)

set(GRIDMAX_REPOSITORY "" CACHE STRING "A git URL to fetch gridmax from, if it is not installed")
set(GRIDMAX_REVISION main CACHE STRING "The revision to fetch")

if(GRIDMAX_REPOSITORY)
  include(FetchContent)
  FetchContent_Declare(gridmax GIT_REPOSITORY "${GRIDMAX_REPOSITORY}" GIT_TAG "${GRIDMAX_REVISION}")
  FetchContent_MakeAvailable(gridmax)
else()
  find_package(gridmax REQUIRED)
endif()

add_executable(best_play best_play.cpp)
target_link_libraries(best_play PRIVATE gridmax::gridmax)

if(TARGET gridmax::problems)  # a subproject has it only with GRIDMAX_PROGRAM
  add_executable(why_wrong why_wrong.cpp)
  target_link_libraries(why_wrong PRIVATE gridmax::problems)
endif()

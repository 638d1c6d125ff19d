if(NOT EMSCRIPTEN)
  find_package(Threads REQUIRED)
endif()

# Lets TARGET include a library that is used as headers only.
function(gridmax_use_headers target scope header)
  cmake_path(GET header PARENT_PATH library)
  string(TOUPPER "GRIDMAX_${library}_INCLUDE_DIR" folder)
  find_path(${folder} ${header} PATHS /usr/include /usr/local/include CMAKE_FIND_ROOT_PATH_BOTH
            REQUIRED DOC "Where ${header} is")
  if(CMAKE_CROSSCOMPILING)  # the rest of that folder is for the host, and must stay out of sight
    file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/headers")
    file(CREATE_LINK "${${folder}}/${library}" "${PROJECT_BINARY_DIR}/headers/${library}" SYMBOLIC)
    target_include_directories(${target} SYSTEM ${scope} "${PROJECT_BINARY_DIR}/headers")
  else()
    target_include_directories(${target} SYSTEM ${scope} "${${folder}}")
  endif()
endfunction()

# A program that links gridmax needs none of these.
add_library(gridmax_headers INTERFACE)
foreach(header fmt/core.h hwy/highway.h nlohmann/json.hpp)
  gridmax_use_headers(gridmax_headers INTERFACE ${header})
endforeach()

# Links TARGET to a C library, statically where it can. Once installed, TARGET asks for it by name.
# Its header has its name, unless another is given.
function(gridmax_use_library target library)
  string(TOUPPER "GRIDMAX_${library}" name)
  find_path(${name}_INCLUDE_DIR NAMES ${ARGN} ${library}.h REQUIRED)
  find_library(${name}_LIBRARY NAMES lib${library}.a ${library} REQUIRED)
  target_include_directories(${target} SYSTEM PRIVATE "${${name}_INCLUDE_DIR}")
  target_link_libraries(${target} PRIVATE "$<BUILD_INTERFACE:${${name}_LIBRARY}>" "$<INSTALL_INTERFACE:${library}>")
endfunction()

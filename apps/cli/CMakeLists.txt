file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(gridmax_program ${sources})
set_target_properties(gridmax_program PROPERTIES OUTPUT_NAME gridmax)
gridmax_configure(gridmax_program)
gridmax_precompile_usual_headers(gridmax_program)
gridmax_compile_by_folder(gridmax_program "/commands/[a-z]+\\.cpp$|/parser\\.cpp$")
target_compile_options(gridmax_program PRIVATE $<$<CONFIG:Release>:-Os>)  # for a quick start
gridmax_use_library(gridmax_program utf8proc)
gridmax_use_library(gridmax_program minizip minizip/unzip.h)
gridmax_use_library(gridmax_program z zlib.h)
target_compile_definitions(gridmax_program PRIVATE UTF8PROC_STATIC)
gridmax_link_statically(gridmax_program "${GRIDMAX_YAML_LIBRARY}" "${GRIDMAX_UTF8PROC_LIBRARY}"
                        "${GRIDMAX_MINIZIP_LIBRARY}" "${GRIDMAX_Z_LIBRARY}")
target_include_directories(gridmax_program PRIVATE .)
target_link_libraries(gridmax_program PRIVATE gridmax::problems)
gridmax_use_headers(gridmax_program PRIVATE CLI/CLI.hpp)
if(WIN32)  # as much stack as on Linux; and see platform/windows/utf8_paths.cpp
  target_link_options(gridmax_program PRIVATE LINKER:--stack,8388608 LINKER:--wrap,mbrtowc)
  # See platform/windows/long_paths.cpp.
  foreach(name CreateFileW CreateHardLinkW DeleteFileW MoveFileExW RemoveDirectoryW _waccess _wchmod
      _wmkdir _wopen _wstat64)
    target_link_options(gridmax_program PRIVATE LINKER:--wrap,__imp_${name})
  endforeach()
  target_link_options(gridmax_program PRIVATE LINKER:--wrap,_wopendir)
endif()

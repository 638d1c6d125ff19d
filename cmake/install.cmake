include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

if(GRIDMAX_PROGRAM)
  install(TARGETS gridmax_program)
  install(TARGETS gridmax_syntax gridmax_statement gridmax_problems EXPORT gridmax)
  install(FILES packaging/gridmax.1 DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
  install(FILES packaging/completion.bash RENAME gridmax
          DESTINATION "${CMAKE_INSTALL_DATADIR}/bash-completion/completions")
  install(FILES README.md README.ko.md LICENSE TYPE DOC)
  install(DIRECTORY docs examples TYPE DOC)
endif()

set(gridmax_package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/gridmax")
install(TARGETS gridmax EXPORT gridmax INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(DIRECTORY include/gridmax TYPE INCLUDE)
install(EXPORT gridmax NAMESPACE gridmax:: FILE gridmax-targets.cmake
        DESTINATION "${gridmax_package_dir}")
write_basic_package_version_file(gridmax-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/gridmax-config.cmake "${PROJECT_BINARY_DIR}/gridmax-config-version.cmake"
        DESTINATION "${gridmax_package_dir}")

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set_target_properties(nqueens_core PROPERTIES EXPORT_NAME core)
install(TARGETS nqueens_core EXPORT nqueens INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY ${CMAKE_CURRENT_LIST_DIR}/include/nqueens TYPE INCLUDE)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/nqueens)
if(NQUEENS_PROGRAM)
  install(TARGETS nqueens-count)
endif()

set(package ${PROJECT_BINARY_DIR}/package)
file(CONFIGURE OUTPUT ${package}/nqueens-config.cmake CONTENT [[
include(CMakeFindDependencyMacro)
find_dependency(Threads)
include("${CMAKE_CURRENT_LIST_DIR}/nqueens-targets.cmake")
]] @ONLY)
write_basic_package_version_file(${package}/nqueens-config-version.cmake
  COMPATIBILITY SameMajorVersion)

set(destination ${CMAKE_INSTALL_LIBDIR}/cmake/nqueens)
install(DIRECTORY ${package}/ DESTINATION ${destination})
install(EXPORT nqueens NAMESPACE nqueens:: FILE nqueens-targets.cmake DESTINATION ${destination})

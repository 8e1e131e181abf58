find_package(doctest 2.4.8 QUIET)
if(doctest_FOUND)
  include(${doctest_DIR}/doctest.cmake)
else()
  # A machine with no network, such as a cluster's, must still get the library and the program.
  set(repository https://github.com/doctest/doctest.git)
  if(NOT EXISTS ${CMAKE_BINARY_DIR}/_deps/doctest-src AND NOT FETCHCONTENT_SOURCE_DIR_DOCTEST)
    execute_process(COMMAND git ls-remote ${repository} HEAD
      RESULT_VARIABLE failure TIMEOUT 30 OUTPUT_QUIET ERROR_QUIET)
    if(failure)
      message(WARNING "doctest is not installed and cannot be fetched, so the tests are left out.")
      return()
    endif()
  endif()
  include(FetchContent)
  # Only the header is wanted, so the subfolder named here is one with no CMakeLists.txt.
  FetchContent_Declare(doctest
    GIT_REPOSITORY ${repository}
    GIT_TAG 1da23a3e8119ec5cce4f9388e91b065e20bf06f5 # v2.4.12
    SOURCE_SUBDIR doc)
  FetchContent_MakeAvailable(doctest)
  add_library(doctest::doctest INTERFACE IMPORTED)
  target_include_directories(doctest::doctest INTERFACE ${doctest_SOURCE_DIR})
  include(${doctest_SOURCE_DIR}/scripts/cmake/doctest.cmake)
endif()

file(GLOB test_sources CONFIGURE_DEPENDS *.cpp)
add_executable(nqueens_tests ${test_sources})
target_link_libraries(nqueens_tests PRIVATE nqueens_program doctest::doctest)
target_compile_definitions(nqueens_tests PRIVATE DOCTEST_CONFIG_SUPER_FAST_ASSERTS)
precompile(nqueens_tests)
if(CMAKE_BUILD_TYPE STREQUAL Debug)
  # doctest's own runner, which takes longer to optimise and instrument than any file of ours.
  set_source_files_properties(main.cpp PROPERTIES
    COMPILE_OPTIONS "-O0;-fno-sanitize=undefined" SKIP_PRECOMPILE_HEADERS ON)
endif()
doctest_discover_tests(nqueens_tests)

cmake_minimum_required(VERSION 3.25)
file(READ package.json manifest)
string(JSON version GET "${manifest}" version)
string(REGEX MATCH "^[0-9.]+" version ${version})
project(nqueens VERSION ${version} LANGUAGES CXX)

option(NQUEENS_TESTS "Build the tests and the benchmark" ${PROJECT_IS_TOP_LEVEL})
option(NQUEENS_PROGRAM "Build nqueens-count" ${PROJECT_IS_TOP_LEVEL})
option(NQUEENS_INSTALL "Install the library, and the program if it is built" ${PROJECT_IS_TOP_LEVEL})
option(NQUEENS_SANITIZE "Build with AddressSanitizer and UBSan" OFF)
option(NQUEENS_PRECOMPILE "Precompile the standard headers, which hides a missing #include" OFF)

if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release)
  endif()
  set(CMAKE_CXX_EXTENSIONS OFF)
  set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  # -Wpsabi warns of passing 32-byte values between files built by compilers from before 2011.
  add_compile_options(-Wall -Wextra -Wpedantic -Wno-psabi)
endif()

if(NQUEENS_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()

set(generated ${PROJECT_BINARY_DIR}/generated)

# Writes a header that includes every header of a folder, and counts them.
function(gather folder header constant)
  file(GLOB headers CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/cpp cpp/${folder}/*.hpp)
  list(LENGTH headers count)
  list(JOIN headers "\"\n#include \"" includes)
  file(CONFIGURE OUTPUT ${generated}/${header} CONTENT [[
#pragma once

#include "@includes@"

namespace nqueens {
constexpr int @constant@ = @count@;
}
]] @ONLY)
endfunction()

# A traced algorithm or a rule set is added by putting its header in its folder.
gather(search/algorithms all_algorithms.hpp AlgorithmCount)
gather(rules/sets all_rule_sets.hpp RuleSetCount)

file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS cpp/*.cpp)
list(FILTER core_sources EXCLUDE REGEX "/cpp/program/[^/]*$")
if(EMSCRIPTEN AND PROJECT_IS_TOP_LEVEL)
  # The module checks its input and starts its workers in TypeScript.
  list(FILTER core_sources EXCLUDE REGEX "/cpp/(checks|parallel)/[^/]*$")
endif()
add_library(nqueens_core STATIC ${core_sources})
add_library(nqueens::core ALIAS nqueens_core)
target_compile_features(nqueens_core PUBLIC cxx_std_20)
target_include_directories(nqueens_core
  PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/cpp/include>
  PRIVATE cpp ${generated})
# A fused multiply-add rounds differently, and results must be the same on every machine.
target_compile_options(nqueens_core PRIVATE -ffp-contract=off)

# Parsing the standard headers would be most of a build.
function(precompile target)
  if(NQUEENS_PRECOMPILE)
    target_precompile_headers(${target} PRIVATE
      <algorithm> <array> <coroutine> <functional> <memory> <optional> <span> <vector> ${ARGN})
  endif()
endfunction()
precompile(nqueens_core)

# The core with its internal headers, for the bindings and the tests.
add_library(nqueens_internals INTERFACE)
target_link_libraries(nqueens_internals INTERFACE nqueens::core)
target_include_directories(nqueens_internals INTERFACE cpp ${generated})

if(EMSCRIPTEN)
  target_compile_options(nqueens_core PUBLIC -msimd128)
  if(PROJECT_IS_TOP_LEVEL)
    # Every user downloads the module, so what has no inner loop is compiled for size. A file that
    # is renamed or new is compiled for speed, and can only trip the tests of size.
    file(GLOB cold_sources CONFIGURE_DEPENDS
      cpp/board/attacks.cpp cpp/board/candidates.cpp cpp/board/cnf.cpp cpp/board/construct.cpp
      cpp/count/*.cpp cpp/count/books/*.cpp cpp/support/*.cpp
      cpp/count/split/colour_split.cpp cpp/count/split/layers.cpp cpp/count/split/patterns.cpp
      cpp/count/split/batch.cpp cpp/count/split/blend.cpp cpp/count/split/even_cache.cpp cpp/count/split/symmetries.cpp
      cpp/puzzle/classic_puzzle.cpp cpp/puzzle/generators.cpp
      cpp/puzzle/grade.cpp cpp/puzzle/hint.cpp cpp/puzzle/mark.cpp
      cpp/puzzle/regions/*.cpp
      cpp/search/lookout.cpp cpp/search/trace_sight.cpp
      cpp/solve/bit_matrix.cpp cpp/solve/decide.cpp cpp/solve/job.cpp cpp/solve/learning.cpp
      cpp/solve/matching.cpp cpp/solve/parts.cpp cpp/solve/remainder.cpp cpp/solve/rival.cpp cpp/solve/sieve.cpp
      cpp/puzzle/deductions/confined.cpp)
    # -flto stays off the link line, where it would have Emscripten build its libraries again.
    set_source_files_properties(${cold_sources} PROPERTIES COMPILE_OPTIONS "-Oz;-flto")
    # These are compiled for speed, but were measured to be no faster with their loops unrolled.
    file(GLOB plain_sources CONFIGURE_DEPENDS
      cpp/board/conflicts.cpp cpp/board/symmetry.cpp
      cpp/search/algorithms.cpp cpp/search/enumerator.cpp
      cpp/search/position.cpp cpp/search/solution_list.cpp cpp/search/wide_set.cpp
      cpp/solve/eviction.cpp cpp/solve/exact.cpp cpp/solve/line_table.cpp cpp/solve/weighing.cpp)
    set_source_files_properties(${plain_sources} PROPERTIES
      COMPILE_OPTIONS "-fno-unroll-loops;-fno-vectorize;-fno-slp-vectorize")
    # At -O3 its loops would be copied for each length of line, and be no faster.
    set_property(SOURCE cpp/solve/exact.cpp APPEND PROPERTY COMPILE_OPTIONS -O2)
    # Without validation, all kinds can share the precompiled headers.
    target_compile_options(nqueens_core PUBLIC -fno-rtti "SHELL:-Xclang -fno-validate-pch")
    target_compile_definitions(nqueens_core PUBLIC EMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)
    add_subdirectory(bindings/embind)
  endif()
  return()
endif()

find_package(Threads REQUIRED)
target_link_libraries(nqueens_core PUBLIC Threads::Threads)
# Bad input throws, whatever the flags of a project that builds this one.
target_compile_options(nqueens_core PRIVATE -fexceptions)
# It can go into a shared library. GCC would then stop inlining, in case functions are replaced.
set_target_properties(nqueens_core PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_compile_options(nqueens_core PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)

if(NQUEENS_PROGRAM OR NQUEENS_TESTS)
  add_subdirectory(cpp/program)
endif()
if(NQUEENS_INSTALL)
  include(cpp/install.cmake)
endif()
if(NQUEENS_TESTS)
  enable_testing()
  add_subdirectory(tests/core)
  add_subdirectory(tests/native)
endif()

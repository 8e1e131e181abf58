# All of nqueens-count but its main function, which the tests link too.
file(GLOB program_sources CONFIGURE_DEPENDS *.cpp)
list(FILTER program_sources EXCLUDE REGEX "/main\\.cpp$")
add_library(nqueens_program STATIC ${program_sources})
target_link_libraries(nqueens_program PUBLIC nqueens_internals)
precompile(nqueens_program <filesystem> <mutex> <sstream>)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # GCC 12 sees an overlap in any "text" + std::string.
  target_compile_options(nqueens_program PUBLIC -Wno-restrict)
endif()

add_executable(nqueens-count main.cpp)
target_link_libraries(nqueens-count PRIVATE nqueens_program)
target_compile_definitions(nqueens-count PRIVATE NQUEENS_VERSION="${PROJECT_VERSION}")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/package.json)
set_target_properties(nqueens-count PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# Programs through which the JavaScript tests and the benchmark reach the native build.
file(GLOB program_sources CONFIGURE_DEPENDS *.cpp)
foreach(source IN LISTS program_sources)
  cmake_path(GET source STEM name)
  add_executable(nqueens_${name} ${source})
  target_link_libraries(nqueens_${name} PRIVATE nqueens_internals)
endforeach()

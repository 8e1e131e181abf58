# Programs through which the JavaScript tests and the benchmark reach the native build.
add_executable(nqueens_trace trace.cpp)
target_link_libraries(nqueens_trace PRIVATE nqueens::core)

add_executable(nqueens_bench bench.cpp)
target_link_libraries(nqueens_bench PRIVATE nqueens::core)

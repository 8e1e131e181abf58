file(GLOB binding_sources CONFIGURE_DEPENDS *.cpp)
add_executable(core ${binding_sources})
target_link_libraries(core PRIVATE nqueens_internals)
target_precompile_headers(core PRIVATE ${standard_headers} <emscripten/bind.h>)
# Only solutions and steps cross in such numbers that packing them is worth compiling for speed.
list(FILTER binding_sources EXCLUDE REGEX "/(solutions|trace)\\.cpp$")
set_source_files_properties(${binding_sources} PROPERTIES COMPILE_OPTIONS -Oz)
set(no_strings ${CMAKE_CURRENT_SOURCE_DIR}/no-strings.js)
set_target_properties(core PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
  LINK_DEPENDS ${no_strings})

# The package hands the glue a compiled module, so the glue needs no file, URL or import of its own,
# and one web build serves Node, pages and workers. It makes no code from strings, for strict CSPs.
# -lexports.js keeps the names of the exports, which workers call with no glue.
target_link_options(core PRIVATE
  -O3
  -lembind
  -lexports.js
  --js-library=${no_strings}
  -sMALLOC=emmalloc
  -sMODULARIZE
  -sENVIRONMENT=web,worker
  -sINCOMING_MODULE_JS_API=instantiateWasm
  -sDYNAMIC_EXECUTION=0
  -sEMBIND_AOT
  -sFILESYSTEM=0
  -sALLOW_MEMORY_GROWTH
  -sINITIAL_MEMORY=4MB
  -sSTACK_SIZE=1MB
  --emit-tsd=core.d.ts)

file(GLOB binding_sources CONFIGURE_DEPENDS *.cpp)
add_executable(core ${binding_sources})
target_link_libraries(core PRIVATE nqueens_internals)
precompile(core <emscripten/bind.h>)
# They are optimised together with the core's cold files.
target_compile_options(core PRIVATE -Oz -flto)
# Steps and solutions cross in such numbers that packing them is worth compiling for speed.
set_source_files_properties(solutions.cpp steps.cpp PROPERTIES COMPILE_OPTIONS "-O2;-fno-lto")
set(destructors ${CMAKE_CURRENT_SOURCE_DIR}/destructors.js)
set_target_properties(core PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
  LINK_DEPENDS ${destructors})

# The package hands the glue a compiled module, so the glue needs no file, URL or import of its own,
# and one web build serves Node, pages and workers. It makes no code from strings, for strict CSPs.
# With -Oz it would assume a TextDecoder, which Jest's jsdom lacks.
target_link_options(core PRIVATE
  -Oz
  -fno-rtti
  -lembind
  --js-library=${destructors}
  -sMALLOC=emmalloc
  -sMODULARIZE
  -sENVIRONMENT=web
  -sINCOMING_MODULE_JS_API=instantiateWasm
  -sDYNAMIC_EXECUTION=0
  -sFILESYSTEM=0
  -sTEXTDECODER=1
  -sALLOW_MEMORY_GROWTH
  -sINITIAL_MEMORY=4MB
  -sSTACK_SIZE=1MB
  --emit-tsd=core.d.ts)

#include "convert.hpp"

namespace nqueens::bindings {

EMSCRIPTEN_BINDINGS(Convert) {
  emscripten::register_type<Int32Array>("Int32Array");
  emscripten::register_type<Float64Array>("Float64Array");
  emscripten::register_type<Snapshot>("Uint8Array");
  emscripten::register_type<PackedBoard>(
      "{size: number, queens: Int32Array, blocked: Int32Array, rules: number, regions: "
      "Int32Array}");
}

}  // namespace nqueens::bindings

#include "convert.hpp"

namespace nqueens::bindings {

EMSCRIPTEN_BINDINGS(Convert) {
  emscripten::register_type<std::vector<int>>("Int32Array");
  emscripten::register_type<std::vector<Square>>("Int32Array");
  emscripten::register_type<std::vector<ParcelRange>>("Uint32Array");
  emscripten::register_type<std::vector<double>>("Float64Array");
  emscripten::register_type<SquareSums>("BigUint64Array");
  emscripten::register_type<Snapshot>("Uint8Array");
  emscripten::register_optional<std::vector<int>>();
  emscripten::register_optional<std::uint64_t>();
  emscripten::register_optional<int>();
  emscripten::register_optional<double>();
}

}  // namespace nqueens::bindings

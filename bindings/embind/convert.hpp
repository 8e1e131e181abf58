#pragma once

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <type_traits>
#include <vector>

#include "nqueens/board.hpp"

namespace nqueens::bindings {

// Named so that the generated TypeScript declarations are exact.
EMSCRIPTEN_DECLARE_VAL_TYPE(Int32Array);
EMSCRIPTEN_DECLARE_VAL_TYPE(Float64Array);
EMSCRIPTEN_DECLARE_VAL_TYPE(PackedBoard);
/// The bytes of a trivially copyable object. JavaScript owns them, so nothing has to be freed.
EMSCRIPTEN_DECLARE_VAL_TYPE(Snapshot);

/// A view is valid only until the memory next grows, so it is always copied at once.
template <class Element, class T>
emscripten::val viewOf(std::span<T> items) {
  static_assert(std::is_trivially_copyable_v<T> && sizeof(T) % sizeof(Element) == 0);
  return emscripten::val(emscripten::typed_memory_view(
      items.size_bytes() / sizeof(Element), reinterpret_cast<const Element*>(items.data())));
}

/// For numbers, and for structs of 32-bit numbers such as Square.
template <class T>
Int32Array toInt32Array(const std::vector<T>& items) {
  return viewOf<std::int32_t>(std::span(items)).template call<Int32Array>("slice");
}

template <class T>
std::vector<T> toVector(const Int32Array& array) {
  std::vector<T> items(array["byteLength"].as<std::size_t>() / sizeof(T));
  if (!items.empty()) viewOf<std::int32_t>(std::span(items)).template call<void>("set", array);
  return items;
}

template <class T>
Snapshot toSnapshot(const T& object) {
  return viewOf<std::uint8_t>(std::span(&object, 1)).template call<Snapshot>("slice");
}

template <class T>
void overwrite(const Snapshot& snapshot, const T& object) {
  snapshot.call<void>("set", viewOf<std::uint8_t>(std::span(&object, 1)));
}

template <class T>
T fromSnapshot(const Snapshot& snapshot) {
  std::array<std::uint8_t, sizeof(T)> bytes;
  viewOf<std::uint8_t>(std::span<std::uint8_t>(bytes)).call<void>("set", snapshot);
  return std::bit_cast<T>(bytes);
}

inline Board toBoard(const PackedBoard& packed) {
  return {.size = packed["size"].as<int>(),
          .queens = toVector<Square>(packed["queens"].as<Int32Array>()),
          .blocked = toVector<Square>(packed["blocked"].as<Int32Array>()),
          .rules = static_cast<Rules>(packed["rules"].as<int>()),
          .regions = toVector<int>(packed["regions"].as<Int32Array>())};
}

}  // namespace nqueens::bindings

#pragma once

// What Embind does not convert by itself: vectors, snapshots, and names with hyphens.

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <string>
#include <type_traits>
#include <vector>

#include "count/parcels.hpp"
#include "nqueens/board.hpp"

namespace nqueens::bindings {

using emscripten::val;

/// A vector of these crosses as one typed array of such numbers, as it may hold millions. Any other
/// vector crosses as an array of objects.
template <class Item>
struct PackedAs {
  using Number = std::conditional_t<std::is_arithmetic_v<Item>, Item, void>;
};
template <>
struct PackedAs<Square> {
  using Number = std::int32_t;
};
template <>
struct PackedAs<ParcelRange> {
  using Number = ParcelId;
};

/// A view is valid only until the memory next grows, so it is always copied at once.
template <class Number, class Item>
val viewOf(std::span<Item> items) {
  static_assert(std::is_trivially_copyable_v<Item> && sizeof(Item) % sizeof(Number) == 0);
  return val(emscripten::typed_memory_view(items.size_bytes() / sizeof(Number),
                                           reinterpret_cast<const Number*>(items.data())));
}

template <class Item>
val toArray(const std::vector<Item>& items) {
  using Number = PackedAs<Item>::Number;
  if constexpr (std::is_void_v<Number>) {
    val array = val::array();
    for (std::size_t index = 0; index < items.size(); ++index) array.set(index, items[index]);
    return array;
  } else {
    return viewOf<Number>(std::span(items)).template call<val>("slice");
  }
}

template <class Item>
std::vector<Item> toVector(const val& array) {
  using Number = PackedAs<Item>::Number;
  if constexpr (std::is_void_v<Number>) {
    return emscripten::vecFromJSArray<Item>(array);
  } else {
    std::vector<Item> items(array["byteLength"].as<std::size_t>() / sizeof(Item));
    if (!items.empty()) viewOf<Number>(std::span(items)).template call<void>("set", array);
    return items;
  }
}

/// The bytes of a trivially copyable object. JavaScript owns them, so nothing has to be freed.
EMSCRIPTEN_DECLARE_VAL_TYPE(Snapshot);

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

/// Binds an enum whose names are in a table of the core. The emitted types need identifiers, so a
/// hyphen crosses as an underscore.
template <class Enum, class Table, class NameOf = std::identity>
void bindEnum(const char* type, const Table& table, NameOf nameOf = {}) {
  emscripten::enum_<Enum> bound(type);
  for (std::size_t number = 0; number < table.size(); ++number) {
    std::string name = std::invoke(nameOf, table[number]);
    std::ranges::replace(name, '-', '_');
    bound.value(name.c_str(), static_cast<Enum>(number));
  }
}

}  // namespace nqueens::bindings

/// Vectors cross by value. `register_type` gives each its name in TypeScript.
template <class Item>
struct emscripten::internal::BindingType<std::vector<Item>> {
  using WireType = BindingType<val>::WireType;

  static WireType toWireType(const std::vector<Item>& items, rvp::default_tag tag) {
    return BindingType<val>::toWireType(nqueens::bindings::toArray(items), tag);
  }
  static std::vector<Item> fromWireType(WireType array) {
    return nqueens::bindings::toVector<Item>(BindingType<val>::fromWireType(array));
  }
};

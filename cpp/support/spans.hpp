#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <vector>

namespace nqueens {

/// Up to `length` items, from `first` on.
template <class T>
std::span<T> partOf(std::span<T> items, std::size_t first, std::size_t length) {
  return items.subspan(first, std::min(length, items.size() - first));
}

/// How many parts of `length` it takes to hold `count` items.
constexpr std::size_t partsFor(std::size_t count, std::size_t length) {
  return (count + length - 1) / length;
}

constexpr std::size_t roundedUp(std::size_t number, std::size_t step) {
  return partsFor(number, step) * step;
}

/// For a buffer that is about to be overwritten. `resize` would copy it, and could double its room.
template <class T>
void resizeExactly(std::vector<T>& items, std::size_t size) {
  if (size > items.capacity()) {
    items = std::vector<T>();
    items.reserve(size);
  }
  items.resize(size);
}

/// Asks for a span to be brought into the processor's cache.
void prefetch(auto span) {
  const std::span bytes = std::as_bytes(span);
  for (std::size_t line = 0; line < bytes.size(); line += 64) {
#ifdef __wasm__
    // WebAssembly has no such instruction, but reads that come together wait only once.
    [[maybe_unused]] const std::byte read = *static_cast<const volatile std::byte*>(&bytes[line]);
#else
    __builtin_prefetch(&bytes[line]);
#endif
  }
}

}  // namespace nqueens

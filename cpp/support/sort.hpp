#pragma once

#include <algorithm>

namespace nqueens {

/// For short lists. Each use of std::sort would add 3 kB to the WebAssembly that users download.
void heapSort(auto& items, auto order, auto keyOf) {
  std::ranges::make_heap(items, order, keyOf);
  std::ranges::sort_heap(items, order, keyOf);
}

}  // namespace nqueens

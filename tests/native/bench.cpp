// With no argument, names the kernels that this processor can run. Given one of those names, counts
// the empty board of the size on standard input with that kernel, and prints the answer.

#include <iostream>
#include <string_view>

#include "count/job.hpp"
#include "count/split/colour_split.hpp"

namespace {

std::uint64_t countWith(const nqueens::Kernels& kernels, int size) {
  nqueens::ColourSplit split({.size = size}, nqueens::AllSymmetries,
                             nqueens::JobOptions{}.cacheBytes, kernels);
  std::uint64_t sum = 0;
  for (const nqueens::ParcelRange batch : split.batches()) {
    for (const nqueens::ParcelId parcel : split.parcelsIn(batch)) {
      for (nqueens::Work work = split.count(parcel, sum); work.advance();) {
      }
    }
  }
  return sum;
}

}  // namespace

int main(int argc, char** argv) {
  for (const nqueens::Kernels* kernels : nqueens::usableKernels()) {
    if (argc == 1) {
      std::cout << kernels->name << '\n';
    } else if (int size = 0; std::string_view(argv[1]) == kernels->name && std::cin >> size) {
      std::cout << countWith(*kernels, size) << '\n';
    }
  }
}

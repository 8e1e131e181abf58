#pragma once

#include <span>
#include <vector>

#include "count/split/kernel.hpp"

namespace nqueens {

/// Placements laid out as bits, in blocks whose members have diagonals in common. A placement of
/// the other quarter that uses one of those need not be tried against the block.
class Clusters {
 public:
  /// Reorders the placements, and leaves their diagonals in `sorted`.
  Work assign(std::span<Listed> placements, std::size_t blockBits,
              std::vector<DiagonalSet>& sorted);

  /// Adds to `sum` the cell of each peaceful pair.
  Work probe(Joiner& joiner, const PlacementList& list, Cells cells, std::uint64_t& sum) const;

  [[nodiscard]] std::size_t bytes() const {
    return std::span(groups_).size_bytes() + std::span(columnSets_).size_bytes() +
           std::span(shared_).size_bytes();
  }

 private:
  std::vector<Slices> groups_;
  std::vector<std::uint16_t> columnSets_;
  /// The diagonals that every placement of a block uses.
  std::vector<DiagonalSet> shared_;
};

}  // namespace nqueens

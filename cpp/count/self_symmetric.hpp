#pragma once

#include "count/units.hpp"

namespace nqueens {

/// What turns a total into eight times the number of symmetry classes. By Burnside's lemma that is
/// H + 2Q, for H solutions that a half turn keeps and Q that a quarter turn keeps. No mirror keeps
/// one: a queen and her image would share a line.
///
/// Unit 2^size + c has the solutions whose top queen is in column c.
class SelfSymmetric final : public Units {
 public:
  explicit SelfSymmetric(int size);

  [[nodiscard]] bool holds(UnitId unit) const { return unit >= firstUnit_; }

  [[nodiscard]] std::vector<UnitRange> batches() const override;
  [[nodiscard]] std::vector<UnitId> unitsIn(UnitRange range) const override;
  [[nodiscard]] double cost(UnitId unit) const override;
  Work count(UnitId unit, std::uint64_t& sum) override;

 private:
  int size_;
  UnitId firstUnit_;
};

}  // namespace nqueens

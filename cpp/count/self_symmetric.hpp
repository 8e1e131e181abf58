#pragma once

#include "count/parcels.hpp"

namespace nqueens {

/// What turns a total into eight times the number of symmetry classes. By Burnside's lemma that is
/// H + 2Q, for H solutions that a half turn keeps and Q that a quarter turn keeps. No mirror keeps
/// one: a queen and her image would share a line.
///
/// Parcel 2^size + c has the solutions whose top queen is in column c.
class SelfSymmetric final : public Parcels {
 public:
  explicit SelfSymmetric(int size);

  [[nodiscard]] bool holds(ParcelId parcel) const { return parcel >= firstParcel_; }

  [[nodiscard]] std::vector<ParcelRange> batches() const override;
  [[nodiscard]] std::vector<ParcelId> parcelsIn(ParcelRange range) const override;
  [[nodiscard]] double cost(ParcelId parcel) const override;
  Work count(ParcelId parcel, std::uint64_t& sum) override;

 private:
  int size_;
  ParcelId firstParcel_;
};

}  // namespace nqueens

#pragma once

// A trace's snapshot has its fixed part, and then its individuals.

#include "convert.hpp"
#include "search/trace.hpp"

namespace nqueens::bindings {

template <>
struct PackedAs<Individual> {
  using Number = std::uint8_t;
};

inline void save(const Trace& trace, const Snapshot& snapshot) {
  overwrite(snapshot, trace.fixed());
  if (trace.room().empty()) return;
  snapshot.call<void>("set", viewOf<std::uint8_t>(trace.room()), sizeof(Trace::Fixed));
}

inline Snapshot snapshotOf(const Trace& trace) {
  if (trace.room().empty()) return toSnapshot(trace.fixed());
  const auto snapshot =
      toArray(std::vector<std::uint8_t>(sizeof(Trace::Fixed) + trace.room().size_bytes()))
          .as<Snapshot>();
  save(trace, snapshot);
  return snapshot;
}

inline Trace traceIn(const Snapshot& snapshot) {
  // Most searches have no individuals, and cutting a snapshot in two costs more than copying it.
  if (snapshot["length"].as<std::size_t>() == sizeof(Trace::Fixed)) {
    return {fromSnapshot<Trace::Fixed>(snapshot), {}};
  }
  return {fromSnapshot<Trace::Fixed>(snapshot.call<Snapshot>("subarray", 0, sizeof(Trace::Fixed))),
          toVector<Individual>(snapshot.call<val>("subarray", sizeof(Trace::Fixed)))};
}

}  // namespace nqueens::bindings

#pragma once

#include <array>
#include <functional>
#include <iterator>

#include "nqueens/puzzle.hpp"
#include "support/bits.hpp"

namespace nqueens::puzzles {

/// A square, by its place in reading order.
using Cell = int;

constexpr int MostCells = MaxHintSize * MaxHintSize;

/// A set of cells. Its members come in reading order.
class Cells {
 public:
  static constexpr int wordsFor(int cells) { return (cells + WideMaskBits - 1) / WideMaskBits; }

  class Iterator {
   public:
    explicit Iterator(const Cells& cells) : cells_(&cells) { skipEmptyWords(); }

    Cell operator*() const { return word_ * WideMaskBits + std::countr_zero(rest_); }
    bool operator==(std::default_sentinel_t) const { return rest_ == 0; }
    void operator++() {
      rest_ &= rest_ - 1;
      skipEmptyWords();
    }

   private:
    void skipEmptyWords() {
      while (rest_ == 0 && word_ + 1 < std::ssize(cells_->words_)) rest_ = cells_->words_[++word_];
    }

    const Cells* cells_;
    int word_ = -1;
    WideMask rest_ = 0;
  };

  [[nodiscard]] Iterator begin() const { return Iterator(*this); }
  static std::default_sentinel_t end() { return {}; }

  [[nodiscard]] bool has(Cell cell) const { return (words_[wordOf(cell)] & bitOf(cell)) != 0; }
  [[nodiscard]] bool isEmpty() const {
    WideMask any = 0;
    for (const WideMask word : words_) any |= word;
    return any == 0;
  }
  [[nodiscard]] int count() const { return countShared(*this, std::ssize(words_)); }
  [[nodiscard]] Cell first() const { return *begin(); }
  /// The member that has `skipped` before it.
  [[nodiscard]] Cell after(int skipped) const {
    Iterator member = begin();
    for (; skipped > 0; --skipped) ++member;
    return *member;
  }

  /// The size of the intersection, looking at no more words than the board needs.
  [[nodiscard]] int countShared(const Cells& other, int words) const {
    int shared = 0;
    for (int word = 0; word < words; ++word) {
      shared += std::popcount(words_[word] & other.words_[word]);
    }
    return shared;
  }

  void add(Cell cell) { words_[wordOf(cell)] |= bitOf(cell); }
  /// Adds `first` plus each member of a mask.
  void addRun(Cell first, Mask offsets) {
    const int shift = first % WideMaskBits;
    words_[wordOf(first)] |= WideMask{offsets} << shift;
    const WideMask spilled = WideMask{offsets} >> 1 >> (WideMaskBits - 1 - shift);
    if (spilled != 0) words_[wordOf(first) + 1] |= spilled;
  }
  void remove(Cell cell) { words_[wordOf(cell)] &= ~bitOf(cell); }

  friend Cells operator&(const Cells& a, const Cells& b) { return merged(a, b, std::bit_and()); }
  friend Cells operator|(const Cells& a, const Cells& b) { return merged(a, b, std::bit_or()); }
  friend Cells operator-(const Cells& a, const Cells& b) {
    return merged(a, b, [](WideMask kept, WideMask dropped) { return kept & ~dropped; });
  }

 private:
  static constexpr unsigned wordOf(unsigned cell) { return cell / WideMaskBits; }
  static constexpr WideMask bitOf(unsigned cell) { return WideMask{1} << (cell % WideMaskBits); }

  static Cells merged(const Cells& a, const Cells& b, auto merge) {
    Cells result;
    for (std::size_t word = 0; word < result.words_.size(); ++word) {
      result.words_[word] = merge(a.words_[word], b.words_[word]);
    }
    return result;
  }

  std::array<WideMask, (MostCells + WideMaskBits - 1) / WideMaskBits> words_{};
};

}  // namespace nqueens::puzzles

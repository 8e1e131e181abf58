#include "nqueens/puzzle.hpp"

#include <cstring>

#include "convert.hpp"
#include "nqueens/mark.hpp"

namespace nqueens::bindings {
namespace {

/// A result as a list of lists of numbers, each after its length. It is read by `listsIn`, in
/// bindings/module/puzzle/lists.ts.
class Lists {
 public:
  /// For numbers, and for structs of 32-bit numbers.
  template <class T>
  Lists& add(const std::vector<T>& items) {
    static_assert(std::has_unique_object_representations_v<T> && sizeof(T) % sizeof(int) == 0);
    append(items.data(), items.size() * sizeof(T) / sizeof(int));
    return *this;
  }

  /// Each as its kind of line, and its index.
  Lists& add(const std::vector<RowOrColumn>& units) {
    std::vector<std::array<int, 2>> pairs;
    pairs.reserve(units.size());
    for (const auto [line, index] : units) pairs.push_back({static_cast<int>(line), index});
    return add(pairs);
  }

  [[nodiscard]] Int32Array packed() const { return toInt32Array(numbers_); }

 private:
  void append(const void* numbers, std::size_t count) {
    numbers_.push_back(static_cast<int>(count));
    numbers_.resize(numbers_.size() + count);
    if (count > 0) std::memcpy(&*(numbers_.end() - count), numbers, count * sizeof(int));
  }

  std::vector<int> numbers_;
};

Int32Array generated(int size, int difficulty, std::uint32_t seed, int rules) {
  const auto [board, solution] =
      puzzle({size, static_cast<Difficulty>(difficulty), seed, static_cast<Rules>(rules)});
  return Lists().add(solution).add(board.queens).add(board.blocked).add(board.regions).packed();
}

int gradeOf(const PackedBoard& board) { return static_cast<int>(grade(toBoard(board))); }

/// No lists if the board is refused, and one empty list if it is solved.
Int32Array nextHint(const PackedBoard& packed, const Int32Array& queens, const Int32Array& crosses,
                    bool mayHaveSeveral) {
  const Board board = toBoard(packed);
  const Marks marks{toVector<Square>(queens), toVector<Square>(crosses)};
  const std::optional<Puzzle> made = mayHaveSeveral ? puzzleNearest(board, marks) : asPuzzle(board);
  if (!made) return Lists().packed();
  const std::optional<Hint> found = hint(*made, marks);
  if (!found) return Lists().add(std::vector<int>()).packed();
  // The hint's own square and line come first, and then those of each forced queen.
  std::vector<Square> squares{found->square};
  std::vector<RowOrColumn> lines{found->line};
  for (const auto& [square, line] : found->forced) {
    squares.push_back(square);
    lines.push_back(line);
  }
  Lists lists;
  lists.add(std::vector{static_cast<int>(found->rule)}).add(squares).add(lines).add(found->attacks);
  return lists.add(found->squares)
      .add(found->confined)
      .add(found->within)
      .add(found->free)
      .packed();
}

/// The answers are end to end, each as long as the board's size. No lists if there are too many
/// solutions.
Int32Array marked(const PackedBoard& packed, const Int32Array& columns) {
  const Board board = toBoard(packed);
  std::vector<int> numbers = toVector<int>(columns);
  std::vector<Solution> answers;
  for (auto first = numbers.begin(); first != numbers.end(); first += board.size) {
    answers.emplace_back(first, first + board.size);
  }
  const std::optional<Marking> marking = mark(board, answers);
  if (!marking) return Lists().packed();
  numbers.clear();
  for (const Solution& solution : marking->missing) {
    for (const int col : solution) numbers.push_back(col);
  }
  Lists lists;
  lists.add(std::vector{marking->expected}).add(numbers);
  return lists.add(marking->repeated).add(marking->invalid).packed();
}

}  // namespace

EMSCRIPTEN_BINDINGS(Puzzle) {
  emscripten::function("puzzle(size, difficulty, seed, rules)", generated);
  emscripten::function("grade(board)", gradeOf);
  emscripten::function("hint(board, queens, crosses, mayHaveSeveral)", nextHint);
  emscripten::function("mark(board, columns)", marked);
  emscripten::constant("mostMarkedSolutions", MaxMarkedSolutions);
}

}  // namespace nqueens::bindings

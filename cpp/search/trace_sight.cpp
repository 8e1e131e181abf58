// What can be seen of a search between two steps.

#include "search/trace.hpp"

namespace nqueens {
namespace {

Generation describe(std::span<const Individual> room, int childCount,
                    std::span<const Standard> history, Orientation orientation) {
  Generation generation;
  if (history.empty()) return generation;
  const std::span members = room.first(room.size() / 2);
  for (const Individual& individual : room.first(members.size() + childCount)) {
    for (int line = 0; line < orientation.size(); ++line) {
      const Square queen = orientation.turnBack(Square{line, individual.columns[line]});
      generation.places.push_back(orientation.isTurned() ? queen.row : queen.col);
    }
    generation.conflicts.push_back(individual.conflicts);
  }
  double before = 0;
  for (const Individual& member : members) {
    generation.chances.push_back((member.weightSoFar - before) / members.back().weightSoFar);
    before = member.weightSoFar;
  }
  for (const auto [fewest, total] : history) {
    generation.fewest.push_back(fewest);
    generation.means.push_back(total / static_cast<double>(members.size()));
  }
  return generation;
}

}  // namespace

std::vector<Square> Trace::freeSquares() const {
  const auto unattacked = [&](const Rulebook& rules) {
    const Board board =
        at_.orientation.show(Board{at_.orientation.size(), queens(), at_.blocked.list()});
    WideSet free = WideSet::candidates(board, rules);
    for (const Square queen : board.queens) free.remove(queen);
    return free.list();
  };
  std::vector<Square> free = std::visit(
      [&](const auto& search) {
        if constexpr (requires { search.freeSquares(); }) {
          return search.freeSquares();
        } else {
          return unattacked(search.rules());
        }
      },
      at_.search);
  if (!at_.orientation.isTurned()) return free;
  for (Square& square : free) square = at_.orientation.turnBack(square);
  return WideSet(free).list();
}

std::optional<Landscape> Trace::landscape() const {
  Landscape landscape;
  const Arrangement* board = nullptr;
  std::visit(
      [&]<class Search>(const Search& search) {
        if constexpr (Local<Search>) board = &search.arrangement();
        if constexpr (requires { search.temperature(); })
          landscape.temperature = search.temperature();
      },
      at_.search);
  if (board == nullptr) return std::nullopt;
  landscape.conflicts = board->conflicts();
  for (int row = 0; row < at_.orientation.size(); ++row) {
    for (int col = 0; col < at_.orientation.size(); ++col) {
      landscape.attackers.push_back(board->attackersOf(at_.orientation.show(Square{row, col})));
    }
  }
  return landscape;
}

std::optional<Neighbourhood> Trace::neighbourhood() const {
  const auto* search = std::get_if<LocalSearch<HillClimbing>>(&at_.search);
  if (search == nullptr) return std::nullopt;
  const Arrangement& board = search->arrangement();
  Neighbourhood moves;
  if (board.queens().empty()) return moves;
  for (int row = 0; row < board.size(); ++row) {
    for (int col = 0; col < board.size(); ++col) {
      const Square to = at_.orientation.show(Square{row, col});
      if (!board.canMoveTo(to)) continue;
      moves.squares.push_back({row, col});
      moves.conflicts.push_back(board.conflicts() - board.attackersOf(board.queenOf(to.row)) +
                                board.attackersOf(to));
      if (search->policy().isBest(to)) moves.best.push_back({row, col});
    }
  }
  return moves;
}

std::optional<Generation> Trace::generation() const {
  std::optional<Generation> generation;
  std::visit(
      [&]<class Search>(const Search& search) {
        if constexpr (KeepsPopulation<Search>) {
          generation = describe(room_, search.childCount(), search.history(), at_.orientation);
          generation->breeding = search.breeding();
        }
      },
      at_.search);
  if (generation && generation->breeding) {
    Breeding& breeding = *generation->breeding;
    breeding.from = at_.orientation.turnBack(breeding.from);
    breeding.to = at_.orientation.turnBack(breeding.to);
  }
  return generation;
}

std::span<const Mask> Trace::conflictSets() const {
  const auto* search = std::get_if<Backjumping>(&at_.search);
  return search == nullptr ? std::span<const Mask>() : search->conflictSets();
}

}  // namespace nqueens

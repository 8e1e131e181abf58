#include "nqueens/puzzle.hpp"

#include "convert.hpp"
#include "puzzle/generators.hpp"

namespace nqueens::bindings {

using namespace emscripten;

namespace {

int motifCount() { return static_cast<int>(motifs().size()); }
std::string motifName(int place) { return std::string(motifs()[place].name); }
Style motifStyle(int place) { return motifs()[place].style; }
bool motifMakes(int place, int size, Difficulty difficulty) {
  return motifs()[place].makes(size, difficulty);
}
int placeOfMotifFor(PuzzleOptions options) {
  return static_cast<int>(&motifFor(options) - motifs().data());
}

std::string motifIn(const PuzzleOptions& options) { return std::string(options.motif); }

/// The options keep only a view, so it has to be of the table's own text.
void setMotif(PuzzleOptions& options, const std::string& name) {
  const auto found = std::ranges::find(motifs(), name, &Motif::name);
  if (found != motifs().end()) options.motif = found->name;
}

}  // namespace

EMSCRIPTEN_BINDINGS(Puzzle) {
  enum_<Difficulty>("Difficulty")
      .value("easy", Difficulty::Easy)
      .value("medium", Difficulty::Medium)
      .value("hard", Difficulty::Hard);
  enum_<Grade>("Grade")
      .value("none", Grade::None)
      .value("several", Grade::Several)
      .value("easy", Grade::Easy)
      .value("medium", Grade::Medium)
      .value("hard", Grade::Hard)
      .value("expert", Grade::Expert);
  enum_<Style>("Style")
      .value("patchwork", Style::Patchwork)
      .value("rings", Style::Rings)
      .value("stairs", Style::Stairs)
      .value("shapes", Style::Shapes)
      .value("letters", Style::Letters)
      .value("pictures", Style::Pictures);
  register_optional<Style>();
  enum_<HintRule>("HintRule")
      .value("clash", HintRule::Clash)
      .value("wrong_queen", HintRule::WrongQueen)
      .value("wrong_cross", HintRule::WrongCross)
      .value("last_square", HintRule::LastSquare)
      .value("empties_line", HintRule::EmptiesLine)
      .value("chain", HintRule::Chain)
      .value("reveal", HintRule::Reveal)
      .value("confined", HintRule::Confined);

  value_object<PuzzleOptions>("PuzzleOptions")
      .field("size", &PuzzleOptions::size)
      .field("difficulty", &PuzzleOptions::difficulty)
      .field("seed", &PuzzleOptions::seed)
      .field("rules", &PuzzleOptions::rules)
      .field("style", &PuzzleOptions::style)
      .field("motif", motifIn, setMotif);
  value_object<Puzzle>("Puzzle")
      .field("board", &Puzzle::board)
      .field("solution", &Puzzle::solution);
  register_optional<Puzzle>();
  value_object<Marks>("Marks").field("queens", &Marks::queens).field("crosses", &Marks::crosses);
  value_object<RowOrColumn>("Unit")
      .field("line", &RowOrColumn::line)
      .field("index", &RowOrColumn::index);
  register_type<std::vector<RowOrColumn>>("Unit[]");
  value_object<ForcedQueen>("ForcedQueen")
      .field("square", &ForcedQueen::square)
      .field("line", &ForcedQueen::line);
  register_type<std::vector<ForcedQueen>>("ForcedQueen[]");
  value_object<AttackedSquare>("AttackedSquare")
      .field("square", &AttackedSquare::square)
      .field("by", &AttackedSquare::by);
  register_type<std::vector<AttackedSquare>>("AttackedSquare[]");
  value_object<Hint>("Hint")
      .field("rule", &Hint::rule)
      .field("square", &Hint::square)
      .field("line", &Hint::line)
      .field("forced", &Hint::forced)
      .field("attacks", &Hint::attacks)
      .field("squares", &Hint::squares)
      .field("confined", &Hint::confined)
      .field("within", &Hint::within)
      .field("free", &Hint::free);
  register_optional<Hint>();

  function("motifCount", motifCount);
  function("motifName(place)", motifName);
  function("motifStyle(place)", motifStyle);
  function("motifMakes(place, size, difficulty)", motifMakes);
  function("placeOfMotifFor(options)", placeOfMotifFor);
  class_<PuzzleJob>("PuzzleJob")
      .constructor<PuzzleOptions>()
      .function("advance", &PuzzleJob::advance)
      .function("result", &PuzzleJob::result)
      .function("inks", &PuzzleJob::inks);
  function("grade(board)", grade);
  function("asPuzzle(board)", asPuzzle);
  function("puzzleNearest(board, marks)", puzzleNearest);
  function("hint(puzzle, marks)", hint);
}

}  // namespace nqueens::bindings

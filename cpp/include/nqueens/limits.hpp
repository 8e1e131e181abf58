#pragma once

// What each function takes. Past a limit, it throws std::invalid_argument. The module's `limits`
// has the same numbers.

namespace nqueens {

/// For a Solution, for `construct`, `conflicts` and `isSolution`, and for `solve` on an empty
/// board.
inline constexpr int MaxPositionSize = 10'000'000;

/// The largest board under any rules but the classic ones, and for `heat` under all.
inline constexpr int MaxRulesSize = 32;

/// For `solve` with given queens or blocked squares.
inline constexpr int MaxSolveSize = 10'000;
/// Up to this size, `solve` never gives up.
inline constexpr int MaxCompleteSize = 64;

/// For `forEachSolution`, and for `forEachStep` with a complete search.
inline constexpr int MaxSearchSize = 32;
inline constexpr int MaxLocalSearchSize = 64;
/// For the StepsOptions `attempts`, `sideways` and `temperature`.
inline constexpr int MaxStepsOption = 1'000'000;
inline constexpr int MaxPopulation = 1000;

/// For a classic board. Any other is counted up to MaxRulesSize.
inline constexpr int MaxCountSize = 28;
/// The same for the module, whose memory is that of WebAssembly.
inline constexpr int MaxModuleCountSize = 24;
inline constexpr int MaxThreads = 1024;

inline constexpr int MinPuzzleSize = 6;
inline constexpr int MinRegionPuzzleSize = 5;
inline constexpr int MaxPuzzleSize = 14;
/// For `hint`, `grade`, `asPuzzle` and `puzzleNearest`.
inline constexpr int MaxHintSize = 20;

inline constexpr int MaxMarkSize = 14;
inline constexpr int MaxMarkedAnswers = 1'000'000;
/// More than any classic board of MaxMarkSize has. A board with regions may have billions.
inline constexpr int MaxMarkedSolutions = 500'000;

}  // namespace nqueens

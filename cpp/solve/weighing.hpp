#pragma once

#include "solve/vacancies.hpp"

namespace nqueens {

/// Looks for weights for the lines that prove a board impossible: the lightest square of each row
/// would together outweigh all the lines. Such weights exist just when not even fractions of queens
/// fit the board (Farkas's lemma), so this finds every argument by counting or by sums of squares.
///
/// It ends with such a proof, or when fractions of queens fit, or when it has long found neither.
/// Every row that lacks a queen must have a square, as `sieve` ensures.
Work weigh(const Vacancies& vacancies, bool& isPossible);

}  // namespace nqueens

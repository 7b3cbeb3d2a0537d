/// Valid cases for a domain: drawn from a family, varied from a known one, or listed in full.
#pragma once

#include <span>
#include <vector>

#include "harness/generate/families.h"

namespace fuzz2048 {

/// Changes as little as it can to make a question of the right size valid. A rectangle is cut from
/// the square of its longer side.
Question fitted(Question question, const Domain& domain);

/// Where a case holds several moves, each is a new board or the next turn of a game.
Case generate(const Family& family, const Domain& domain, Random& random);

/// Case number `index` of the endless series that takes `names` in turn.
Case generate(std::span<const std::string_view> names, const Domain& domain, std::uint64_t seed,
              std::uint64_t index);

/// A case close to `known`: turned, rescaled or nudged.
Case varied(Case known, const Domain& domain, Random& random);

Case turned(Case questions, int symmetry);

/// The board as a search, or as a move in each direction; those that are valid.
std::vector<Case> cases_on(const Board& board, const Domain& domain);

/// Every case of at most four tiles of 2, 4 and 8, smallest first: on boards up to 3 x 3 for a
/// search, and in one line for a move.
std::vector<Case> tiny_cases(const Domain& domain);

void sort_by_weight(std::vector<Case>& cases);

/// `domain` with its sizes narrowed as far toward `least` to `most` as it allows.
Domain narrowed(Domain domain, int least, int most);

}  // namespace fuzz2048

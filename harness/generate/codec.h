/// Cases as the bytes that libFuzzer keeps. Stored corpora depend on this layout: docs/formats.md.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "harness/problems/problem.h"

namespace fuzz2048 {

/// The mutator fills an input with moves up to this length.
constexpr std::size_t kBytesOfNeighbours = 2400;

/// Every byte string gives a valid case.
Case decode(std::string_view bytes, const Domain& domain);
/// Takes the first question off `bytes`, into the memory that `question` already has.
void take_question(std::string_view& bytes, const Domain& domain, Question& question);
/// How many bytes the first move takes: one for its header, and one for each cell.
std::size_t length_of_first(std::string_view bytes, const Domain& domain);

/// An input that release 1 stored also stands for variations of its case, in which its failure may
/// lie. This visits the case, and then `count - 1` of those.
void vary(Case questions, const Domain& domain, int count,
          const std::function<void(const Case&)>& visit);
/// The same for an engine, as one case that is as long as the domain allows.
Case decode_with_variations(std::string_view bytes, const Domain& domain);

/// `decode` gives a valid case back exactly.
std::string encode(const Case& questions, const Domain& domain);

}  // namespace fuzz2048

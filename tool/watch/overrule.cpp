#include "tool/watch/watch.h"

#include <algorithm>

namespace fuzz2048::watch {
namespace {

bool accounts_for(const Model& model, const Sighting& sighting) {
    const SearchStyle& search = model.variant->search;
    const bool restores = search.restores == SearchStyle::Restores::Always;
    const bool of_search = model.fault->stage == Stage::Search && restores;
    const bool changes_depth = search.extra_moves != 0 || search.fixed_moves;
    switch (sighting.what) {
        case Departure::WrongMove:
            if (model.keeps_flags()) return sighting.actual.sum() == sighting.before.sum();
            return model.fault->stage == Stage::Move &&
                   std::ranges::any_of(kDirections, [&](Direction direction) {
                       const Board made =
                           model.answer({{sighting.before, direction}}).front().board;
                       return fingerprint_of(made) == fingerprint_of(sighting.actual);
                   });
        case Departure::NotRestored:
            return !restores;
        case Departure::TooDeep:
            return of_search && changes_depth;
        case Departure::LostRoute:
            return of_search && search.unscanned_walls == 0 &&
                   changes_depth == sighting.is_too_shallow;
        case Departure::WrongResult:
            return of_search &&
                   (search.unscanned_walls != 0 || search.reads != SearchStyle::Reads::EveryBoard);
        case Departure::WrongInput:
        case Departure::Crash:
        case Departure::TooSlow:
            break;
    }
    return false;
}

/// Names a fault only if all the sightings name the same one, which only wrong moves can do.
Diagnosis named_by(const std::vector<Sighting>& seen) {
    DirectionSet directions;
    for (const Sighting& one : seen) {
        if (one.fault.empty() || one.fault != seen.front().fault) return {};
        directions |= one.directions;
    }
    return {.fault = seen.front().fault,
            .directions = names_of(directions),
            .evidence = Remark("evidence.seen")};
}

}  // namespace

Diagnosis overruled(Diagnosis guess, std::vector<Sighting> seen) {
    if (seen.empty()) return guess;
    const auto is_explained = [&](const Sighting& one) { return accounts_for(*guess.model, one); };
    const bool stands = guess.model && std::ranges::all_of(seen, is_explained);
    Diagnosis named = named_by(seen);
    const bool adds_nothing =
        named.fault.empty() || (named.fault == guess.fault && guess.alternatives.empty());
    Diagnosis diagnosis = stands && adds_nothing ? std::move(guess) : std::move(named);
    diagnosis.play = {};
    diagnosis.seen = std::move(seen);
    return diagnosis;
}

}  // namespace fuzz2048::watch

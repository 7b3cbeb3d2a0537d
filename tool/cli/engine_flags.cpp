#include "tool/cli/engine_flags.h"

#include <cstdlib>

#include "board/text.h"
#include "tool/cli/shared_flags.h"
#include "tool/subjects/engine/engine_protocol.h"

namespace fuzz2048 {
namespace {

/// "0.1" or "10%".
double share_in(const std::string& text) {
    char* end = nullptr;
    const double number = std::strtod(text.c_str(), &end);
    const std::string_view rest = end;
    const double share = rest == "%" ? number / 100 : number;
    if (end == text.c_str() || (!rest.empty() && rest != "%") || !(share >= 0 && share <= 1))
        throw Error("--fours takes a share from 0 to 1, such as 0.1, not \"{}\"", text);
    return share;
}

void require_one_of(std::string_view flag, const std::string& value, const Words& choices) {
    if (value.empty() || std::count(choices.begin(), choices.end(), value) > 0) return;
    throw Error("{} takes {}, not \"{}\"", flag, joined(choices, " or "), value);
}

}  // namespace

RuleFlags::RuleFlags(Flags& flags) {
    flags.toggle("--spawns", spawns_,
                 "The engine adds a 2 or a 4 after each move that changes the board");
    flags.text("--fours", fours_, "P",
               "The share of spawns that are 4s, each on any free cell alike (default: 0.1)");
    flags.toggle("--any-spawn", any_spawn_,
                 "Accept a 2 or a 4 on any free cell, and do not test the dice");
    flags.whole<Tile>("--win", win_, 8, kMaxTile,
                      "The game is won at this tile, and may end there");
    flags.toggle("--illegal-ends", illegal_ends_, "A move that changes nothing may end the game");
    flags.text("--actions", actions_, "LIST",
               "The directions of actions 0 to 3, such as up,right,down,left");
}

Rules RuleFlags::value() const {
    if (win_ && !is_tile(*win_)) throw Error("--win takes a power of two, not {}", *win_);
    if (any_spawn_ && !fours_.empty()) throw Error("give --fours or --any-spawn, not both");
    return {.spawns = spawns_ || any_spawn_ || !fours_.empty(),
            .fours = fours_.empty() ? std::nullopt : std::optional(share_in(fours_)),
            .win = win_,
            .illegal_ends = illegal_ends_,
            .any_spawn = any_spawn_};
}

std::vector<Direction> RuleFlags::actions() const {
    const std::string list = replaced(actions_, ",", " ");
    std::vector<Direction> order;
    for (std::string_view word : words_of(list)) {
        if (const auto direction = direction_named(word)) order.push_back(*direction);
    }
    const bool is_whole =
        words_of(list).size() == kDirections.size() &&
        std::is_permutation(order.begin(), order.end(), kDirections.begin(), kDirections.end());
    if (!actions_.empty() && !is_whole)
        throw Error("--actions takes up, down, left and right, each once, not \"{}\"", actions_);
    return order;
}

EngineFlags::EngineFlags(Flags& flags) {
    flags.text("--engine", adapter_, "FILE",
               "An engine's adapter, in C, C++, Java, Python or JavaScript");
    flags.text("--engine-cmd", command_, "COMMAND", "An engine that speaks the line protocol");
    flags.text("--gym", gym_.entry, "MODULE:CLASS", "A Gymnasium environment, with no adapter");
    flags.text("--submission", submission_, "PATH", "Run the adapter on one student's files");
    flags.toggle("--trust-adapter", trusts_adapter_,
                 "Report what looks like a mistake of the adapter as a fault of the game");
    flags.toggle("--games", games_, "Play whole games, through new_game and play");
    flags.text(
        "--size", size_, "N|N-M|RxC",
        fmt::format("The board sizes that the engine takes, or rows by columns (default: {})",
                    kUsualEngine.max_size));
    flags.whole<Tile>("--max-tile", max_tile_, 4, kMaxTile,
                      fmt::format("The largest tile, before and after a move (default: {})",
                                  kUsualEngine.max_tile));
    flags.whole("--start-tiles", start_tiles_, 1, kMaxSize * kMaxSize,
                "How many tiles a game starts with (default: 2)");
    rules_.emplace(flags);
    flags.text("--encoding", gym_.encoding, "NAME",
               "How an environment shows its board: values, exponents or one-hot");
    flags.text("--reward", gym_.reward, "score|other",
               "Whether an environment's reward is the score");
}

Words EngineFlags::describing() {
    return {"--size",  "--max-tile", "--spawns",       "--games",     "--start-tiles",
            "--fours", "--win",      "--illegal-ends", "--any-spawn", "--trust-adapter"};
}

GymSource EngineFlags::gym() const {
    GymSource gym = gym_;
    Words names;
    for (Direction direction : rules_->actions()) names.emplace_back(name_of(direction));
    gym.actions = joined(names, ",");
    require_one_of("--encoding", gym.encoding, {"values", "exponents", "one-hot"});
    require_one_of("--reward", gym.reward, {"score", "other"});
    if (gym.entry.empty() && !(gym.actions + gym.encoding + gym.reward).empty())
        throw Error("--actions, --encoding and --reward describe an environment; add --gym");
    return gym;
}

EngineSource EngineFlags::source(Words extras, std::optional<double> time_limit,
                                 ClassList& classes) const {
    if (!adapter_.empty() && !command_.empty())
        throw Error("give --engine or --engine-cmd, not both");
    if (!gym_.entry.empty() && !(adapter_ + command_).empty())
        throw Error("--gym stands in place of --engine and --engine-cmd; give one of them");
    if (!submission_.empty() && !(gym_.entry + command_).empty())
        throw Error("--submission needs an adapter, given by --engine");
    EngineSource source{adapter_, command_, std::move(extras)};
    source.seconds_a_move = time_limit.value_or(source.seconds_a_move);
    source.gym = gym();
    source.trusts_adapter = trusts_adapter_;
    if (!submission_.empty()) source.submission = classes.work_at(submission_);
    return source;
}

Domain EngineFlags::domain() const {
    const bool is_shape = size_.find_first_of("xX") != std::string::npos;
    const std::optional<Shape> shape = is_shape ? shape_in(size_) : std::nullopt;
    if (is_shape && !shape)
        throw Error("--size takes rows by columns, each from 1 to {}, not \"{}\"", kMaxSize, size_);
    Domain domain =
        shape ? kUsualEngine.with_shape(*shape) : with_sizes(kUsualEngine, size_, 1, kMaxSize);
    domain.max_tile = max_tile_.value_or(domain.max_tile);
    if (!is_tile(domain.max_tile))
        throw Error("--max-tile takes a power of two, not {}", domain.max_tile);

    Rules& rules = domain.rules = rules_->value();
    rules.games = games_ || !gym_.entry.empty();
    rules.spawns |= rules.games;
    rules.start_tiles = start_tiles_.value_or(rules.start_tiles);
    if (start_tiles_ && !rules.games)
        throw Error("--start-tiles describes whole games; add --games");
    if (const Shape least = domain.shape_at(domain.min_size);
        rules.games && least.cells() <= rules.start_tiles)
        throw Error("a game that starts with {} needs more cells than a {} x {} board has",
                    counted(rules.start_tiles, "tile"), least.rows, least.columns);
    return domain;
}

}  // namespace fuzz2048

#include "tool/cli/source_flags.h"

#include <cstdlib>

#include "board/text.h"
#include "tool/cli/shared_flags.h"
#include "tool/languages/languages.h"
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
    if (value.empty() || contains(choices, value)) return;
    throw Error("{} takes {}, not \"{}\"", flag, joined(choices, " or "), value);
}

Route actions_in(const std::string& text) {
    const std::string list = replaced(text, ",", " ");
    Route order;
    for (std::string_view word : words_of(list)) {
        if (const auto direction = direction_named(word)) order.push_back(*direction);
    }
    const bool is_whole =
        words_of(list).size() == kDirections.size() &&
        std::is_permutation(order.begin(), order.end(), kDirections.begin(), kDirections.end());
    if (!text.empty() && !is_whole)
        throw Error("--actions takes up, down, left and right, each once, not \"{}\"", text);
    return order;
}

}  // namespace

SourceFlags::SourceFlags(Flags& flags, std::set<Origin> roles)
    : flags_(flags), roles_(std::move(roles)) {
    using enum Origin;
    declare_for({Program}, [&] { declare_program(); });
    declare_for({Engine}, [&] { declare_engine(); });
    declare_for({Engine, Record}, [&] { declare_rules(); });
    declare_for({Program, Engine}, [&] {
        flags.seconds("--time-limit", given.time_limit,
                      "For one run of a program (default: the judge's) or one move of an engine "
                      "(default: 1, and 5 on a page)");
        declare_no_sandbox(flags, given.is_trusted);
    });
    declare_for({BuiltIn}, [&] {
        flags.text("--plant", given.plant, "FAULT",
                   "Add a faulty model, such as merge-twice or far-pair-first:right");
    });
}

void SourceFlags::declare_for(const std::set<Origin>& roles, const std::function<void()>& declare) {
    const auto is_wanted = [&](Origin role) { return roles_.contains(role); };
    if (std::none_of(roles.begin(), roles.end(), is_wanted)) return;
    const std::size_t earlier = flags_.all().size();
    declare();
    for (const Flag& flag : std::span(flags_.all()).subspan(earlier))
        roles_of_flags_.emplace_back(flag.name, roles);
}

void SourceFlags::declare_program() {
    declare_problem(flags_, problem_);
    flags_.text("--cmd", given.command, "COMMAND", "A shell command to run in place of a program");
    flags_.text("--language", given.language, "NAME",
                "Where the extension does not tell: " + choices_in(languages()));
    flags_.toggle("--strict", is_strict_,
                  "Also fail on how the file was saved, where a judge would reject that");
    flags_.toggle(
        "--lenient", is_lenient_,
        "Only warn of extra lines of output, and of undefined behaviour with right answers");
    flags_.whole("--memory-limit", given.memory_limit, 1, 1 << 20,
                 "Megabytes for one run (default: the judge's)");
}

void SourceFlags::declare_engine() {
    flags_.text("--engine", given.path, "FILE[:NAME]",
                "An engine's adapter, in C, C++, Java, Python, JavaScript or TypeScript; or one "
                "function of a script");
    flags_.text("--engine-cmd", given.command, "COMMAND",
                "An engine that speaks the line protocol");
    flags_.text("--gym", given.gym, "MODULE:CLASS", "A Gymnasium environment, with no adapter");
    PageChoice& page = given.page;
    flags_.text("--browser", page.address, "PAGE",
                "A browser game, as a file, a folder or an address, with no adapter");
    flags_.toggle("--offline", page.is_offline, "Let the page fetch nothing from another host");
    flags_.text("--click", page.click, "SELECTOR", "What to click on the page to start a game");
    flags_.text("--board", page.board, "SELECTOR", "The element of the page that holds the tiles");
    flags_.text("--score", page.score, "SELECTOR", "The element of the page that holds the score");
    flags_.text("--over", page.over, "SELECTOR", "What the page shows when the game is over");
    flags_.text("--submission", given.submission, "PATH", "Run the adapter on one student's files");
    flags_.toggle("--trust-adapter", given.trusts_adapter,
                  "Report what looks like a mistake of the adapter as a fault of the game");
    flags_.toggle("--games", rules_.games, "Play whole games, through new_game and play");
    flags_.text(
        "--size", size_, "N|N-M|RxC",
        fmt::format("The board sizes that the engine takes, or rows by columns (default: {})",
                    kUsualEngine.max_size));
    max_tile_ = kUsualEngine.max_tile;
    flags_.whole<Tile>(
        "--max-tile", max_tile_, 4, kMaxTile,
        fmt::format("The largest tile, before and after a move (default: {})", max_tile_));
    flags_.whole("--start-tiles", rules_.start_tiles, 1, kMaxSize * kMaxSize,
                 "How many tiles a game starts with (default: 2)");
    flags_.text("--encoding", given.encoding, "NAME",
                "How an environment shows its board: values, exponents or one-hot");
    flags_.text("--reward", given.reward, "score|other",
                "Whether an environment's reward is the score");
}

void SourceFlags::declare_rules() {
    flags_.toggle("--spawns", rules_.spawns,
                  "The engine adds a 2 or a 4 after each move that changes the board");
    flags_.text("--fours", fours_, "P",
                "The share of spawns that are 4s, each on any free cell alike (default: 0.1)");
    flags_.toggle("--any-spawn", rules_.any_spawn,
                  "Accept a 2 or a 4 on any free cell, and do not test the dice");
    flags_.whole<Tile>("--win", rules_.win, 8, kMaxTile,
                       "The game is won at this tile, and may end there");
    flags_.toggle("--illegal-ends", rules_.illegal_ends,
                  "A move that changes nothing may end the game");
    flags_.text("--actions", actions_, "LIST",
                "The directions of actions 0 to 3, such as up,right,down,left");
}

bool SourceFlags::names_engine() const {
    return !flags_.given({"--engine", "--engine-cmd", "--gym", "--browser"}).empty();
}

Words SourceFlags::not_meant_for(Origin role) const {
    Words names;
    for (const auto& [name, roles] : roles_of_flags_) {
        if (!roles.contains(role) && name != "--no-sandbox") names.push_back(name);
    }
    return flags_.given(names);
}

Source SourceFlags::as(Origin role) const {
    flags_.allow_one_of({"--engine", "--engine-cmd", "--gym", "--browser", "--cmd"});
    flags_.allow_one_of({"--engine-cmd", "--gym", "--browser", "--submission", "--submissions"});
    flags_.allow_only_with("--browser", {"--offline", "--click", "--board", "--score", "--over"});
    flags_.allow_one_of({"--strict", "--lenient"});
    flags_.allow_one_of({"--fours", "--any-spawn"});
    if (role == Origin::Engine)
        flags_.allow_only_with("--gym", {"--actions", "--encoding", "--reward"});
    require_one_of("--encoding", given.encoding, {"values", "exponents", "one-hot"});
    require_one_of("--reward", given.reward, {"score", "other"});

    Source source = given;
    source.role = role;
    if (role == Origin::Engine) source.name_engine(given.path);
    source.problem = &chosen_problem(problem_);
    if (is_strict_) source.strictness = Strictness::Strict;
    if (is_lenient_) source.strictness = Strictness::Lenient;
    source.actions = actions_in(actions_);
    source.domain = role == Origin::Engine ? domain() : Domain{.rules = rules()};
    if (role != Origin::Engine) source.submission.clear();
    if (role != Origin::Program) source.language.clear();
    for (const auto& [name, roles] : roles_of_flags_) {
        // `Again:` gets these elsewhere: the finding holds its problem, and the job adds the rest.
        const bool is_known = is_listed(name, "--problem --engine --submission");
        if (roles.contains(role) && !is_known) append(source.flags, flags_.as_typed({name}));
    }
    return source;
}

Rules SourceFlags::rules() const {
    if (rules_.win && !is_tile(*rules_.win))
        throw Error("--win takes a power of two, not {}", *rules_.win);
    Rules rules = rules_;
    if (!fours_.empty()) rules.fours = share_in(fours_);
    rules.games |= !given.gym.empty() || !given.page.address.empty();
    rules.spawns |= rules.any_spawn || rules.fours || rules.games;
    return rules;
}

Domain SourceFlags::domain() const {
    const bool is_shape = size_.find_first_of("xX") != std::string::npos;
    const std::optional<Shape> shape = is_shape ? shape_in(size_) : std::nullopt;
    if (is_shape && !shape)
        throw Error("--size takes rows by columns, each from 1 to {}, not \"{}\"", kMaxSize, size_);
    Domain domain =
        shape ? kUsualEngine.with_shape(*shape) : with_sizes(kUsualEngine, size_, 1, kMaxSize);
    if (!is_tile(max_tile_)) throw Error("--max-tile takes a power of two, not {}", max_tile_);
    domain.max_tile = max_tile_;
    domain.rules = rules();
    if (!domain.rules.games) flags_.allow_only_with("--games", {"--start-tiles"});
    const Shape least = domain.shape_at(domain.min_size);
    if (domain.rules.games && least.cells() <= rules_.start_tiles)
        throw Error("a game that starts with {} needs more cells than a {} x {} board has",
                    counted(rules_.start_tiles, "tile"), least.rows, least.columns);
    return domain;
}

}  // namespace fuzz2048

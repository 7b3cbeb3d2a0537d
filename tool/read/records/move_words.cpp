#include "tool/read/records/move_words.h"

#include "board/helpers/strings.h"
#include "tool/languages/tokens.h"
#include "tool/read/boards/spelling.h"

namespace fuzz2048 {
namespace {

/// In the order of `kDirections`.
constexpr std::array<std::string_view, 4> kMoveWords{
    "up upward upwards north arrowup ↑ ⬆ 위 위쪽 위로",
    "down downward downwards south arrowdown ↓ ⬇ 아래 아래쪽 아래로",
    "left west arrowleft ← ⬅ 왼쪽 왼쪽으로", "right east arrowright → ➡ 오른쪽 오른쪽으로"};
constexpr std::string_view kWordsOfMoving =
    "move moved moving direction dir action key press pressed pressing input swipe swiped swiping "
    "shift shifted slide slid sliding tilt tilted command after 이동 방향";

/// In lower case, with digits and punctuation made spaces, except for the marks that end a prompt.
std::string letters_of(std::string_view line) {
    std::string text = in_lower_case(line);
    for (char& c : text) {
        const bool ends_prompt = c == '?' || c == ':' || c == '>' || c == '=';
        const bool is_letter = (c >= 'a' && c <= 'z') || (c & 0x80) != 0;
        if (!is_letter) c = ends_prompt ? ':' : ' ';
    }
    return replaced(std::move(text), "\u00a0", " ");
}

class Sentence {
  public:
    explicit Sentence(std::vector<std::string_view> words) : words_(std::move(words)) {}

    /// Gives nothing if the sentence names two moves, or may only seem to name one.
    std::optional<NamedMove> move() const {
        std::optional<NamedMove> found;
        bool speaks_of_moving = false;
        for (int at = 0; at < std::ssize(words_); ++at) {
            if (is(at, "no not cannot")) return std::nullopt;
            speaks_of_moving |= is(at, kWordsOfMoving);
            const std::optional<NamedMove> move = move_named(words_[at]);
            if (!move || (move->direction ? is_idiom(at) : !is_key(at))) continue;
            if (found || (is(at, "up down left right") && !is_tied_to_moving(at)))
                return std::nullopt;
            found = move;
        }
        return speaks_of_moving ? found : std::nullopt;
    }

  private:
    bool is(int at, std::string_view list) const {
        return at >= 0 && at < std::ssize(words_) && is_listed(words_[at], list);
    }

    /// A letter is a key only as in "press D and" or "the A key". Elsewhere it may be a word.
    bool is_key(int at) const {
        if (is(at - 1, "the")) return is(at + 1, "key button");
        return is(at - 1, kWordsOfMoving) &&
               (at + 1 == std::ssize(words_) || is(at + 1, "and then"));
    }

    /// "Ended up", "right after" and "left with" name no direction.
    bool is_idiom(int at) const {
        if (is(at, "up")) return is(at - 1, "end ends ended ending show shows showed messed");
        if (is(at, "right")) return is(at + 1, "after before away") && !is(at - 1, kWordsOfMoving);
        return is(at, "left") && is(at + 1, "with over") && !is(at - 1, kWordsOfMoving);
    }

    /// A word is a direction in "move the tiles to the left" and "the up arrow", but not in "one
    /// move left" or "the right move".
    bool is_tied_to_moving(int at) const {
        if (is(at + 1, "key arrow button swipe")) return true;
        if (is(at + 1, "move") && !(is(at, "right") && is(at - 1, "the"))) return true;
        int cue = at - 1;
        while (is(cue, "to the it them all tiles board everything is was")) --cue;
        return is(cue, kWordsOfMoving) && !is(at + 1, "move") &&
               !(is(at, "left") && is(cue - 1, "one any single more"));
    }

    std::vector<std::string_view> words_;
};

}  // namespace

std::optional<Direction> NamedMove::by(const Keys& keys) const {
    const std::size_t at = keys.letters.find(letter);
    return direction || at == std::string_view::npos ? direction : kDirections.at(at);
}

std::optional<NamedMove> move_named(std::string_view word) {
    const std::string lower(trimmed(letters_of(word)));
    for (std::size_t at = 0; at < kMoveWords.size(); ++at) {
        if (is_listed(lower, kMoveWords.at(at))) return NamedMove{kDirections.at(at)};
    }
    const auto has_it = [&](const Keys& keys) { return contains(keys.letters, lower); };
    if (lower.size() != 1 || std::ranges::none_of(kKeys, has_it)) return std::nullopt;
    return NamedMove{.letter = lower.front()};
}

std::optional<NamedMove> move_in_line(std::string_view line) {
    if (pasted::is_numeric(line)) return std::nullopt;
    // Only a line with colours or the like is worth the cost of taking them out.
    const std::string text =
        letters_of(contains(line, "\x1b") ? pasted::normalised(line) : std::string(line));
    const std::string plain = replaced(text, ":", " ");
    const std::vector<std::string_view> words = words_of(plain);
    if (words.size() == 1) {
        // With numbers after it, a word labels them: "left: 3", or "A 2 0 0 4".
        const std::size_t end = text.find(words.front()) + words.front().size();
        const bool is_label = pasted::has_digit(line.substr(std::min(end, line.size())));
        if (is_label && !contains(line, "\x1b")) return std::nullopt;
        return move_named(words.front());
    }
    if (const std::size_t mark = text.rfind(':'); mark != std::string::npos) {
        if (const auto typed = move_named(std::string_view(text).substr(mark + 1))) return typed;
    }
    return Sentence(words).move();
}

}  // namespace fuzz2048

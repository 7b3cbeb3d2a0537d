// The search that every model runs. Its SearchStyle says in which way it goes wrong.
#include <algorithm>
#include <unordered_map>
#include <utility>

#include "harness/faults/model.h"
#include "oracle/fast.h"
#include "oracle/geometry.h"

namespace fuzz2048 {
namespace {

class ModelSearch {
  public:
    ModelSearch(const Model& model, const Board& start, int moves)
        : model_(model),
          style_(model.variant->search),
          moves_(moves),
          boards_(moves + 1, start),
          keeps_no_history_(style_.restores == Restores::Always && !style_.skips_seen &&
                            style_.skips != Skips::Repeat && style_.skips != Skips::Reversal) {
        if (style_.skips_seen && style_.remembers_start) seen_[hash_of(start)] = 0;
        visit(0);
    }

    Tile best() const { return best_; }
    const Route& best_route() const { return best_route_; }

  private:
    using Reads = SearchStyle::Reads;
    using Restores = SearchStyle::Restores;
    using Skips = SearchStyle::Skips;

    void visit(int depth) {
        if (style_.reads == Reads::EveryBoard ||
            (style_.reads == Reads::LastBoard && depth == moves_)) {
            note(scan(boards_[depth]));
        }
        if (depth == moves_ || repeats_earlier_work(depth)) return;
        for (Direction direction : style_.order) {
            if (!tries(direction)) continue;
            route_.push_back(direction);
            branch(depth, direction);
            route_.pop_back();
        }
    }

    void branch(int depth, Direction direction) {
        Board& board = boards_[depth];
        Board& next = boards_[depth + 1];
        next = board;
        const Tile merged = model_.move(next, direction);
        if (style_.reads == Reads::Merges) note(merged);
        if (style_.skips == Skips::Unmerged && merged == 0) return;
        const bool idle_is_useless = keeps_no_history_ && style_.reads != Reads::LastBoard;
        if ((style_.skips == Skips::Idle || idle_is_useless) && next == board) return;
        if (style_.skips_seen && (style_.remembers_last || depth + 1 < moves_) &&
            !seen_.emplace(hash_of(next), 0).second) {
            return;
        }
        if (style_.restores == Restores::BelowOnly) board = next;
        if (style_.restores == Restores::FromOneCopy) one_copy_ = board;
        visit(depth + 1);
        if (style_.restores == Restores::FromOneCopy) board = one_copy_;
        if (style_.restores == Restores::Never) board = next;
    }

    bool tries(Direction direction) const {
        if (style_.skips == Skips::Affected) return !model_.affects(direction);
        if (route_.empty()) return true;
        if (style_.skips == Skips::Repeat) return direction != route_.back();
        return style_.skips != Skips::Reversal || direction != opposite(route_.back());
    }

    /// Saves time and changes no answer, unlike the faulty `skips_seen`.
    bool repeats_earlier_work(int depth) {
        const int left = moves_ - depth;
        if (!keeps_no_history_ || left < 2) return false;
        const bool exact_depth = style_.reads == Reads::LastBoard;
        int& most = seen_[hash_of(boards_[depth]) + (exact_depth ? depth : 0)];
        return std::exchange(most, std::max(most, left)) >= left;
    }

    Tile scan(const Board& board) const {
        if (style_.unscanned_walls == 0) return board.max_tile() & ~line_moves::kMergedFlag;
        const auto margin = [&](Direction wall) {
            return static_cast<int>(style_.unscanned_walls >> static_cast<unsigned>(wall) & 1U);
        };
        Tile largest = 0;
        for (int row = margin(Direction::Up); row < board.size() - margin(Direction::Down); ++row) {
            for (int column = margin(Direction::Left);
                 column < board.size() - margin(Direction::Right); ++column) {
                largest = std::max(largest, board.at(row, column));
            }
        }
        return largest;
    }

    void note(Tile tile) {
        if (tile < best_ || (tile == best_ && route_.size() >= best_route_.size())) return;
        best_ = tile;
        best_route_ = route_;
    }

    const Model& model_;
    const SearchStyle& style_;
    int moves_;
    std::vector<Board> boards_;  // one for each depth
    Board one_copy_;
    bool keeps_no_history_;
    std::unordered_map<std::uint64_t, int> seen_;
    Route route_;
    Route best_route_;
    Tile best_ = 0;
};

/// The depth of a model whose only fault is its depth.
std::optional<int> other_depth(const SearchStyle& style, int moves) {
    if (!style.fixed_moves && style.extra_moves == 0) return std::nullopt;
    return std::clamp(style.fixed_moves.value_or(moves + style.extra_moves), 0, kMaxMoves);
}

}  // namespace

Tile Model::search(const Board& board, int moves) const {
    if (const auto depth = other_depth(variant->search, moves)) return fast::search(board, *depth);
    return ModelSearch(*this, board, moves).best();
}

Route Model::route(const Board& board, int moves) const {
    if (const auto depth = other_depth(variant->search, moves)) return best_route(board, *depth);
    if (variant->search.restores != SearchStyle::Restores::Always) return {};
    return ModelSearch(*this, board, moves).best_route();
}

}  // namespace fuzz2048

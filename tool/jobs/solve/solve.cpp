#include "tool/jobs/solve/solve.h"

#include <algorithm>
#include <atomic>

#include "board/helpers/parallel.h"
#include "harness/problems/output.h"
#include "tool/languages/encoding.h"
#include "tool/read/board_files.h"
#include "tool/read/boards/reader.h"
#include "tool/read/judge_input.h"

namespace fuzz2048 {
namespace {

/// Gathers text into pieces that are worth a system call.
class SolveOutput {
  public:
    explicit SolveOutput(const SolveOptions& options) : options_(options) {}

    void add(std::string_view text) {
        constexpr std::size_t kPieceBytes = 1 << 16;
        if (text_.append(text).size() >= kPieceBytes) flush();
    }

    void flush() {
        if (!text_.empty()) options_.write(text_);
        text_.clear();
    }

  private:
    const SolveOptions& options_;
    std::string text_;
};

/// Boards that wait to be searched together, on all cores.
class SearchBatch {
  public:
    SearchBatch(std::string_view source, const SolveOptions& options)
        : source_(source), options_(options), output_(options) {}

    bool is_full() const {
        constexpr std::size_t kMostBytes = std::size_t{4} << 20;
        return bytes_ >= kMostBytes;
    }

    void add(const BoardEntry& entry) {
        // Assigning reuses the memory of an earlier batch's board, if that is no larger.
        if (count_ == entries_.size()) entries_.emplace_back();
        if (entries_[count_].board.size() != entry.board.size()) entries_[count_].board = {};
        entries_[count_++] = entry;
        bytes_ += sizeof(BoardEntry) + entry.board.cells().size_bytes();
    }

    /// Searches the boards, writes their answers, and empties the batch.
    void finish(std::size_t total) {
        const std::vector<Tile> answers = search(total);
        for (std::size_t at = 0; at < count_; ++at) write(entries_[at], answers[at]);
        output_.flush();
        entries_.resize(count_);
        count_ = bytes_ = 0;
    }

  private:
    std::vector<Tile> search(std::size_t total) {
        // A shallow search is too brief to be handed to a thread alone.
        constexpr std::size_t kShare = 64;
        const bool is_deep = options_.moves > 5;
        const std::size_t share = !is_deep && count_ > 16 * kShare ? kShare : 1;
        std::vector<Tile> answers(count_);
        parallel_for((count_ + share - 1) / share, options_.jobs, [&](std::size_t index) {
            const std::size_t first = index * share;
            const std::size_t end = std::min(first + share, count_);
            for (std::size_t at = first; at < end; ++at) {
                answers[at] = options_.solver.search(entries_[at].board, options_.moves);
            }
            if (options_.progress) options_.progress(done_ += end - first, total);
        });
        return answers;
    }

    void write(const BoardEntry& entry, Tile answer) {
        output_.add(std::to_string(answer) + '\n');
        if (options_.explain) output_.add(options_.explain({entry.board, Search{options_.moves}}));
        if (options_.warn && entry.stated_answer.value_or(answer) != answer) {
            options_.warn(stated_answer_warning(source_, entry.line, *entry.stated_answer, answer));
        }
    }

    std::string_view source_;
    const SolveOptions& options_;
    SolveOutput output_;
    std::vector<BoardEntry> entries_;
    std::size_t count_ = 0;
    std::size_t bytes_ = 0;
    std::atomic<std::size_t> done_ = 0;
};

/// Reads the whole text before it searches, and reads it again if one batch did not hold it all.
void solve_searches(std::string_view text, std::string_view source, const SolveOptions& options) {
    SearchBatch batch(source, options);
    std::size_t total = 0;
    std::size_t held = 0;
    for_each_board(text, source, [&](const BoardEntry& entry) {
        ++total;
        if (batch.is_full()) return;
        batch.add(entry);
        ++held;
    });
    if (options.progress) options.progress(0, total);
    batch.finish(total);
    if (held == total) return;
    std::size_t index = 0;
    for_each_board(text, source, [&](const BoardEntry& entry) {
        if (index++ < held) return;
        batch.add(entry);
        if (batch.is_full() || index == total) batch.finish(total);
    });
}

void solve_moves(std::string_view text, std::string_view source, const SolveOptions& options) {
    constexpr std::size_t kMovesBetweenReports = 4096;
    const Problem& problem = options.problem;
    std::size_t total = 0;
    for_each_move(problem, text, source, [&](const Question&) { ++total; });
    if (options.progress) options.progress(0, total);
    SolveOutput output(options);
    std::size_t done = 0;
    for_each_move(problem, text, source, [&](const Question& question) {
        Board board = question.board;
        options.solver.move(board, question.direction());
        output.add(write_headed_board(board, problem.heading, done++));
        if (options.progress && (done % kMovesBetweenReports == 0 || done == total)) {
            options.progress(done, total);
        }
    });
    // The judge's output stays in one piece, and the explanations follow it.
    if (options.explain) {
        for_each_move(problem, text, source,
                      [&](const Question& question) { output.add(options.explain(question)); });
    }
    output.flush();
}

}  // namespace

void solve(std::string bytes, std::string_view source, const SolveOptions& options) {
    const std::string text = to_utf8(std::move(bytes));
    if (options.problem.domain.searches()) return solve_searches(text, source, options);
    solve_moves(text, source, options);
}

}  // namespace fuzz2048

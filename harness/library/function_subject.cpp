#include "harness/library/function_subject.h"

#include <cxxabi.h>

#include <cstdlib>

#include "harness/library/rows.h"

namespace fuzz2048 {
namespace {

Reply thrown(std::string_view what) {
    const std::type_info* type = abi::__cxa_current_exception_type();
    const std::unique_ptr<char, void (*)(void*)> name(
        abi::__cxa_demangle(type != nullptr ? type->name() : "", nullptr, nullptr, nullptr),
        std::free);
    const std::string cause =
        fmt::format("{}{}{}", name ? name.get() : "an exception", what.empty() ? "" : ": ", what);
    return {.breakdown = Breakdown{Kind::RuntimeError, Remark::quote(cause)}};
}

/// Its cases hold one question each, since nothing could start the function afresh between two.
class FunctionSubject final : public Subject {
  public:
    using Function = std::function<Reply(const Question&)>;

    FunctionSubject(std::string name, Function function)
        : name_(std::move(name)), function_(std::move(function)) {}

    std::string name() const override { return name_; }

    Reply ask_afresh(const Case& questions) override {
        assert(questions.size() == 1);
        try {
            return function_(questions.front());
        } catch (const std::exception& exception) {
            return thrown(exception.what());
        } catch (...) {
            return thrown("");
        }
    }

  private:
    std::string name_;
    Function function_;
};

}  // namespace

std::unique_ptr<Subject> subject_for(const Mover& move) {
    return std::make_unique<FunctionSubject>("your function", [&](const Question& question) {
        const Rows after = move(to_rows(question.board), question.direction());
        if (is_square(after, question.board.size())) return Reply{{{.board = to_board(after)}}};
        const Remark cause("cause.no-board", question.board.cells().size());
        return Reply{.breakdown = Breakdown{Kind::BadOutput, cause}};
    });
}

std::unique_ptr<Subject> subject_for(const Searcher& search, int moves) {
    return std::make_unique<FunctionSubject>(
        fmt::format("search(rows, {})", moves), [&](const Question& question) {
            return Reply{{Answer{search(to_rows(question.board), question.moves())}}};
        });
}

}  // namespace fuzz2048

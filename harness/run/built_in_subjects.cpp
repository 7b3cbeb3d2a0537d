#include "harness/run/implementations.h"

#include <algorithm>

#include "board/helpers/error.h"
#include "board/helpers/lookup.h"
#include "oracle/fast.h"
#include "oracle/spec.h"

namespace fuzz2048 {
namespace {

class ImplementationSubject final : public Subject {
  public:
    explicit ImplementationSubject(const Implementation& own) : own_(own) {}

    std::string name() const override { return std::string(own_.name); }

    Reply ask_afresh(const Case& questions) override {
        Reply reply;
        ask_into(reply, questions);
        return reply;
    }

    void ask_into(Reply& reply, const Case& questions) override {
        reply.breakdown.reset();
        reply.answers.resize(questions.size());
        for (std::size_t at = 0; at < questions.size(); ++at) {
            Answer& answer = reply.answers[at];
            const Question& question = questions[at];
            if (question.is_search()) {
                answer = {own_.search(question.board, question.moves())};
            } else {
                answer = {.board = std::move(answer.board)};
                answer.board.copy_from(question.board);
                own_.move(answer.board, question.direction());
            }
        }
    }

    int max_moves() const override { return own_.max_moves; }

    /// The usual oracle cannot be its own judge.
    SearchFunction oracle() const override {
        return own_.search == fast::search ? spec::search : fast::search;
    }

  private:
    Implementation own_;
};

}  // namespace

bool is_implementation(std::string_view name) {
    return std::ranges::count(implementations(), name, &Implementation::name) > 0;
}

const Implementation& implementation_named(std::string_view name) {
    return entry_named(implementations(), &Implementation::name, name, "implementation");
}

std::unique_ptr<Subject> subject_for(const Implementation& implementation) {
    return std::make_unique<ImplementationSubject>(implementation);
}

std::unique_ptr<Subject> subject_for(const Model& model) {
    const auto answer = [model](const Case& questions) { return Reply{model.answer(questions)}; };
    return std::make_unique<FunctionSubject>(fmt::format("planted {}", model.fault->id), answer);
}

Subjects built_in_subjects(std::string_view plant, const Words& only) {
    Subjects subjects;
    for (const std::string& name : only)
        subjects.push_back(subject_for(implementation_named(name)));
    for (const Implementation& one : implementations()) {
        if (only.empty()) subjects.push_back(subject_for(one));
    }
    if (plant.empty() || is_canary(plant)) return subjects;
    const Model model = model_named(plant);
    if (model.fault->stage == Stage::Game)
        throw Error("{0} shows only in whole games; try fuzz --plant {0}", plant);
    subjects.push_back(subject_for(model));
    return subjects;
}

}  // namespace fuzz2048

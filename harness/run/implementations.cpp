#include "harness/run/implementations.h"

#include "base/error.h"
#include "base/lookup.h"
#include "impls/bubble/bubble.h"
#include "impls/two_pointer/two_pointer.h"
#include "impls/two_queue/two_queue.h"
#include "oracle/fast.h"
#include "oracle/spec.h"

namespace fuzz2048 {
namespace {

constexpr auto kImplementations = std::to_array<Implementation>({
    {"bubble", bubble::move, bubble::search},
    {"two-queue", two_queue::move, two_queue::search},
    {"two-pointer", two_pointer::move, two_pointer::search},
    {"spec", [](Board& board, Direction way) { board = spec::moved(board, way); }, spec::search},
    {"fast", fast::move, fast::search, kMaxMoves},
});

class InProcess final : public Subject {
  public:
    using Function = std::function<std::vector<Answer>(const Case&)>;

    InProcess(std::string name, SearchFunction oracle, Function answer)
        : name_(std::move(name)), oracle_(oracle), answer_(std::move(answer)) {}

    std::string name() const override { return name_; }
    Reply ask_afresh(const Case& questions) override { return {answer_(questions)}; }

    SearchFunction oracle() const override { return oracle_; }

  private:
    std::string name_;
    SearchFunction oracle_;
    Function answer_;
};

Answer answer_of(const Implementation& implementation, const Question& question) {
    if (question.is_search()) return {implementation.search(question.board, question.moves())};
    Answer answer{.board = question.board};
    implementation.move(answer.board, question.direction());
    return answer;
}

}  // namespace

std::span<const Implementation> implementations() {
    return kImplementations;
}

const Implementation& implementation_named(std::string_view name) {
    return entry_named(implementations(), &Implementation::name, name, "implementation");
}

std::unique_ptr<Subject> subject_for(const Implementation& implementation) {
    // The usual oracle cannot be its own judge.
    const SearchFunction oracle =
        implementation.search == fast::search ? spec::search : fast::search;
    return std::make_unique<InProcess>(
        std::string(implementation.name), oracle, [=](const Case& questions) {
            std::vector<Answer> answers;
            for (const Question& question : questions) {
                answers.push_back(answer_of(implementation, question));
            }
            return answers;
        });
}

std::unique_ptr<Subject> subject_for(const Model& model) {
    return std::make_unique<InProcess>(
        fmt::format("planted {}", model.fault->id), fast::search,
        [=](const Case& questions) { return model.answer(questions); });
}

Subjects built_in_subjects(std::string_view plant) {
    Subjects subjects;
    for (const Implementation& one : implementations()) subjects.push_back(subject_for(one));
    if (plant.empty() || is_canary(plant)) return subjects;
    const Model model = model_named(plant);
    if (model.fault->stage == Stage::Game)
        throw Error("{0} shows only in whole games; try fuzz --plant {0}", plant);
    subjects.push_back(subject_for(model));
    return subjects;
}

}  // namespace fuzz2048

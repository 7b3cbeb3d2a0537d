#include "harness/report/story.h"

#include <algorithm>

#include "board/text.h"
#include "harness/diagnose/broken_rule.h"
#include "harness/games/games.h"
#include "harness/report/advice.h"
#include "harness/report/pictures.h"
#include "harness/report/sentences.h"

namespace fuzz2048 {
namespace {

/// An engine has a listing for each of its files. Those after these are only evidence.
constexpr std::size_t kMostFilesListed = 3;

/// Findings that differ only in their direction. The first stands for all.
struct AlikeFindings {
    std::vector<const Finding*> all;
    DirectionSet directions;
};

/// Adds the blocks after a gap, if there are any.
void add_paragraph(Blocks& blocks, const Blocks& more) {
    if (!more.empty()) blocks.emplace_back(block::Gap{});
    append(blocks, more);
}

Blocks as_blocks(const Remarks& sentences) {
    return {sentences.begin(), sentences.end()};
}

DirectionSet direction_of(const Finding& finding) {
    const bool is_move = !finding.questions.empty() && !finding.question().is_search();
    return is_move ? only(finding.question().direction()) : DirectionSet();
}

DirectionSet directions_named_in(const Diagnosis& diagnosis) {
    DirectionSet directions;
    for (Direction direction : kDirections) {
        if (contains(diagnosis.directions, name_of(direction))) directions |= only(direction);
    }
    return directions;
}

/// Each of these directions, with the lines of its own that the sighting knows of.
Remark same_way_moving(DirectionSet directions, const Remarks& facts) {
    Remarks ways;
    for (Direction direction : kDirections) {
        if ((directions & only(direction)).none()) continue;
        Remark& way = ways.emplace_back(word_for(direction));
        for (const Remark& fact : facts) {
            if (fact.key() == "fact.alike" && fact.values().size() == 2 && fact.values()[0] == way)
                way = Remark("story.with-lines", way, lines_named(fact.values()[1].text()));
        }
    }
    return Remark("story.same-way", Remark("list.commas", ways));
}

/// Which directions were right or were not seen is only evidence. A name that has decided all four
/// makes the second idle.
void add_facts(const Sighting& sighting, const Diagnosis& diagnosis, Blocks& shown,
               Blocks& evidence) {
    for (const Remark& fact : sighting.facts) {
        const bool is_not_seen = fact.key() == "fact.not-seen";
        if (fact.key() == "fact.alike" || (is_not_seen && !diagnosis.directions.empty())) continue;
        (is_not_seen || fact.key() == "fact.right" ? evidence : shown).emplace_back(fact);
    }
}

/// What is wrong, the picture and the lines of something that a program was seen to do.
Blocks blocks_of_sighting(const Finding& finding, const Sighting& sighting, Blocks& evidence) {
    Blocks blocks = advice_on(finding, &sighting);
    add_paragraph(blocks, pictures_of(finding, &sighting));
    Blocks lines{listing_of(sighting)};
    add_facts(sighting, finding.diagnosis, lines, evidence);
    if (sighting.direction && sighting.what == Departure::WrongMove) {
        DirectionSet others = sighting.directions;
        if (finding.diagnosis.seen.size() == 1) others |= directions_named_in(finding.diagnosis);
        others &= ~only(*sighting.direction);
        if (others.any()) lines.emplace_back(same_way_moving(others, sighting.facts));
    }
    add_paragraph(blocks, lines);
    return blocks;
}

/// The same, for a finding that has at most the lines that each of its files ran.
Blocks blocks_of_finding(const Finding& finding, DirectionSet directions, Blocks& evidence) {
    const Diagnosis& diagnosis = finding.diagnosis;
    Blocks blocks = advice_on(finding, nullptr);
    if (!blocks.empty()) blocks.emplace_back(block::Gap{});
    append(blocks, pictures_of(finding, nullptr));
    if (!finding.screenshots.empty())
        blocks.emplace_back(
            block::Screenshots{finding.screenshots, finding.paths_of_screenshots()});
    for (std::size_t at = 0; at < diagnosis.seen.size(); ++at) {
        Blocks lines{listing_of(diagnosis.seen[at])};
        append(lines, as_blocks(diagnosis.seen[at].facts));
        add_paragraph(at < kMostFilesListed ? blocks : evidence, lines);
    }
    const DirectionSet others =
        (directions | directions_named_in(diagnosis)) & ~direction_of(finding);
    if (others.any() && !finding.rule.empty() && finding.subject.row_function.empty())
        blocks.emplace_back(same_way_moving(others, {}));
    return blocks;
}

/// The trace and the output of a run that broke down, and what else there is to say. Where a
/// sighting lists the lines, the rest is only evidence.
void add_details(const Finding& finding, Locale locale, Story& story) {
    const bool is_watched = sighting_of(finding) != nullptr;
    Blocks shown;
    Blocks& details = is_watched ? story.evidence : shown;
    if (!finding.cause.trace.empty()) details.emplace_back(block::Verbatim{finding.cause.trace});
    if (is_breakdown(finding.kind()) && finding.kind() != Kind::Flaky &&
        !finding.text.actual.empty())
        (finding.kind() == Kind::BadOutput ? shown : details)
            .emplace_back(
                block::Verbatim{say(Remark("story.output", finding.text.actual), locale)});
    if (!finding.cause.note.empty()) details.emplace_back(finding.cause.note);
    if (!finding.mismatch.invariants.empty())
        (finding.subject.origin == Origin::BuiltIn ? shown : story.evidence)
            .emplace_back(
                Remark("story.invariants", list_of("list.commas", finding.mismatch.invariants)));
    if (!finding.diagnosis.unseen.empty())
        shown.emplace_back(Remark("story.unseen", finding.diagnosis.unseen));
    add_paragraph(story.main, shown);
    append(story.evidence, as_blocks(evidence_of(finding.diagnosis)));
}

Remark summary_of_other(const Sighting& other, const Finding& finding) {
    const bool has_own_line =
        other.what == Departure::Crash || other.what == Departure::NotRestored;
    std::string lines = has_own_line ? std::to_string(other.line) : "";
    if (other.what == Departure::WrongMove)
        lines = other.listing.ranges_outside(finding.diagnosis.seen.front().listing);
    const Remark what = lines.empty()
                            ? in_brief(other)
                            : Remark("list.brackets", in_brief(other), lines_named(lines));
    return Remark(is_on_another_board(other, finding) ? "story.also-elsewhere" : "story.also",
                  what);
}

Story story_of(const Finding& finding, DirectionSet directions, Locale locale) {
    Story story{headline(finding)};
    const Sighting* first = sighting_of(finding);
    story.main = first != nullptr ? blocks_of_sighting(finding, *first, story.evidence)
                                  : blocks_of_finding(finding, directions, story.evidence);
    add_details(finding, locale, story);
    for (const Sighting& other : finding.diagnosis.seen) {
        if (first == nullptr || &other == first) continue;
        story.others.push_back(
            {summary_of_other(other, finding), blocks_of_sighting(finding, other, story.evidence)});
    }
    if (first != nullptr && finding.kind() == Kind::WrongAnswer)
        append(story.evidence, way_to_answer(finding));
    // What went wrong in a game or in its dice has no input that could be given.
    if (!finding.moment) story.ending.emplace_back(block::Input{finding.text.input});
    if (!finding.path.empty()) story.ending.emplace_back(block::Again{again_of(finding, locale)});
    return story;
}

Blocks in_full(const Finding& finding, Locale locale) {
    const Story story = story_of(finding, finding.also_moving, locale);
    Blocks blocks{block::Headline{story.headline}};
    add_paragraph(blocks, story.main);
    add_paragraph(blocks, story.evidence);
    for (const Story::OtherFault& other : story.others) add_paragraph(blocks, other.blocks);
    add_paragraph(blocks, story.ending);
    return blocks;
}

bool differ_only_in_direction(const AlikeFindings& group, const Finding& other) {
    const Finding& one = *group.all.front();
    return one.kind() == other.kind() && one.diagnosis.fault == other.diagnosis.fault &&
           !one.rule.empty() && mistake_in(one.rule).key() == mistake_in(other.rule).key() &&
           direction_of(other).any() && (group.directions & direction_of(other)).none();
}

/// The findings of the same subject as `first`, which leads.
std::vector<AlikeFindings> groups_of(const Finding& first, const std::vector<Finding>& findings) {
    std::vector<AlikeFindings> groups{{{&first}, direction_of(first) | first.also_moving}};
    for (const Finding& finding : findings) {
        if (&finding == &first || finding.subject.name != first.subject.name) continue;
        auto group = std::ranges::find_if(
            groups, [&](const auto& one) { return differ_only_in_direction(one, finding); });
        if (group == groups.end()) group = groups.emplace(group);
        group->all.push_back(&finding);
        group->directions |= direction_of(finding) | finding.also_moving;
    }
    return groups;
}

/// It names the finding's file, unless the `Again:` of the first finding replays that too.
Remark summary_of_other(const AlikeFindings& group, const Finding& first) {
    const Finding& other = *group.all.front();
    Remark what = in_brief(other, group.directions);
    const std::string file = other.path.substr(other.path.rfind('/') + 1);
    if (other.path != first.path && !contains(first.reported_with, file))
        what = Remark("list.brackets", what, other.path);
    return Remark("story.also", what);
}

Story story_of_subject(const Finding& first, const std::vector<Finding>& findings, Locale locale) {
    const std::vector<AlikeFindings> groups = groups_of(first, findings);
    Story story = story_of(first, groups.front().directions, locale);
    for (const AlikeFindings& group : groups) {
        if (&group != &groups.front()) story.others.push_back({summary_of_other(group, first), {}});
        Blocks& blocks = &group == &groups.front() ? story.evidence : story.others.back().blocks;
        for (const Finding* finding : group.all) {
            if (finding == &first) continue;
            if (!blocks.empty()) blocks.emplace_back(block::Gap{});
            append(blocks, in_full(*finding, locale));
        }
    }
    return story;
}

Remark reports_of(const Answer& answer) {
    const auto word = [](bool truth) { return Remark(truth ? "word.yes" : "word.no"); };
    return Remark("story.reports", *answer.score, word(*answer.moved), word(*answer.game_over));
}

}  // namespace

std::vector<Story> stories_of(const Outcome& outcome, Locale locale) {
    if (outcome.findings.empty()) return {};
    const Finding& leading = leading_finding(outcome);
    std::vector<Story> stories{story_of_subject(leading, outcome.findings, locale)};
    Words subjects{leading.subject.name};
    for (const Finding& finding : outcome.findings) {
        if (contains(subjects, finding.subject.name)) continue;
        subjects.push_back(finding.subject.name);
        stories.push_back(story_of_subject(finding, outcome.findings, locale));
    }
    return stories;
}

Blocks example_blocks(const Fault& fault, const Style& style) {
    const std::string id(fault.id);
    Blocks blocks{Remark("fault." + id), Remark("hint." + id), block::Gap{}};
    if (fault.stage == Stage::Game) {
        Finding example = example_in_games(model_named(id));
        example.subject.name = style.say("word.model");
        blocks.emplace_back(headline(example));
        append(blocks, pictures_of(example, nullptr));
        return blocks;
    }
    const Case example = example_of(fault);
    const Question& question = example.back();
    const Answer right = right_answers(example).back();
    const Answer wrong = model_named(id).answer(example).back();
    if (question.is_search() || example.size() > 1) append(blocks, explanation_of(example.front()));
    if (question.is_search()) {
        blocks.emplace_back(Remark("story.with-fault", right.largest, wrong.largest));
        return blocks;
    }
    blocks.emplace_back(move_with_fault(question, wrong.board));
    if (wrong.score)
        blocks.emplace_back(Remark("story.reports-compared", reports_of(right), reports_of(wrong)));
    return blocks;
}

}  // namespace fuzz2048

// The only file that includes CLI11, which is slow to compile.
#include "tool/cli/verb.h"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <sstream>

#include "tool/cli/console.h"

namespace fuzz2048 {
namespace {

constexpr const char* kPurpose = "Finds the smallest board on which 2048 move logic fails.";
constexpr const char* kExitStatus =
    "Exit status: 0 nothing found, 1 a failure found, 2 could not do the job.";

constexpr std::array kExamples{
    "check solution.cpp",
    "fuzz --time 60",
    "repro fuzz2048-out/findings",
    "check class.zip --csv marks.csv --feedback pages",
    "serve --port 8048",
    "fuzz --engine adapter.py --size 4",
    "fuzz --time 8h --target solve --coverage --html campaign.html",
    "repro fuzz2048-out/findings solution.cpp --debug",
    "repro fuzz2048-out/findings adapter.py --as-test > regression_test.py",
    "audit game.log",
    "sweep --size 3 --tiles 3",
    "merge fuzz2048-out",
    "solve board.txt --explain",
    "gen --suite --out judge-data",
    "faults merge-twice"};
constexpr std::size_t kEverydayExamples = 3;

std::string examples_of(std::string_view verb) {
    std::string text;
    for (std::string_view example :
         std::span(kExamples).first(verb.empty() ? kEverydayExamples : kExamples.size())) {
        if (example.starts_with(verb)) text += fmt::format("  fuzz2048 {}\n", example);
    }
    return text;
}

/// Whether the word may be a typo for the verb: at most two of their letters differ.
bool is_near(std::string word, std::string verb) {
    std::sort(word.begin(), word.end());
    std::sort(verb.begin(), verb.end());
    std::string others;
    std::set_symmetric_difference(word.begin(), word.end(), verb.begin(), verb.end(),
                                  std::back_inserter(others));
    return others.size() <= 2;
}

void require_verb(const std::string& word, const Verbs& verbs) {
    const auto is_named = [&](const auto& verb) { return verb->name == word; };
    if (word.starts_with('-') || std::any_of(verbs.begin(), verbs.end(), is_named)) return;
    for (const auto& verb : verbs) {
        if (is_near(word, verb->name))
            throw Error("\"{}\" is no verb; did you mean {}?", word, verb->name);
    }
    throw Error("\"{0}\" is no verb; see --help, or to check a program run: fuzz2048 check {0}",
                word);
}

void declare(CLI::App& app, const Verb& verb) {
    CLI::App& own = *app.add_subcommand(verb.name, verb.summary);
    own.footer(fmt::format("Examples:\n{}", examples_of(verb.name)));
    if (const std::optional<Flag>& operand = verb.flags.operand()) {
        const auto take_all = [&](const Words& words) {
            std::for_each(words.begin(), words.end(), operand->take);
        };
        own.add_option_function<Words>(operand->name, take_all, operand->help)->type_name("");
    }
    for (const Flag& flag : verb.flags.all()) {
        if (flag.value.empty()) {
            own.add_flag_callback(
                flag.name, [&] { flag.take(""); }, flag.help);
        } else {
            own.add_option_function<std::string>(flag.name == "--jobs" ? "-j,--jobs" : flag.name,
                                                 flag.take, flag.help)
                ->type_name(flag.value)
                ->trigger_on_parse(flag.repeats);
        }
    }
}

std::string in_roff(const std::string& text) {
    return replaced(replaced(text, "\\", "\\e"), "-", "\\-");
}

std::string man_entry(const Flag& flag) {
    return fmt::format(".TP\n\\fB{}\\fR {}\n{}\n", in_roff(flag.name), in_roff(flag.value),
                       in_roff(flag.help));
}

std::string man_page(const Verbs& verbs) {
    std::string page = fmt::format(
        ".TH FUZZ2048 1 \"\" \"fuzz2048 {}\"\n"
        ".SH NAME\nfuzz2048 \\- differential testing and fuzzing of 2048 move logic\n"
        ".SH SYNOPSIS\n.B fuzz2048\nVERB [OPTION]... [OPERAND]...\n"
        ".SH DESCRIPTION\n{}\n.PP\n{}\n.SH VERBS\n",
        FUZZ2048_VERSION, kPurpose, kExitStatus);
    for (const auto& verb : verbs) {
        page += fmt::format(".SS {}\n{}.\n", verb->name, in_roff(verb->summary));
        if (const auto& operand = verb->flags.operand()) page += man_entry(*operand);
        for (const Flag& flag : verb->flags.all()) page += man_entry(flag);
    }
    return page;
}

}  // namespace

Verb* parse(std::span<const char* const> words, const Verbs& verbs) {
    CLI::App app(kPurpose, "fuzz2048");
    app.set_version_flag("--version", "fuzz2048 " FUZZ2048_VERSION);
    app.set_help_all_flag("--help-all", "Print the help of every verb");
    const CLI::Option& wants_man_page =
        *app.add_flag("--man-page")->description("Print the man page");
    app.require_subcommand(0, 1);
    app.get_formatter()->column_width(32);
    for (const auto& verb : verbs) declare(app, *verb);
    app.footer(fmt::format("Examples:\n{}\n{}", examples_of(""), kExitStatus));
    std::vector<const char*> asking_for_help;
    if (words.size() > 1 && words[1] == std::string_view("help")) {
        asking_for_help.assign(words.begin() + 1, words.end());
        asking_for_help.push_back("--help");
        words = asking_for_help;
    }
    if (words.size() > 1) require_verb(words[1], verbs);

    // CLI11 hands what follows "--" to the parent, so that part is taken here.
    const auto end = std::find(words.begin(), words.end(), std::string_view("--"));
    try {
        app.parse(static_cast<int>(end - words.begin()), words.data());
    } catch (const CLI::Success& request) {
        std::ostringstream text;
        app.exit(request, text, text);
        console::print(text.str());
        return nullptr;
    } catch (const CLI::ParseError& mistake) {
        throw Error("{}; see --help", mistake.what());
    }
    for (const auto& verb : verbs) {
        if (!app.got_subcommand(verb->name)) continue;
        const std::optional<Flag>& operand = verb->flags.operand();
        if (operand && end != words.end()) std::for_each(end + 1, words.end(), operand->take);
        return verb.get();
    }
    if (!wants_man_page) throw Error("name a verb\n{}", app.help());
    console::print(man_page(verbs));
    return nullptr;
}

}  // namespace fuzz2048

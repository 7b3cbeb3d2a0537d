#include "tool/languages/languages.h"

#include "board/helpers/lookup.h"

namespace fuzz2048 {
namespace {

const Language* language_listing(std::string_view word, std::string_view Language::*list) {
    for (const Language& language : languages()) {
        if (is_listed(word, language.*list)) return &language;
    }
    return nullptr;
}

}  // namespace

Limits Language::limits_for(const Limits& problem) const {
    return {problem.seconds * allowance.time_factor + allowance.extra_seconds,
            problem.megabytes * allowance.memory_factor + allowance.extra_megabytes,
            problem.stack_megabytes};
}

std::string Language::usual_file_name() const {
    return "solution" + std::string(words_of(extensions).front());
}

const Language& language_named(std::string_view name) {
    return entry_named(languages(), &Language::name, name, "language");
}

const Language* language_of(const Path& source) {
    const std::string extension = source.extension();
    const Language* exact = language_listing(extension, &Language::extensions);
    return exact != nullptr ? exact
                            : language_listing(in_lower_case(extension), &Language::extensions);
}

const Language* language_of_program(std::string_view text, std::string_view tag) {
    const auto tokens = tokens_of(text, false);
    for (const Language& language : languages()) {
        if (language.is_whole_program != nullptr && language.is_whole_program({text, tokens, tag}))
            return &language;
    }
    return nullptr;
}

const Language* language_run_by(std::string_view command) {
    for (std::string_view word : words_of(command)) {
        std::string name = Path(word).filename();
        name.erase(name.find_last_not_of("0123456789.") + 1);
        if (const Language* language = language_listing(name, &Language::runtimes)) return language;
    }
    return nullptr;
}

}  // namespace fuzz2048

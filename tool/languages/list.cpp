#include "tool/languages/languages.h"

// Declares the function that describes a language, and calls it.
#define LANGUAGE(describe)          \
    [] {                            \
        extern Language describe(); \
        return describe();          \
    }()

namespace fuzz2048 {

const std::vector<Language>& languages() {
    // clang-format off
    static const std::vector<Language> all{
        LANGUAGE(c_language),
        LANGUAGE(cpp_language),
        LANGUAGE(java_language),
        LANGUAGE(go_language),
        LANGUAGE(rust_language),
        LANGUAGE(javascript_language),
        LANGUAGE(javascript_module_language),
        LANGUAGE(typescript_language),
        LANGUAGE(python_language),
        LANGUAGE(pypy_language),
    };
    // clang-format on
    return all;
}

}  // namespace fuzz2048

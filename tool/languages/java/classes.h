/// The classes that a Java source declares, and those that it uses.
#pragma once

#include "tool/languages/companions.h"

namespace fuzz2048 {

struct JavaClasses {
    std::string package;
    std::string main_class = "Main";  ///< the top-level class that holds `main`
    std::string public_class;

    Path folder() const { return replaced(package, ".", "/"); }
    std::string full_name(const std::string& name) const {
        return package.empty() ? name : package + '.' + name;
    }
};

JavaClasses java_classes_in(const std::string& source);
void follow_classes(CompanionSearch& search, Tokens tokens, const Path& here);

}  // namespace fuzz2048

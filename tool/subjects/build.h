/// Builds a program or an engine for one purpose. The user's files are never changed.
#pragma once

#include "tool/languages/compilation.h"

namespace fuzz2048 {

/// Gives nothing where the purpose or a repair does not apply, as sanitizers do not to Python. If
/// the build fails, it throws an Error with the compiler's first lines.
std::optional<Build> build_program(const Source& source, Purpose purpose = Purpose::Run);
/// An engine is not cached, since nothing here knows which headers an engine includes.
Build build_engine(const Source& source, Purpose purpose);

/// Null for a command, an executable, or a document that may hold code.
const Language* language_for(const Source& source);
/// False for a program that opens no file, for which a redirect would cost a build in vain.
bool may_need_repair(const Source& source);

/// Where a submission and the adapter are copied to, within the folder of an engine's build.
constexpr const char* kStageFolder = "submission";
/// The name of the adapter's copy there, without its extension.
constexpr const char* kStagedAdapter = "fuzz2048_adapter";

}  // namespace fuzz2048

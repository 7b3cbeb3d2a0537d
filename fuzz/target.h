/// What the libFuzzer targets share.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

#include "harness/run/implementations.h"

namespace fuzz2048 {

inline std::string_view bytes_of(const std::uint8_t* data, std::size_t size) {
    return {reinterpret_cast<const char*>(data), size};
}

/// Run by hand, this prints `message` and aborts, as a fuzz target should. In a campaign it saves
/// the first few inputs of each `symptom` and returns, so that one fault does not hide the next.
void report(const std::string& symptom, std::string_view bytes, const std::string& message);

bool has_enough_of(const std::string& symptom);

/// Tells a campaign once a second how many inputs have run. libFuzzer does so ever more seldom.
void count_input();

/// For a target that reads text: a broken rule ends it.
inline void require(bool holds, const char* rule) {
    if (!holds) throw std::logic_error(rule);
}

/// The implementations that FUZZ2048_IMPL names, or else all, and the fault of FUZZ2048_PLANT.
Subjects chosen_subjects();
/// Compares those with the specification.
void check_built_ins(std::string_view bytes, const Domain& domain);

/// Changes the case in `data` as a player would. Returns its new size.
std::size_t mutate(std::uint8_t* data, std::size_t size, std::size_t max_size, unsigned seed,
                   const Domain& domain);

/// Makes a move through whichever function of `engine.h` the adapter defines. It uses the memory
/// that `answer` already has.
void ask_engine(const Question& question, Answer& answer);

/// Speaks the line protocol on the standard streams, until its input ends.
[[noreturn]] void serve();

}  // namespace fuzz2048

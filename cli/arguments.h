/// Everything that the command line can say. Each flag is declared once, in arguments.cpp.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace fuzz2048 {

struct Arguments {
    std::string verb;
    std::string help;  ///< text to print instead of running a verb
    std::vector<std::string> paths;

    std::optional<std::uint64_t> seed;
    std::optional<std::uint64_t> runs;
    std::optional<double> time;
    std::optional<int> jobs;
    std::string out;
    std::string shard;
    bool json = false;
    std::string junit;
    std::string html;
    std::string lang;

    std::string plant;
    std::string problem;
    std::string cmd;
    std::string language;
    std::string boards;
    bool strict = false;
    std::optional<double> time_limit;
    std::optional<int> memory_limit;

    std::string engine;
    std::string engine_cmd;
    std::string size;
    std::optional<std::uint64_t> max_tile;
    bool spawns = false;

    std::string regression;
    std::optional<int> moves;
    std::string implementation = "fast";
    bool explain = false;

    std::string family;
    std::optional<std::uint64_t> count;
    bool suite = false;
    std::string distil;

    int tiles = 3;
    bool lines = false;
};

/// Throws an Error for bad usage, having filled in what it could.
void parse(int count, const char* const* words, Arguments& arguments);

}  // namespace fuzz2048

#include <fmt/format.h>

#include "bench/narrow/faulty.h"

namespace fuzz2048::narrow {
namespace {

using Where = std::pair<std::string, AtSite>;

std::vector<Where> places() {
    std::vector<Where> all;
    for (int at = 0; at <= 20; ++at) {
        const auto add = [&](const char* what, int Site::*field) {
            all.emplace_back(fmt::format("{} {}", what, at),
                             [=](const Site& site) { return site.*field == at; });
        };
        add("at size", &Site::size);
        add("in line", &Site::line);
        add("at cell", &Site::cell);
        add("at tile number", &Site::read);
        add("at result number", &Site::written);
    }
    for (Tile tile = 2; tile <= 16384; tile *= 2)
        all.emplace_back(fmt::format("of {}s", tile),
                         [=](const Site& site) { return site.tile == tile; });
    return all;
}

/// Each place has the fault in all four directions, and in one.
void add_faults_of_moves(std::vector<Faulty>& all) {
    std::size_t count = 0;
    for (const Where& where : places()) {
        const Direction direction = kDirections.at(count++ / 5 % 4);
        const AtSite one_way = [=](const Site& site) {
            return site.direction == direction && where.second(site);
        };
        for (const Where& own :
             {where,
              Where(fmt::format("{}, moving {}", where.first, name_of(direction)), one_way)}) {
            all.push_back({.name = "no merge " + own.first, .skips_merge = own.second});
            all.push_back({.name = "takes the next " + own.first, .takes_next = own.second});
            all.push_back(
                {.name = "joins the previous " + own.first, .joins_previous = own.second});
        }
    }
}

void add_faults_of_sizes(std::vector<Faulty>& all) {
    for (int size = 1; size <= 20; ++size) {
        for (int change : {-1, 1})
            all.push_back({.name = fmt::format("{:+} moves at size {}", change, size),
                           .moves = [=](int own, int allowed) {
                               return allowed + (own == size ? change : 0);
                           }});
        const Direction direction = kDirections.at(size % 4);
        all.push_back({.name = fmt::format("never {} at size {}", name_of(direction), size),
                       .prunes = [=](const Branch& branch) {
                           return branch.size == size && branch.route.back() == direction;
                       }});
        all.push_back(
            {.name = fmt::format("row {} is not read", size - 1), .misreads = [=](Board& board) {
                 for (int column = 0; size <= board.size() && column < board.size(); ++column)
                     board.at(size - 1, column) = 0;
             }});
    }
}

void add_faults_of_routes(std::vector<Faulty>& all) {
    const auto add_pattern = [&](const Route& pattern) {
        std::string name = "never";
        for (Direction direction : pattern) name += fmt::format(" {}", name_of(direction));
        all.push_back({.name = name, .prunes = [=](const Branch& branch) {
                           return branch.route.size() >= pattern.size() &&
                                  std::equal(pattern.rbegin(), pattern.rend(),
                                             branch.route.rbegin());
                       }});
    };
    for (Direction first : kDirections) {
        for (Direction second : kDirections) {
            add_pattern({first, second});
            for (Direction third : kDirections) add_pattern({first, second, third});
        }
    }
    for (int slides = 1; slides < 10; ++slides)
        all.push_back({.name = fmt::format("never {} slides in a row", slides),
                       .prunes = [=](const Branch& branch) { return branch.slides >= slides; }});
}

}  // namespace

std::vector<Faulty> first_set() {
    std::vector<Faulty> all;
    add_faults_of_moves(all);
    add_faults_of_sizes(all);
    add_faults_of_routes(all);
    return all;
}

}  // namespace fuzz2048::narrow

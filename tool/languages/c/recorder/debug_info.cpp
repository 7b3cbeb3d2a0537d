#include "tool/languages/c/recorder/debug_info.h"

#include <fcntl.h>

#include <algorithm>

namespace fuzz2048::recorder {
namespace {

std::vector<Extent> code_of(Dwarf_Die entry) {
    std::vector<Extent> extents;
    Dwarf_Addr base = 0;
    Extent extent;
    for (std::ptrdiff_t at = 0;
         (at = dwarf_ranges(&entry, at, &base, &extent.begin, &extent.end)) > 0;)
        extents.push_back(extent);
    return extents;
}

bool is_lambda(Dwarf_Die function) {
    return name_of(function).starts_with("operator()") && attribute_of(function, DW_AT_artificial);
}

/// A function that nobody wrote, such as a copy constructor, counts as part of its caller's line.
bool is_compilers_own(Dwarf_Die function) {
    return !is_lambda(function) &&
           (attribute_of(function, DW_AT_artificial) || attribute_of(function, DW_AT_defaulted));
}

/// The name loses a template's arguments, and has no spaces.
std::string short_name_of(Dwarf_Die function) {
    if (is_lambda(function)) return "lambda";
    std::string name(name_of(function));
    if (!name.starts_with("operator")) name = name.substr(0, name.find('<'));
    std::replace(name.begin(), name.end(), ' ', '_');
    return name;
}

bool may_hold_definitions(Dwarf_Die entry) {
    const int tag = tag_of(entry);
    if (tag == DW_TAG_namespace)
        return name_of(entry) != "std" && !name_of(entry).starts_with("__");
    return tag == DW_TAG_lexical_block || tag == DW_TAG_structure_type || tag == DW_TAG_class_type;
}

Position closing_brace_of(std::span<const LineCode> function) {
    Position last;
    for (const LineCode& piece : function) last = std::max(last, piece.position);
    return last;
}

}  // namespace

bool Variable::is_in_scope(Address code, unsigned line) const {
    const auto holds_code = [&](const Extent& extent) { return extent.holds(code); };
    return line > declared_on &&
           (block_code.empty() || std::ranges::any_of(block_code, holds_code));
}

// Names and locations point into libdw's data, which therefore stays open to the end.
DebugInfo::DebugInfo() {
    Dwarf* dwarf = dwarf_begin(open("/proc/self/exe", O_RDONLY | O_CLOEXEC), DWARF_C_READ);
    if (dwarf == nullptr) return;
    Dwarf_CU* at = nullptr;
    Dwarf_Die unit;
    while (functions_.empty() &&
           dwarf_get_units(dwarf, at, &at, nullptr, nullptr, &unit, nullptr) == 0) {
        if (std::ranges::count(children_of(unit), "main", name_of) == 0) continue;
        const SourceLines lines(unit);
        read_definitions(unit, lines);
        std::ranges::sort(functions_, {}, [](const Function& one) { return one.code.begin; });
        if (!functions_.empty()) map_sites(lines);
    }
}

void DebugInfo::read_definitions(Dwarf_Die parent, const SourceLines& lines) {
    const bool is_global =
        tag_of(parent) == DW_TAG_compile_unit || tag_of(parent) == DW_TAG_namespace;
    for (const Dwarf_Die& child : children_of(parent)) {
        if (tag_of(child) == DW_TAG_subprogram) {
            read_function(child, lines);
        } else if (may_hold_definitions(child)) {
            read_definitions(child, lines);
        } else if (auto global = is_global ? read_variable(child) : std::nullopt) {
            globals_.push_back(*global);
        }
    }
}

void DebugInfo::read_function(Dwarf_Die entry, const SourceLines& lines) {
    const std::vector<Extent> code = code_of(entry);
    const auto pieces = lines.within(code.empty() ? Extent{} : code.front());
    if (pieces.empty()) return;
    // Its lambdas and local classes are defined inside it.
    read_definitions(entry, lines);
    if (is_compilers_own(entry)) return;
    Function& function = functions_.emplace_back();
    function.name = short_name_of(entry);
    function.first_line = number_of(entry, DW_AT_decl_line).value_or(pieces[0].position.line);
    function.last_line = closing_brace_of(pieces).line;
    function.code = code.front();
    read_block(entry, {}, function);
}

void DebugInfo::read_block(Dwarf_Die block, const std::vector<Extent>& block_code,
                           Function& function) {
    const std::vector<Dwarf_Die> children = children_of(block);
    for (const Dwarf_Die& child : children) {
        if (tag_of(child) == DW_TAG_lexical_block) read_block(child, code_of(child), function);
    }
    for (const Dwarf_Die& child : children) {
        auto variable = read_variable(child);
        if (!variable) continue;
        // A lambda's captures are artificial variables, and are as ready as its parameters.
        if (tag_of(child) == DW_TAG_variable && !attribute_of(child, DW_AT_artificial)) {
            variable->declared_on = number_of(child, DW_AT_decl_line).value_or(0);
            variable->block_code = block_code;
        }
        function.variables.push_back(*variable);
    }
}

std::optional<Variable> DebugInfo::read_variable(Dwarf_Die entry) {
    if (tag_of(entry) != DW_TAG_variable && tag_of(entry) != DW_TAG_formal_parameter) return {};
    Variable variable;
    variable.name = name_of(entry);
    variable.location = Location(entry, DW_AT_location);
    if (variable.name.empty() || variable.name.starts_with("__")) return std::nullopt;
    if (!variable.location.is_known()) return std::nullopt;
    variable.type = types_.of(entry);
    if (variable.location.is_static()) statics_.push_back(variable);
    return variable;
}

void DebugInfo::map_sites(const SourceLines& lines) {
    first_site_ = functions_.front().code.begin;
    sites_.resize(functions_.back().code.end - first_site_);
    const auto fill = [&](Extent code, std::uint16_t function, std::uint16_t line) {
        std::fill_n(&sites_[code.begin - first_site_], code.end - code.begin, Site{function, line});
    };
    std::uint16_t number = 0;
    for (const Function& function : functions_) {
        fill(function.code, ++number, 0);
        const auto pieces = lines.within(function.code);
        const Position brace = closing_brace_of(pieces);
        for (const auto& [code, position] : pieces) {
            if (position != brace)
                fill({code.begin, std::min(code.end, function.code.end)}, number, position.line);
        }
    }
}

}  // namespace fuzz2048::recorder

// The program's types, cut down to what matters in looking for tables of numbers.
#pragma once

#include <deque>
#include <string>
#include <unordered_map>

#include "tool/languages/c/recorder/location.h"

namespace fuzz2048::recorder {

struct Type;

struct Member {
    std::string name;
    std::size_t offset = 0;
    const Type* type = nullptr;
};

struct Type {
    enum class Kind { Other, Signed, Unsigned, Flag, Array, Vector, Pointer, Reference, Structure };

    Kind kind = Kind::Other;
    /// The size is in bytes. An array's depends on its length, and is not kept here.
    std::size_t size = 0;
    /// What a list holds, or a reference refers to.
    const Type* element = nullptr;
    /// An array has a fixed length, or a last index that the running call keeps.
    std::size_t length = 0;
    Location last_index = {};
    /// The members of base classes are included.
    std::vector<Member> members = {};

    bool is_number() const { return kind == Kind::Signed || kind == Kind::Unsigned; }
    bool is_scalar() const { return is_number() || kind == Kind::Flag; }
    bool is_structure() const { return kind == Kind::Structure; }
    bool is_list() const {
        return kind == Kind::Array || kind == Kind::Vector || kind == Kind::Pointer;
    }
    bool has_variable_length() const {
        return kind == Kind::Array && (last_index.is_known() || element->has_variable_length());
    }
};

/// Reads each type once, and owns it.
class Types {
  public:
    /// The type of a variable or a member, or the one that another type is made from.
    const Type* of(Dwarf_Die entry);

  private:
    Type read(Dwarf_Die entry);
    Type read_array(Dwarf_Die entry);
    Type read_class(Dwarf_Die entry);
    Type read_vector(Dwarf_Die entry);
    std::vector<Member> members_of(Dwarf_Die entry);

    Type other_;
    std::unordered_map<Dwarf_Off, Type> by_offset_;
    std::deque<Type> rows_;
};

}  // namespace fuzz2048::recorder

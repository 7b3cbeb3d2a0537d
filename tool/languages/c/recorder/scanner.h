// Finds the tables and lists in the variables that are in scope at an event.
#pragma once

#include "tool/languages/c/recorder/inspector.h"
#include "tool/languages/c/recorder/trace_file.h"

namespace fuzz2048::recorder {

class Scanner {
  public:
    Scanner(Inspector inspector, TraceFile& trace, std::size_t board_size, bool in_detail)
        : inspector_(inspector), trace_(trace), board_size_(board_size), in_detail_(in_detail) {}

    /// Inner variables must come first, since they hide outer ones of the same name.
    void look_at(const Variable& variable);
    void hide(std::string_view name) { names_found_.push_back(name); }
    /// The list of variables for an event's record, such as ` board=0 copy=4`.
    const std::string& found() const { return found_; }

  private:
    void look_into(Value value, int levels);
    void look_into_part(std::string_view suffix, Value value, int levels);
    void look_into_list(Value value, int levels);
    void look_into_each(const List& list, int levels);
    void look_into_rows(const List& rows, int levels);
    bool points_to_one(Value value);

    void note_number(Value value);
    void note_flat_list(const List& list);
    void note_members(const List& rows, const Type& cell);
    void note_layers(const List& rows, std::size_t count);
    /// `number_in` takes a cell, and gives the number to record for it.
    template <typename Reader>
    void note_table(const List& rows, std::string_view suffix, Reader number_in);
    void note_grid(std::string_view suffix);

    Inspector inspector_;
    TraceFile& trace_;
    std::size_t board_size_;
    bool in_detail_;
    std::vector<std::string_view> names_found_;
    std::string found_;
    /// The name of the part that is being looked at, such as `game.cells`.
    std::string path_;
    std::vector<List> rows_;
    Grid grid_;
};

}  // namespace fuzz2048::recorder

// Reads the program's memory through pointers that may be wild.
#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <optional>

namespace fuzz2048::recorder {

using Address = std::uintptr_t;

inline const void* pointer_to(Address address) {
    return reinterpret_cast<const void*>(address);  // NOLINT(performance-no-int-to-ptr)
}

/// Remembers which pages can be read, so it is good only while the program stands still.
class Memory {
  public:
    template <typename Value>
    std::optional<Value> read(Address address) {
        if (!is_readable(address) || !is_readable(address + sizeof(Value) - 1)) return std::nullopt;
        Value value;
        std::memcpy(&value, pointer_to(address), sizeof value);
        return value;
    }

    /// The handler of a fault calls this. It does not return if `probe` caused the fault.
    static void escape_if_probing();

  private:
    static constexpr Address kSmallestPage = 4096;

    bool is_readable(Address address) {
        const Address page = address / kSmallestPage;
        if (page == 0) return false;
        Address& known = pages_[page % pages_.size()];
        if (known != page && probe(address)) known = page;
        return known == page;
    }

    static bool probe(Address address);

    std::array<Address, 16> pages_{};
};

}  // namespace fuzz2048::recorder

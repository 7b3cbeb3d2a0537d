/// Something to tell the user, as a fact: a key and its values. `report/` makes the sentence, from
/// the table of the reader's language.
#pragma once

#include <fmt/format.h>

#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace fuzz2048 {

/// A sentence with blanks, in English and in Korean.
using Wording = std::array<std::string_view, 2>;

class Remark {
  public:
    Remark() = default;
    /// A value is another Remark, or anything that fmt prints.
    template <typename... Values>
    explicit Remark(std::string_view key, const Values&... values)
        : key_(key), values_{quote(values)...} {}
    /// A stored remark brings its own `wording` if the tables no longer have its key.
    Remark(std::string_view key, std::vector<Remark> values, const Wording* wording = nullptr)
        : key_(key), values_(std::move(values)), wording_(wording) {}

    /// Text that is the same in every language: a number, a name, or what a program printed.
    template <typename Value>
    static Remark quote(const Value& value) {
        Remark remark;
        remark.text_ = fmt::format("{}", value);
        return remark;
    }
    static Remark quote(const Remark& remark) { return remark; }

    bool empty() const { return key_.empty() && text_.empty(); }
    const std::string& key() const { return key_; }
    const std::string& text() const { return text_; }
    const std::vector<Remark>& values() const { return values_; }

    const Wording* wording() const { return wording_; }

    /// The key and the values in a row, for telling remarks apart.
    std::string flattened() const {
        std::string all = key_ + text_;
        for (const Remark& value : values_) all += ' ' + value.flattened();
        return all;
    }

    bool operator==(const Remark& other) const { return flattened() == other.flattened(); }

  private:
    std::string key_;
    std::string text_;
    std::vector<Remark> values_;
    const Wording* wording_ = nullptr;
};

using Remarks = std::vector<Remark>;

}  // namespace fuzz2048

/// Something to tell the user, as a fact: a key and its values. `report/` makes the sentence, from
/// the table of the reader's language.
#pragma once

#include <fmt/format.h>

#include <string>
#include <string_view>
#include <vector>

namespace fuzz2048 {

class Remark {
  public:
    Remark() = default;
    /// A value is another Remark, or anything that fmt prints.
    template <typename... Values>
    explicit Remark(std::string_view key, const Values&... values)
        : key_(key), values_{quote(values)...} {}
    Remark(std::string_view key, std::vector<Remark> values)
        : key_(key), values_(std::move(values)) {}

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
};

using Remarks = std::vector<Remark>;

}  // namespace fuzz2048

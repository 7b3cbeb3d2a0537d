#include "tool/read/classes/archive.h"

#include <archive.h>
#include <archive_entry.h>
#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <clocale>
#include <cstring>
#include <memory>

#include "board/helpers/error.h"
#include "board/helpers/printable.h"
#include "board/helpers/strings.h"
#include "tool/read/classes/entry_name.h"

namespace fuzz2048 {
namespace {

using Trouble = ArchiveFault::Cause;

/// A larger file gets at most a quarter of the room left, so that it cannot crowd out the others.
constexpr std::uint64_t kSmallEntryBytes = 64 << 10;
/// Unwanted entries are cheap, but not free; outside a zip they must even be decompressed.
constexpr std::uint64_t kMaxListedEntries = 1'000'000;
constexpr std::uint64_t kMaxStreamBytes = std::uint64_t{4} << 30;

/// libarchive converts names to the thread's locale, and loses those that do not fit it.
class Utf8Locale {
  public:
    Utf8Locale() : own_(newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr)) {
        if (own_ == nullptr) own_ = newlocale(LC_CTYPE_MASK, "en_US.UTF-8", nullptr);
        earlier_ = uselocale(own_);
    }
    Utf8Locale(const Utf8Locale&) = delete;
    Utf8Locale& operator=(const Utf8Locale&) = delete;
    ~Utf8Locale() {
        uselocale(earlier_);
        if (own_ != nullptr) freelocale(own_);
    }

  private:
    locale_t own_;
    locale_t earlier_;
};

ArchiveFault over_size(std::uint64_t limit) {
    return {Trouble::TooLarge, limit >> 20 > 0 ? fmt::format("{} MiB", with_commas(limit >> 20))
                                               : counted(limit, "byte")};
}

bool is_utf8(std::string_view bytes) {
    while (!bytes.empty()) {
        if (take_character(bytes) == kMalformed) return false;
    }
    return true;
}

MachineError cannot_unpack_to(const Path& file) {
    return MachineError("cannot write {}: {}", file.string(), std::strerror(errno));
}

/// The encoding of all the names that the archive does not declare to be in UTF-8. One name alone
/// cannot tell, since some Korean ones in CP949 are valid UTF-8 too.
/// CP437 is the default of the zip format, and can read any bytes.
enum class Names : std::uint8_t { Utf8, Cp949, Cp437 };

struct NameInOtherEncoding : std::exception {};

class Unpacker {
  public:
    Unpacker(Path folder, const ArchiveLimits& limits, const EntryFilter& filter, Names names)
        : folder_(std::move(folder)), limits_(limits), filter_(filter), names_(names) {
        result_.rest = limits;
        --result_.rest.nesting;
        archive_read_support_format_zip(reader_.get());
        archive_read_support_format_tar(reader_.get());
        archive_read_support_format_7zip(reader_.get());
        archive_read_support_filter_gzip(reader_.get());
        archive_read_support_filter_bzip2(reader_.get());
        archive_read_support_filter_xz(reader_.get());
        if (names == Names::Cp949) archive_read_set_options(reader_.get(), "hdrcharset=CP949");
        if (names == Names::Cp437) archive_read_set_options(reader_.get(), "hdrcharset=CP437");
    }

    Unpacked run(const Path& file) && {
        make_folder(folder_);
        result_.fault = read_all(file);
        return std::move(result_);
    }

  private:
    std::optional<ArchiveFault> read_all(const Path& file) {
        if (limits_.nesting <= 0) return ArchiveFault{Trouble::TooDeep};
        if (archive_read_open_filename(reader_.get(), file.c_str(), 1 << 16) != ARCHIVE_OK) {
            return damage();  // to ask about encryption now would crash libarchive 3.6
        }
        std::optional<ArchiveFault> skipped;
        for (std::uint64_t listed = 0; listed < kMaxListedEntries; ++listed) {
            archive_entry* entry = nullptr;
            const int status = archive_read_next_header(reader_.get(), &entry);
            if (status == ARCHIVE_EOF) return skipped ? skipped : lock_on_all();
            if (status == ARCHIVE_RETRY) {  // a tar goes on after a damaged header
                skipped = damage();
                continue;
            }
            if (status != ARCHIVE_OK && status != ARCHIVE_WARN) return last_fault();
            if (streams_too_much(entry)) return over_size(kMaxStreamBytes);
            if (auto fault = take(entry)) return fault;
        }
        return ArchiveFault{Trouble::TooMany, with_commas(kMaxListedEntries)};
    }

    ArchiveFault last_fault() const {
        if (archive_read_has_encrypted_entries(reader_.get()) > 0) return {Trouble::Encrypted};
        return damage();
    }

    ArchiveFault damage() const {
        const char* words = archive_error_string(reader_.get());
        return {Trouble::Damaged, std::string(trimmed(words != nullptr ? words : ""))};
    }

    /// A password on everything is the archive's fault, and not each file's.
    std::optional<ArchiveFault> lock_on_all() const {
        const bool is_locked = archive_read_has_encrypted_entries(reader_.get()) > 0 &&
                               result_.rest.total_bytes == limits_.total_bytes;
        return is_locked ? std::optional(ArchiveFault{Trouble::Encrypted}) : std::nullopt;
    }

    bool streams_too_much(archive_entry* entry) {
        if (archive_format(reader_.get()) != ARCHIVE_FORMAT_ZIP) {
            streamed_ += std::max<la_int64_t>(archive_entry_size(entry), 0);
        }
        return streamed_ > kMaxStreamBytes;
    }

    /// Gives only a fault that ends the whole archive.
    std::optional<ArchiveFault> take(archive_entry* entry) {
        const char* given = archive_entry_pathname(entry);
        const std::string bytes = given != nullptr ? given : "unnamed";
        if (names_ != Names::Cp437 && (given == nullptr || !is_utf8(bytes)))
            throw NameInOtherEncoding();
        const Path name = safe_entry_name(bytes);
        if (name.empty() || is_in_unwanted_folder(name)) return std::nullopt;
        const bool is_folder = archive_entry_filetype(entry) == AE_IFDIR || bytes.ends_with('\\');
        const auto worth = filter_ ? filter_(name) : limits_.entry_bytes;
        const Path parent = make_folders(is_folder ? name : name.parent_path());
        if (!is_folder && worth && count_entry()) {
            make_file(entry, parent / name.filename(), std::min(*worth, limits_.entry_bytes));
        }
        if (!is_full_) return std::nullopt;
        return ArchiveFault{Trouble::TooMany, with_commas(limits_.entries)};
    }

    /// An environment has tens of thousands of entries in a row.
    bool is_in_unwanted_folder(const Path& name) const {
        return !unwanted_folder_.empty() && name.native().starts_with(unwanted_folder_);
    }

    bool count_entry() {
        is_full_ = result_.rest.entries == 0;
        if (!is_full_) --result_.rest.entries;
        return !is_full_;
    }

    /// An unwanted folder is made empty: it may be all that shows who handed it in.
    Path make_folders(const Path& name) {
        Path made = folder_;
        Path asked;
        for (const Path& part : name) {
            std::size_t number = 1;
            while (is_regular_file(made / numbered_name(part, number))) ++number;
            made /= numbered_name(part, number);
            if (!exists(made) && count_entry()) make_folder(made);
            if (filter_ && !filter_(asked /= part)) {
                unwanted_folder_ = asked.native() + '/';
                break;
            }
        }
        return made;
    }

    Path unused_name(const Path& wanted) {
        Path file = wanted;
        while (exists(file)) {
            file.replace_filename(numbered_name(wanted.filename(), ++repeats_[wanted] + 1));
        }
        return file;
    }

    void make_file(archive_entry* entry, const Path& wanted, std::uint64_t most) {
        const Path path = unused_name(wanted);
        const Descriptor file(open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600));
        if (file.number() < 0) throw cannot_unpack_to(path);
        if (auto fault = copy_contents(entry, file, path, most)) {
            if (ftruncate(file.number(), 0) != 0) throw cannot_unpack_to(path);
            result_.left_out.emplace(path, std::move(*fault));
        }
    }

    std::uint64_t room() const {
        const std::uint64_t rest = result_.rest.total_bytes;
        return std::max(rest / 4, std::min(rest, kSmallEntryBytes));
    }

    std::optional<ArchiveFault> copy_contents(archive_entry* entry, const Descriptor& file,
                                              const Path& path, std::uint64_t most) {
        if (archive_entry_filetype(entry) != AE_IFREG || archive_entry_hardlink(entry) != nullptr) {
            return ArchiveFault{Trouble::Link};
        }
        if (archive_entry_is_encrypted(entry) != 0) return ArchiveFault{Trouble::Encrypted};
        const std::uint64_t allowed = std::min(most, room());
        const ArchiveFault too_large = over_size(allowed == most ? most : limits_.total_bytes);
        if (std::cmp_greater(archive_entry_size(entry), allowed)) return too_large;
        // The stated size may be missing or false, so the bytes are counted too.
        std::array<char, 1 << 16> block;
        for (std::uint64_t size = 0;;) {
            const la_ssize_t count = archive_read_data(reader_.get(), block.data(), block.size());
            if (count == 0) return std::nullopt;
            if (count < 0) return last_fault();
            size += count;
            if (size > allowed) return too_large;
            result_.rest.total_bytes -= count;
            if (!write_all(file.number(), std::string_view(block.data(), count))) {
                throw cannot_unpack_to(path);
            }
        }
    }

    Utf8Locale locale_;
    std::unique_ptr<archive, int (*)(archive*)> reader_{archive_read_new(), archive_read_free};
    Path folder_;
    ArchiveLimits limits_;
    const EntryFilter& filter_;
    Names names_;
    Unpacked result_;
    std::map<Path, std::size_t> repeats_;
    std::string unwanted_folder_;
    std::uint64_t streamed_ = 0;
    bool is_full_ = false;
};

}  // namespace

bool is_archive(const Path& name) {
    std::string lower = name.filename();
    for (char& letter : lower) letter = std::tolower(static_cast<unsigned char>(letter));
    const auto endings = words_of(".zip .7z .tar .tgz .tar.gz .tar.bz2 .tar.xz");
    return std::any_of(endings.begin(), endings.end(),
                       [&](std::string_view ending) { return lower.ends_with(ending); });
}

Unpacked unpack(const Path& archive_file, const Path& folder, const ArchiveLimits& limits,
                const EntryFilter& filter) {
    for (Names names : {Names::Utf8, Names::Cp949}) {
        try {
            return Unpacker(folder, limits, filter, names).run(archive_file);
        } catch (const NameInOtherEncoding&) {
            remove_all(folder);
        }
    }
    return Unpacker(folder, limits, filter, Names::Cp437).run(archive_file);
}

}  // namespace fuzz2048

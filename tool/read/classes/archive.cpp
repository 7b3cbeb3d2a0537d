#include "tool/read/classes/archive.h"

#include <archive.h>
#include <archive_entry.h>
#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <clocale>
#include <memory>

#include "board/helpers/error.h"
#include "board/helpers/printable.h"
#include "board/helpers/strings.h"
#include "tool/languages/tokens.h"

namespace fuzz2048 {
namespace {

/// A larger file gets at most a quarter of the room left, so that it cannot crowd out the others.
constexpr std::uint64_t kSmallEntryBytes = 64 << 10;
/// These two also count unwanted entries, which outside a zip must be decompressed to be skipped.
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
    return {Obstacle::TooLarge, limit >> 20 > 0 ? fmt::format("{} MiB", with_commas(limit >> 20))
                                                : counted(limit, "byte")};
}

bool is_utf8(std::string_view bytes) {
    while (!bytes.empty()) {
        if (take_character(bytes) == kMalformed) return false;
    }
    return true;
}

/// The encoding of all the names that the archive does not declare to be in UTF-8. One name alone
/// cannot tell, since some Korean ones in CP949 are valid UTF-8 too.
/// CP437 is the default of the zip format, and can read any bytes.
enum class NameEncoding : std::uint8_t { Utf8, Cp949, Cp437 };

struct NameInOtherEncoding : std::exception {};

class Unpacker {
  public:
    Unpacker(Path folder, const ArchiveLimits& limits, const EntryFilter& filter,
             NameEncoding encoding)
        : folder_(std::move(folder)), limits_(limits), filter_(filter), encoding_(encoding) {
        result_.rest = limits;
        archive_read_support_format_zip(reader_.get());
        archive_read_support_format_tar(reader_.get());
        archive_read_support_format_7zip(reader_.get());
        archive_read_support_filter_gzip(reader_.get());
        archive_read_support_filter_bzip2(reader_.get());
        archive_read_support_filter_xz(reader_.get());
        if (encoding == NameEncoding::Cp949)
            archive_read_set_options(reader_.get(), "hdrcharset=CP949");
        if (encoding == NameEncoding::Cp437)
            archive_read_set_options(reader_.get(), "hdrcharset=CP437");
    }

    Unpacked run(const Path& file) && {
        make_folder(folder_);
        result_.fault = read_all(file);
        return std::move(result_);
    }

  private:
    std::optional<ArchiveFault> read_all(const Path& file) {
        if (limits_.nesting <= 0)
            return ArchiveFault{Obstacle::TooDeep, std::to_string(ArchiveLimits().nesting)};
        if (archive_read_open_filename(reader_.get(), file.c_str(), 1 << 16) != ARCHIVE_OK) {
            return damage();  // to ask about encryption now would crash libarchive 3.6
        }
        std::optional<ArchiveFault> skipped;
        std::uint64_t streamed = 0;
        for (std::uint64_t listed = 0; listed < kMaxListedEntries; ++listed) {
            archive_entry* entry = nullptr;
            const int status = archive_read_next_header(reader_.get(), &entry);
            if (status == ARCHIVE_EOF) return skipped ? skipped : fault_if_all_encrypted();
            if (status == ARCHIVE_RETRY) {  // a tar goes on after a damaged header
                skipped = damage();
                continue;
            }
            if (status != ARCHIVE_OK && status != ARCHIVE_WARN) return last_fault();
            if (archive_format(reader_.get()) != ARCHIVE_FORMAT_ZIP)
                streamed += std::max<la_int64_t>(archive_entry_size(entry), 0);
            if (streamed > kMaxStreamBytes) return over_size(kMaxStreamBytes);
            if (auto fault = unpack_entry(entry)) return fault;
        }
        return ArchiveFault{Obstacle::TooManyFiles, with_commas(kMaxListedEntries)};
    }

    ArchiveFault last_fault() const {
        if (archive_read_has_encrypted_entries(reader_.get()) > 0) return {Obstacle::Encrypted};
        return damage();
    }

    ArchiveFault damage() const {
        const char* words = archive_error_string(reader_.get());
        return {Obstacle::BadArchive, std::string(trimmed(words != nullptr ? words : ""))};
    }

    /// If a password kept every file from being unpacked, the archive as a whole is reported.
    std::optional<ArchiveFault> fault_if_all_encrypted() const {
        const bool is_locked = archive_read_has_encrypted_entries(reader_.get()) > 0 &&
                               result_.rest.total_bytes == limits_.total_bytes;
        return is_locked ? std::optional(ArchiveFault{Obstacle::Encrypted}) : std::nullopt;
    }

    /// Gives only a fault that ends the whole archive.
    std::optional<ArchiveFault> unpack_entry(archive_entry* entry) {
        const char* given = archive_entry_pathname(entry);
        const std::string bytes = given != nullptr ? given : "unnamed";
        if (encoding_ != NameEncoding::Cp437 && (given == nullptr || !is_utf8(bytes)))
            throw NameInOtherEncoding();
        const Path name = safe_entry_name(bytes);
        if (name.empty()) return std::nullopt;
        // This is a shortcut, since an environment has tens of thousands of entries in a row.
        if (!unwanted_folder_.empty() && name.native().starts_with(unwanted_folder_))
            return std::nullopt;
        const bool is_folder = archive_entry_filetype(entry) == AE_IFDIR || bytes.ends_with('\\');
        const auto wanted_bytes = filter_ ? filter_(name) : limits_.entry_bytes;
        const Path parent = make_folders(is_folder ? name : name.parent_path());
        if (!is_folder && wanted_bytes && reserve_entry()) {
            make_file(entry, parent / name.filename(),
                      std::min(*wanted_bytes, limits_.entry_bytes));
        }
        if (!is_full_) return std::nullopt;
        return ArchiveFault{Obstacle::TooManyFiles, with_commas(limits_.entries)};
    }

    /// Counts one more file or folder. Returns false if the limit allows none.
    bool reserve_entry() {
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
            if (!exists(made) && reserve_entry()) make_folder(made);
            asked /= part;
            if (filter_ && !filter_(asked)) {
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
        if (file.number() < 0) throw cannot_write(path);
        if (auto fault = copy_contents(entry, file, path, most)) {
            if (ftruncate(file.number(), 0) != 0) throw cannot_write(path);
            result_.left_out.emplace(path, std::move(*fault));
        }
    }

    std::uint64_t room_for_one_file() const {
        const std::uint64_t rest = result_.rest.total_bytes;
        return std::max(rest / 4, std::min(rest, kSmallEntryBytes));
    }

    std::optional<ArchiveFault> copy_contents(archive_entry* entry, const Descriptor& file,
                                              const Path& path, std::uint64_t most) {
        if (archive_entry_filetype(entry) != AE_IFREG || archive_entry_hardlink(entry) != nullptr) {
            return ArchiveFault{Obstacle::Link};
        }
        if (archive_entry_is_encrypted(entry) != 0) return ArchiveFault{Obstacle::Encrypted};
        const std::uint64_t allowed = std::min(most, room_for_one_file());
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
                throw cannot_write(path);
            }
        }
    }

    Utf8Locale locale_;
    std::unique_ptr<archive, int (*)(archive*)> reader_{archive_read_new(), archive_read_free};
    Path folder_;
    ArchiveLimits limits_;
    const EntryFilter& filter_;
    NameEncoding encoding_;
    Unpacked result_;
    std::map<Path, std::size_t> repeats_;
    std::string unwanted_folder_;
    bool is_full_ = false;
};

}  // namespace

bool is_archive(const Path& name) {
    const std::string lower = in_lower_case(name.filename().string());
    return std::ranges::any_of(words_of(".zip .7z .tar .tgz .tar.gz .tar.bz2 .tar.xz"),
                               [&](std::string_view ending) { return lower.ends_with(ending); });
}

Unpacked unpack(const Path& archive_file, const Path& folder, const ArchiveLimits& limits,
                const EntryFilter& filter) {
    for (NameEncoding encoding : {NameEncoding::Utf8, NameEncoding::Cp949}) {
        try {
            return Unpacker(folder, limits, filter, encoding).run(archive_file);
        } catch (const NameInOtherEncoding&) {
            remove_all(folder);
        }
    }
    return Unpacker(folder, limits, filter, NameEncoding::Cp437).run(archive_file);
}

}  // namespace fuzz2048

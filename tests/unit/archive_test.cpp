#include "tool/read/classes/archive.h"

#include "tests/support.h"
#include "tests/unit/archives.h"
#include "tool/os/scratch.h"

namespace fuzz2048 {
namespace {

class Unpacking : public testing::Test {
  protected:
    using Files = std::map<std::string, std::string>;

    Unpacked unpacked(const std::string& bytes, const ArchiveLimits& limits = {},
                      const EntryFilter& filter = {}) const {
        scratch.empty();
        write_file(scratch.path() / "archive", bytes);
        return unpack(scratch.path() / "archive", folder, limits, filter);
    }

    /// From all of the scratch folder, so that a file that got out shows.
    Files files() const {
        Files all;
        for (const auto& entry : std::filesystem::recursive_directory_iterator(scratch.path())) {
            EXPECT_FALSE(entry.is_symlink());
            if (entry.is_directory() || entry.path().filename() == "archive") continue;
            all[entry.path().lexically_relative(folder)] = read_file(entry.path());
        }
        return all;
    }

    Scratch scratch;
    Path folder = scratch.path() / "a" / "b";
};

TEST_F(Unpacking, ReadsEachFormat) {
    for (const char* name : {"a.zip", "a.tar", "a.tar.gz", "a.tar.bz2", "a.tar.xz", "a.7z"}) {
        EXPECT_TRUE(is_archive(name));
        EXPECT_FALSE(unpacked(packed({{"kim/a.c", "A"}, {"lee/"}}, name)).fault) << name;
        EXPECT_EQ(files(), (Files{{"kim/a.c", "A"}})) << name;
        EXPECT_TRUE(is_directory(folder / "lee")) << name;
    }
    EXPECT_TRUE(is_archive("HW.ZIP"));
    EXPECT_FALSE(is_archive("report.docx"));
}

TEST_F(Unpacking, KeepsEveryEntryInsideAndApart) {
    const Unpacked result = unpacked(packed({{"../up.c", "1"},
                                             {"lee/a.c", "2"},
                                             {"kim/../lee/a.c", "3"},
                                             {"/lee/a.c", "4"},
                                             {"lee\\a.c", "5"},
                                             {"park", "6"},
                                             {"park/a.c", "7"},
                                             {"link", "", ".."},
                                             {"link/a.c", "8"}}));
    EXPECT_EQ(files(), (Files{{"__/up.c", "1"},
                              {"lee/a.c", "2"},
                              {"kim/__/lee/a.c", "3"},
                              {"lee/a~2.c", "4"},
                              {"lee/a~3.c", "5"},
                              {"park", "6"},
                              {"park~2/a.c", "7"},
                              {"link", ""},
                              {"link~2/a.c", "8"}}));
    EXPECT_EQ(result.left_out.at(folder / "link").cause, Obstacle::Link);
}

TEST_F(Unpacking, ShortensLongNames) {
    const std::string name(300, 'x');
    std::string deep;
    for (int level = 0; level < 100; ++level) deep += std::string(50, 'd') + "/";
    EXPECT_FALSE(
        unpacked(packed({{name + "1.c", "1"}, {name + "2.c", "2"}, {deep + "a.c", "3"}})).fault);
    EXPECT_EQ(files().size(), 3U);
    for (const auto& file : files()) EXPECT_TRUE(file.first.ends_with(".c"));
}

/// The bytes of the second name are also valid UTF-8.
TEST_F(Unpacking, ReadsAllKoreanNamesFromWindowsInOneEncoding) {
    unpacked(
        packed({{"\xB1\xE8\xB9\xCE\xBC\xF6/a.c", "A"}, {"\xC8\xAB\xC3\xA2\xC8\xA3/a.c", "B"}}));
    EXPECT_EQ(files(), (Files{{"김민수/a.c", "A"}, {"홍창호/a.c", "B"}}));
}

TEST_F(Unpacking, ReadsOtherNamesAsTheZipFormatSays) {
    unpacked(packed({{"ren\x82/a.c", "A"}, {"zo\x89/a.c", "B"}}));
    EXPECT_EQ(files(), (Files{{"rené/a.c", "A"}, {"zoë/a.c", "B"}}));
}

TEST_F(Unpacking, JoinsKoreanNamesThatMacOsSpellsLetterByLetter) {
    unpacked(packed({{"이/a.c", "A"}, {"\u1107\u1161\u11A8/a.c", "B"}}));
    EXPECT_EQ(files(), (Files{{"이/a.c", "A"}, {"박/a.c", "B"}}));
}

TEST_F(Unpacking, ReadsNamesMarkedAsUtf8InTheCLocale) {
    std::string zip = packed({{"김/a.c", "A"}});
    zip[7] |= 8;
    zip[zip.find("PK\1\2") + 9] |= 8;
    unpacked(zip);
    EXPECT_EQ(files(), (Files{{"김/a.c", "A"}}));
}

TEST_F(Unpacking, LeavesOutALargeFileAndGoesOn) {
    const Unpacked result =
        unpacked(packed({{"a.mp4", std::string(101, 'v')}, {"b.c", "B"}}), {.entry_bytes = 100});
    EXPECT_FALSE(result.fault);
    EXPECT_EQ(files(), (Files{{"a.mp4", ""}, {"b.c", "B"}}));
    EXPECT_EQ(result.left_out.at(folder / "a.mp4").detail, "100 bytes");
}

TEST_F(Unpacking, KeepsRoomForSmallFiles) {
    const std::string large(256 << 10, 'v');
    const Unpacked result =
        unpacked(packed({{"a", large}, {"b", large}, {"c", "C"}}), {.total_bytes = 1 << 20});
    EXPECT_EQ(result.left_out.size(), 1U);
    EXPECT_EQ(result.left_out.at(folder / "b").detail, "1 MiB");
    EXPECT_EQ(files().at("c"), "C");
}

TEST_F(Unpacking, CountsOnlyWantedEntries) {
    const std::string zip = packed({{"v/1"}, {"v/2"}, {"v/3"}, {"a.c", "A"}});
    EXPECT_EQ(unpacked(zip, {.entries = 2}).fault.value().cause, Obstacle::TooManyFiles);
    const auto filter = [](const Path& name) {
        return *name.begin() == "v" ? std::nullopt : std::optional<std::uint64_t>(9);
    };
    EXPECT_FALSE(unpacked(zip, {.entries = 2}, filter).fault);
    EXPECT_EQ(files(), (Files{{"a.c", "A"}}));
}

TEST_F(Unpacking, SaysWhyItCannot) {
    const std::string zip = packed({{"a.c", "some text"}}, "a.zip", "zip:compression=store");
    EXPECT_EQ(unpacked("not an archive").fault.value().detail, "Unrecognized archive format");
    EXPECT_EQ(unpacked(zip.substr(0, 20)).fault.value().cause, Obstacle::BadArchive);
    EXPECT_EQ(unpacked(zip, {.nesting = 0}).fault.value().cause, Obstacle::TooDeep);
    EXPECT_EQ(unpacked(replaced(zip, "some", "SOME")).left_out.at(folder / "a.c").cause,
              Obstacle::BadArchive);
    EXPECT_EQ(
        unpacked(packed({{"a.c", "A"}}, "a.zip", "zip:encryption=zipcrypt")).fault.value().cause,
        Obstacle::Encrypted);
}

}  // namespace
}  // namespace fuzz2048

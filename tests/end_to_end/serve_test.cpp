#include "tests/end_to_end/command_line.h"

#include <httplib.h>

namespace fuzz2048 {
namespace {

class Serving : public CommandLine {
  protected:
    void start(const std::string& flags = "", const std::string& settings = "") {
        make_folder(path("tmp"));
        remove(path("address"));
        server_.emplace(
            Command{{"sh", "-c",
                     fmt::format("{} exec {}/bin/fuzz2048 serve --port 0 {} {} > address", settings,
                                 FUZZ2048_BUILD, landlock_abi() > 0 ? "" : "--no-sandbox", flags)},
                    {"TMPDIR=" + path("tmp").string(), "XDG_CACHE_HOME=" + path("cache").string()},
                    path("")},
            std::vector{-1, -1, -1});
        const std::string address = expect_status(0, "await 'grep -s / address'").out;
        ASSERT_THAT(address,
                    testing::MatchesRegex("http://127\\.0\\.0\\.1:[0-9]+/[A-Za-z0-9]{22}/\n"));
        origin = address.substr(0, address.size() - 25);
        home = address.substr(origin.size(), 24);
    }

    httplib::Response post(const std::string& body, const httplib::Headers& headers = {}) const {
        httplib::Client client(origin);
        client.set_read_timeout(300);
        const std::string address = home + "check";
        const char* place = address.c_str();  // as older versions of the library take it
        const httplib::Result result = client.Post(place, headers, body, "application/json");
        return result ? *result : httplib::Response();
    }
    Json checked(const Json& upload) const { return Json::parse(post(dump(upload)).body); }

    Descriptor connected() const {
        Descriptor link(socket(AF_INET, SOCK_STREAM, 0));
        const sockaddr_in place{AF_INET,
                                htons(std::stoi(origin.substr(origin.rfind(':') + 1))),
                                {htonl(INADDR_LOOPBACK)},
                                {}};
        EXPECT_EQ(connect(link.number(), reinterpret_cast<const sockaddr*>(&place), sizeof place),
                  0);
        return link;
    }

    /// Takes a place, and holds it while the descriptor is open.
    Descriptor waiting_with(const std::string& source) const {
        Descriptor link = connected();
        const std::string body = dump({{"name", "a.c"}, {"source", source}});
        write_all(link.number(),
                  fmt::format("POST {}check HTTP/1.1\r\nHost: a\r\nContent-Length: {}\r\n\r\n{}",
                              home, body.size(), body));
        std::array<char, 12> status{};
        EXPECT_EQ(read(link.number(), status.data(), status.size()), 12);
        EXPECT_EQ(std::string_view(status.data(), status.size()), "HTTP/1.1 200");
        return link;
    }

    std::string origin;
    std::string home;

  private:
    std::optional<Process> server_;
};

TEST_F(Serving, AnswersAsCheckDoesAndKeepsNothing) {
    start();
    const std::string source = example("wrong/greedy.c") + "// my own words\n";
    const Json wrong = checked({{"name", "../a.c"}, {"source", source}});
    EXPECT_EQ(wrong["subject"], "a.c");
    const Json& finding = wrong["findings"].at(0);
    EXPECT_THAT(finding["seen"], Not(IsEmpty()));
    EXPECT_TRUE(finding["path"].is_null() && finding["again"].is_null());
    expect_status(0, "await '[ -z \"$(ls tmp)\" ]'; ! grep -rs 'my own words' .");

    const std::string events = post(dump({{"source", example("right/rotate.c")},
                                          {"last_failure", finding["boards"]},
                                          {"lang", "ko"}}),
                                    {{"Accept", "application/x-ndjson"}})
                                   .body;
    EXPECT_THAT(events,
                testing::ContainsRegex(R"(\{"status":.*이제 통과합니다.*\{"result":[^\n]*"pass")"));
    const std::string printed = dump(
        checked({{"name", "a.py"},
                 {"source",
                  "import os, sys\nprint(os.getcwd(), __file__, os.__file__, sys.executable)\n"}}));
    EXPECT_THAT(printed,
                testing::AllOf(HasSubstr(" os.py "), Not(testing::ContainsRegex("/[a-z]+/"))));
}

TEST_F(Serving, RefusesWhatLiesOutsideItsAddressAndItsLimits) {
    start();
    const auto get = [&](const char* place) {
        return *httplib::Client(origin).Get(place, {{"Accept-Language", "ko-KR,en;q=0.8"}});
    };
    for (const std::string& other :
         {std::string("/"), std::string("/check"), home + "../", home + "x"})
        EXPECT_EQ(get(other.c_str()).status, 404) << other;
    EXPECT_THAT(get(home.c_str()).body, HasSubstr("<html lang=\"ko\">"));
    for (int kilobytes : {257, 3000})
        EXPECT_EQ(post(dump({{"source", std::string(kilobytes << 10, 'x')}})).status, 413);
    for (const char* body : {"", "[]", R"({"source": 1})", R"({"source": "x", "problem": "none"})"})
        EXPECT_EQ(post(body).status, 400) << body;
    EXPECT_THAT(text_of(checked({{"source", "hello"}})["message"]),
                HasSubstr("Choose it from the list"));
    expect_refusal("fuzz2048 serve $CLASS --port " + origin.substr(origin.rfind(':') + 1),
                   "in use");
    expect_refusal("fuzz2048 serve --no-sandbox --listen 127.0.0.2", "only on 127.0.0.1");
}

TEST_F(Serving, AFullQueueRefusesAndAClosedTabFreesItsPlace) {
    start();
    std::vector<Descriptor> tabs;
    while (tabs.size() < 64) tabs.push_back(waiting_with("int main() { for (;;) pause(); }"));
    EXPECT_EQ(post(R"({"source": "x"})").status, 503);
    tabs.clear();
    const Deadline patience(60);
    while (post(R"({"source": "x"})").status == 503 && !patience.passed()) {
    }
    EXPECT_EQ(post(R"({"source": "x"})").status, 200);
}

TEST_F(Serving, NothingPassesBeforeTheWholeSuiteHasRun_slow) {
    start();
    const std::string slow_and_wrong_when_large =
        "#include <time.h>\n" +
        example("right/rotate.c",
                {{"search(grid, 0);",
                  "while (clock() < CLOCKS_PER_SEC / 8) {} search(grid, n == 20);"}});
    EXPECT_EQ(checked({{"name", "a.c"}, {"source", slow_and_wrong_when_large}})["verdict"], "fail");
}

TEST_F(Serving, ACheckEndsAtItsLimitWithNoVerdict) {
    start("--time 0.5");
    const Json result = checked({{"name", "a.c"}, {"source", "int main() { for (;;); }"}});
    EXPECT_EQ(result["verdict"], "error");
    EXPECT_THAT(text_of(result["message"]), HasSubstr("limit of 0.5 s"));
}

TEST_F(Serving, AnEndlessLoopIsShownAndNotShrunk) {
    start();
    const Json finding =
        checked(
            {{"name", "a.c"},
             {"source",
              "int main() {\nfor (volatile int spin = 0; spin < 9;)\nspin *= 2;\n}"}})["findings"]
            .at(0);
    EXPECT_EQ(finding["minimal"], false);
    EXPECT_EQ(finding["seen"].at(0)["line"], 2);
}

TEST_F(Serving, ACheckWithItsVerdictLetsTheNextOneStart_slow) {
    start();
    httplib::Client client(origin);
    client.set_read_timeout(300);
    httplib::Request request;
    request.method = "POST";
    request.path = home + "check";
    request.set_header("Accept", "application/x-ndjson");
    request.body =
        dump({{"name", "a.py"},
              {"source", "import sys, time\ntime.sleep(9 if sys.gettrace() else 0)\nprint(8)\n"}});
    std::string next;
    request.content_receiver = [&](const char* bytes, std::size_t size, std::uint64_t,
                                   std::uint64_t) {
        if (!contains(std::string_view(bytes, size), "watching it play")) return true;
        next = post(dump({{"source", "hello"}}), {{"Accept", "application/x-ndjson"}}).body;
        return false;
    };
    client.send(request);
    EXPECT_THAT(next, testing::AllOf(HasSubstr("result"), Not(HasSubstr("in the queue"))));
}

TEST_F(Serving, ReadsNoEndlessHeaderOrBodyWithoutTheSecret) {
    start();
    for (const std::string opening :
         {"GET / HTTP/1.1\r\nX: ",
          "POST /check HTTP/1.1\r\nHost: a\r\nContent-Length: 99999999999\r\n\r\n"}) {
        const Descriptor link = connected();
        const std::string megabyte(1 << 20, 'x');
        int sent = 0;
        write_all(link.number(), opening);
        while (sent < 64 && send(link.number(), megabyte.data(), megabyte.size(), MSG_NOSIGNAL) > 0)
            ++sent;
        EXPECT_LT(sent, 64) << opening;
    }
}

TEST_F(Serving, KeepsItsSecretInAPrivateFile) {
    start("--secret-file secret");
    const std::string first = home;
    start("--secret-file secret");
    EXPECT_EQ(home, first);
    EXPECT_EQ(expect_status(0, "stat -c %a secret").out, "600\n");
    expect_refusal("chmod 644 secret; fuzz2048 serve $CLASS --secret-file secret", "chmod 600");
    expect_refusal("echo mine > a.c; fuzz2048 serve $CLASS --secret-file a.c", "holds no secret");
    EXPECT_EQ(read_file(path("a.c")), "mine\n");
}

TEST_F(Serving, OffersOnlyTheLanguagesThatItHas) {
    expect_status(0, "mkdir tools; ln -s $(command -v python3) tools");
    start("", "PATH=" + path("tools").string());
    const std::string page = httplib::Client(origin).Get(home)->body;
    EXPECT_THAT(page, testing::AllOf(HasSubstr(">python<"), Not(HasSubstr(">java<")),
                                     HasSubstr("data-example=\"\"")));
    EXPECT_THAT(text_of(checked({{"source", example("right/Main.java")}})["message"]),
                testing::AllOf(HasSubstr("cannot check java"), Not(HasSubstr("apt-get"))));
}

TEST(Phrases, ALearnersWordingReplacesAPhraseAndNamesNoFlag) {
    const std::string table = read_file(in_source("harness/report/phrases/english.txt"));
    for (std::string_view line : lines_of(table)) {
        if (!line.starts_with("learner.")) continue;
        EXPECT_THAT(table, HasSubstr('\n' + std::string(line.substr(8, line.find('=') - 7))));
        EXPECT_FALSE(contains(line, "--")) << line;
    }
}

}  // namespace

}  // namespace fuzz2048

#include "tool/web/public_files.h"

#include <netdb.h>

#include "tool/os/installation.h"
#include "tool/os/process.h"
#include "tool/os/scratch.h"

namespace fuzz2048 {
namespace {

/// In IPv6 only the global range is public, without the part that wraps addresses of IPv4.
bool is_private_number(const std::string& number) {
    if (contains(number, ":"))
        return number.find(':') != 4 || (number[0] != '2' && number[0] != '3') ||
               number.starts_with("2002:");
    const int first = std::stoi(number);
    const int second = std::stoi(number.substr(number.find('.') + 1));
    return first == 0 || first == 10 || first == 127 || first >= 224 ||
           (first == 100 && second / 64 == 1) || (first == 169 && second == 254) ||
           (first == 172 && second / 16 == 1) || (first == 192 && second == 168) ||
           (first == 198 && second / 2 == 9);
}

Words numbers_of(const std::string& host) {
    addrinfo* found = nullptr;
    if (getaddrinfo(host.c_str(), nullptr, nullptr, &found) != 0) return {};
    Words numbers;
    for (const addrinfo* one = found; one != nullptr; one = one->ai_next) {
        std::array<char, NI_MAXHOST> text{};
        if (getnameinfo(one->ai_addr, one->ai_addrlen, text.data(), text.size(), nullptr, 0,
                        NI_NUMERICHOST) == 0)
            numbers.emplace_back(text.data());
    }
    freeaddrinfo(found);
    return numbers;
}

/// curl is held to the addresses that were checked, so that a name cannot lead elsewhere meanwhile.
std::optional<HttpResponse> fetched(const std::string& url) {
    const std::optional<WebAddress> address = WebAddress::of(url);
    Words numbers = address ? numbers_of(address->host) : Words();
    if (numbers.empty() || std::ranges::any_of(numbers, is_private_number)) return std::nullopt;
    for (std::string& number : numbers) {
        if (contains(number, ":")) number = fmt::format("[{}]", number);
    }
    const Scratch scratch;
    const Path body = scratch.path() / "body";
    Words words{find_tool({"curl"}, "curl"),
                "--disable",
                "--silent",
                "--globoff",
                "--compressed",
                "--max-filesize",
                "32M",
                "--output",
                body,
                "--write-out",
                "%{http_code}\n%{content_type}\n%{redirect_url}\n",
                "--url",
                url};
    if (!contains(address->host, ":"))
        append(words, {"--resolve", fmt::format("{}:{}:{}", address->host, address->port,
                                                joined(numbers, ","))});
    const ToolRun run = run_tool({words}, 20);
    const std::vector<std::string_view> lines = lines_of(run.output);
    if (!run.succeeded() || lines.size() != 3) return std::nullopt;
    HttpResponse response{
        static_cast<unsigned>(number_in(lines[0]).value_or(502)),
        {{"Content-Type", std::string(lines[1])}, {"Access-Control-Allow-Origin", "*"}},
        is_file(body) ? read_file(body) : ""};
    if (!lines[2].empty()) response.headers["Location"] = lines[2];
    return response;
}

}  // namespace

std::optional<WebAddress> WebAddress::of(const std::string& url) {
    if (!url.starts_with("http://") && !url.starts_with("https://")) return std::nullopt;
    const std::size_t start = url.find("//") + 2;
    WebAddress address{url.substr(0, url.find_first_of("/?#", start)), "",
                       url.starts_with("https") ? "443" : "80"};
    std::string host = address.origin.substr(start);
    if (host.empty() || host.find_first_of("@\\;, ") != std::string::npos) return std::nullopt;
    if (const std::size_t colon = host.rfind(':');
        colon != std::string::npos && !host.ends_with(']')) {
        address.port = host.substr(colon + 1);
        host.resize(colon);
    }
    address.host = host.starts_with('[') ? host.substr(1, host.size() - 2) : host;
    return address;
}

bool WebAddress::is_private() const {
    const Words numbers = numbers_of(host);
    return !numbers.empty() && std::ranges::all_of(numbers, is_private_number);
}

const std::optional<HttpResponse>& PublicFiles::fetch(const std::string& url) {
    if (!has_tried(url)) copies_[url] = fetched(url);
    return copies_.at(url);
}

}  // namespace fuzz2048

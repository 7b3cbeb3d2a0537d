#include "tool/web/folder_server.h"

#include "board/helpers/strings.h"

namespace fuzz2048 {
namespace {

/// A browser insists on these, and tells all other types by their content.
std::string type_of(const Path& file) {
    const std::map<std::string, std::string> types{
        {".html", "text/html"},     {".htm", "text/html"},        {".css", "text/css"},
        {".js", "text/javascript"}, {".mjs", "text/javascript"},  {".json", "application/json"},
        {".svg", "image/svg+xml"},  {".wasm", "application/wasm"}};
    const auto known = types.find(in_lower_case(file.extension().string()));
    return known != types.end() ? known->second : "application/octet-stream";
}

/// The name ".." counts as hidden too.
bool has_hidden_part(const Path& path) {
    return std::any_of(path.begin(), path.end(),
                       [](const Path& part) { return part.string().starts_with('.'); });
}

}  // namespace

HttpServer::Handler files_of(const Path& folder) {
    return {[root = canonical(folder)](const HttpRequest& request) -> HttpResponse {
        // A site that points its own name at this machine is told by that name.
        if (request.method != "GET" || !request.header("host").starts_with("127.0.0.1:"))
            return {405};
        const Path asked = Path(request.path).relative_path();
        const Path file = is_folder(root / asked) ? root / asked / "index.html" : root / asked;
        if (has_hidden_part(asked) || !is_file(file) ||
            has_hidden_part(canonical(file).lexically_relative(root)))
            return {404};
        return {200,
                {{"Content-Type", type_of(file)}, {"Cache-Control", "max-age=86400"}},
                read_file(file)};
    }};
}

}  // namespace fuzz2048

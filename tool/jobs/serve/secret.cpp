#include "tool/jobs/serve/secret.h"

#include <fcntl.h>

#include <random>

#include "board/helpers/strings.h"

namespace fuzz2048 {
namespace {

constexpr std::string_view kLettersOfSecret =
    "ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz23456789";
constexpr std::size_t kLengthOfSecret = 22;

}  // namespace

std::string new_secret() {
    std::random_device device;
    std::string secret(kLengthOfSecret, ' ');
    for (char& letter : secret) letter = kLettersOfSecret[device() % kLettersOfSecret.size()];
    return secret;
}

std::string secret_kept_in(const Path& file) {
    if (!is_present(file)) {
        const Descriptor made(::open(file.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600));
        if (made.number() < 0 || !write_all(made.number(), new_secret() + '\n'))
            throw cannot_write(file);
    }
    std::string secret(trimmed(read_file(file)));
    if (secret.size() != kLengthOfSecret ||
        secret.find_first_not_of(kLettersOfSecret) != std::string::npos)
        throw Error("{} holds no secret that serve made; name a file that does not exist yet",
                    file.string());
    using enum std::filesystem::perms;
    if ((status(file).permissions() & (group_all | others_all)) != none)
        throw Error(
            "other users can get at the secret in {0}; delete the file, or run: chmod 600 {0}",
            file.string());
    return secret;
}

}  // namespace fuzz2048

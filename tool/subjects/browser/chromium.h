/// A headless Chromium with a new profile and one tab, driven over its DevTools pipe.
#pragma once

#include <functional>
#include <nlohmann/json.hpp>

#include "tool/os/process.h"
#include "tool/os/scratch.h"
#include "tool/store/json.h"
#include "tool/web/public_files.h"

namespace fuzz2048 {

class Chromium {
  public:
    using Listener = std::function<void(const std::string& method, const Json& parameters)>;

    /// The browser itself can reach `own` and nothing else. `listener` gets every event.
    Chromium(const WebAddress& own, Listener listener);

    /// Gives the tab's result, or nothing if it has none by the deadline or gives an error. Events
    /// are passed on meanwhile. Throws a MachineError if the browser has ended.
    std::optional<Json> try_call(const std::string& method, Json parameters,
                                 const Deadline& deadline);
    /// Throws a MachineError where `try_call` gives nothing.
    Json call(const std::string& method, Json parameters = Json::object());
    /// For the browser as a whole. No result is awaited.
    void tell_browser(const std::string& method, Json parameters);
    /// Passes events on for a moment.
    void listen();

  private:
    int send(const std::string& method, Json parameters, const std::string& session);

    Scratch profile_;
    Pipe commands_;
    Pipe messages_;
    MemoryFile errors_;
    Process process_;
    Listener listener_;
    std::string session_;
    std::string unread_;
    int last_id_ = 0;
    int awaited_id_ = 0;
    std::optional<Json> response_;
};

}  // namespace fuzz2048

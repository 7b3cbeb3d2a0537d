/// One learner's check, from its place in the queue to its last event. It runs in a process of its
/// own, so that it can be ended at any moment and leaves nothing behind.
#pragma once

#include "tool/jobs/serve/queue.h"
#include "tool/jobs/serve/server.h"
#include "tool/jobs/serve/upload.h"
#include "tool/os/process.h"
#include "tool/os/scratch.h"

namespace fuzz2048 {

class QueuedCheck {
  public:
    /// Once it has its verdict, it gives up its `place` as soon as it is first in `explaining`.
    QueuedCheck(const ServerOptions& options, std::string request, Locale locale,
                std::shared_ptr<Queue::Place> place, Queue& explaining);

    /// Gives whole lines, or none, within a fraction of a second. After the result it gives
    /// nothing.
    std::optional<std::string> next_events();

  private:
    void start();
    std::string wait_or_run();
    std::string new_events();
    /// A verdict that has been told stands.
    std::string end_early(const Remark& without_verdict);

    const ServerOptions& options_;
    std::string request_;
    Locale locale_;
    std::shared_ptr<Queue::Place> place_;
    Queue& explaining_;
    std::shared_ptr<Queue::Place> place_to_explain_;

    std::optional<Scratch> scratch_;
    std::optional<MemoryFile> output_;
    std::optional<Process> process_;
    Deadline limit_;
    std::size_t bytes_read_ = 0;
    std::string result_so_far_;
    bool has_ended_ = false;
};

}  // namespace fuzz2048

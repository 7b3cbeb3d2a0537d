// A stack for the recorder's own work. What it left on the program's stack would turn up in
// uninitialized variables, and the program would then take other ticks when other lines are muted.
#pragma once

#include <ucontext.h>

#include <functional>
#include <vector>

namespace fuzz2048::recorder {

class SideStack {
  public:
    explicit SideStack(std::function<void()> job) : job_(std::move(job)) {
        the_one = this;
        getcontext(&side_);
        side_.uc_stack = {.ss_sp = room_.data(), .ss_flags = 0, .ss_size = room_.size()};
        makecontext(&side_, serve, 0);
    }
    SideStack(const SideStack&) = delete;
    SideStack& operator=(const SideStack&) = delete;

    void run_job() { swapcontext(&program_, &side_); }

  private:
    static void serve() {
        for (;;) {
            the_one->job_();
            swapcontext(&the_one->side_, &the_one->program_);
        }
    }

    /// `makecontext` cannot pass a pointer.
    static inline SideStack* the_one = nullptr;

    std::function<void()> job_;
    std::vector<char> room_ = std::vector<char>(1 << 17);
    ucontext_t program_{};
    ucontext_t side_{};
};

}  // namespace fuzz2048::recorder

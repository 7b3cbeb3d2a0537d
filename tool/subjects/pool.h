/// Lends each thread a worker of its own, and keeps it for the next.
#pragma once

#include <memory>
#include <mutex>
#include <utility>
#include <vector>

namespace fuzz2048 {

template <typename Worker>
class Pool {
  public:
    /// Null if none is free.
    std::unique_ptr<Worker> take() {
        const std::lock_guard lock(mutex_);
        if (free_.empty()) return nullptr;
        std::unique_ptr<Worker> worker = std::move(free_.back());
        free_.pop_back();
        return worker;
    }

    void give_back(std::unique_ptr<Worker> worker) {
        const std::lock_guard lock(mutex_);
        free_.push_back(std::move(worker));
    }

    std::vector<std::unique_ptr<Worker>> take_all() {
        const std::lock_guard lock(mutex_);
        return std::exchange(free_, {});
    }

  private:
    std::mutex mutex_;
    std::vector<std::unique_ptr<Worker>> free_;
};

}  // namespace fuzz2048

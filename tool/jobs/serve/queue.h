/// The learners who wait for their check, in the order in which they came.
#pragma once

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <memory>
#include <mutex>
#include <vector>

namespace fuzz2048 {

class Queue {
  public:
    /// With the one whose check is running.
    static constexpr std::size_t kMostPlaces = 64;

    /// It is free again once this is gone.
    class Ticket {
      public:
        explicit Ticket(Queue& queue) : queue_(queue) {}
        Ticket(const Ticket&) = delete;
        Ticket& operator=(const Ticket&) = delete;
        ~Ticket() {
            const std::scoped_lock lock(queue_.mutex_);
            std::erase(queue_.tickets_, this);
            queue_.has_moved_.notify_all();
        }

        /// How many are ahead, after waiting for up to `patience` until none is.
        std::size_t wait(std::chrono::milliseconds patience) const {
            std::unique_lock lock(queue_.mutex_);
            const std::vector<const Ticket*>& all = queue_.tickets_;
            queue_.has_moved_.wait_for(lock, patience, [&] { return all.front() == this; });
            return std::find(all.begin(), all.end(), this) - all.begin();
        }

      private:
        Queue& queue_;
    };

    /// Null if the queue is full.
    std::shared_ptr<Ticket> join() {
        const std::scoped_lock lock(mutex_);
        if (tickets_.size() == kMostPlaces) return nullptr;
        auto ticket = std::make_shared<Ticket>(*this);
        tickets_.push_back(ticket.get());
        return ticket;
    }

  private:
    std::mutex mutex_;
    std::condition_variable has_moved_;
    std::vector<const Ticket*> tickets_;
};

}  // namespace fuzz2048

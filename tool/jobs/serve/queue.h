/// The learners who wait for their check, in the order in which they came.
#pragma once

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <memory>
#include <mutex>
#include <vector>

namespace fuzz2048 {

/// A learner who waits is told so this often, since only a write shows a closed tab.
constexpr std::chrono::milliseconds kHeartbeat(250);

class Queue {
  public:
    /// This counts the learner whose check is running.
    static constexpr std::size_t kMostPlaces = 64;

    /// A place is free again once this object is gone.
    class Place {
      public:
        explicit Place(Queue& queue) : queue_(queue) {}
        Place(const Place&) = delete;
        Place& operator=(const Place&) = delete;
        ~Place() {
            const std::scoped_lock lock(queue_.mutex_);
            std::erase(queue_.places_, this);
            queue_.has_moved_.notify_all();
        }

        /// How many are ahead, after waiting for up to `patience` until none is.
        std::size_t wait(std::chrono::milliseconds patience) const {
            std::unique_lock lock(queue_.mutex_);
            const std::vector<const Place*>& all = queue_.places_;
            queue_.has_moved_.wait_for(lock, patience, [&] { return all.front() == this; });
            return std::find(all.begin(), all.end(), this) - all.begin();
        }

      private:
        Queue& queue_;
    };

    /// Null if the queue is full.
    std::shared_ptr<Place> join() {
        const std::scoped_lock lock(mutex_);
        if (places_.size() == kMostPlaces) return nullptr;
        auto place = std::make_shared<Place>(*this);
        places_.push_back(place.get());
        return place;
    }

  private:
    std::mutex mutex_;
    std::condition_variable has_moved_;
    std::vector<const Place*> places_;
};

}  // namespace fuzz2048

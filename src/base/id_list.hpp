#pragma once

#include <algorithm>
#include <cstdint>
#include <iterator>

#include "base/arena_containers.hpp"

namespace gg {

/// Ids count up from 1 and are never reused, so a stale one finds nothing. 0 is none.
using Id = uint32_t;

/// Values in order of their ids. Removing one leaves a gap, and the gaps are closed together once
/// they outnumber the values, so no removal has to move all that follow it.
template <class T>
class IdList {
  struct Slot {
    Id id;
    bool gap;
    T value;
  };

 public:
  /// Good until the list next changes.
  class Iterator {
   public:
    using value_type = T;
    using difference_type = ptrdiff_t;

    Iterator() = default;
    Iterator(const Slot* at, const Slot* end) : at_(at), end_(end) {
      while (at_ != end_ && at_->gap) ++at_;
    }

    const T& operator*() const { return at_->value; }
    Iterator& operator++() { return *this = Iterator(at_ + 1, end_); }
    Iterator operator++(int) { return std::exchange(*this, Iterator(at_ + 1, end_)); }
    bool operator==(const Iterator& other) const { return at_ == other.at_; }

   private:
    const Slot* at_ = nullptr;
    const Slot* end_ = nullptr;
  };

  /// Quick when `id` is the highest so far.
  void add(Id id, T value) {
    slots_.insert(slots_.begin() + place(id), {.id = id, .gap = false, .value = std::move(value)});
    ++size_;
  }

  /// Does nothing if there is none. It never allocates.
  void remove(Id id) {
    if (find(id) == nullptr) return;
    slots_.begin()[place(id)].gap = true;
    --size_;
    while (!slots_.empty() && slots_.back().gap) slots_.pop_back();
    if (slots_.size() > 2 * size_) std::erase_if(slots_, [](const Slot& slot) { return slot.gap; });
  }

  [[nodiscard]] const T* find(Id id) const {
    const auto slot = slots_.begin() + place(id);
    return slot != slots_.end() && slot->id == id && !slot->gap ? &slot->value : nullptr;
  }
  [[nodiscard]] T* find(Id id) {
    return const_cast<T*>(std::as_const(*this).find(id));  // NOLINT(*-const-cast): it is not const
  }

  /// The first value whose id is above `id`.
  [[nodiscard]] Iterator after(Id id) const { return at(place(id + 1)); }
  [[nodiscard]] Iterator begin() const { return at(0); }
  [[nodiscard]] Iterator end() const { return at(std::ssize(slots_)); }
  [[nodiscard]] const T& back() const { return slots_.back().value; }
  [[nodiscard]] size_t size() const { return size_; }
  [[nodiscard]] bool empty() const { return size_ == 0; }

 private:
  [[nodiscard]] Iterator at(ptrdiff_t index) const {
    return {slots_.data() + index, slots_.data() + slots_.size()};
  }

  [[nodiscard]] ptrdiff_t place(Id id) const {
    if (slots_.empty() || slots_.back().id < id) return std::ssize(slots_);
    return std::partition_point(slots_.begin(), slots_.end(),
                                [id](const Slot& slot) { return slot.id < id; }) -
           slots_.begin();
  }

  Vector<Slot> slots_;
  size_t size_ = 0;
};

}  // namespace gg

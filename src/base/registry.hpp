#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "base/arena_containers.hpp"

namespace gg {

/// Ids count up from 1 and are never reused, so a stale one finds nothing. 0 is none.
using Id = uint32_t;

/// Owns objects with an `id`, in order of it. They stay where they are while others come and go.
template <class T, size_t shortcut_count = 256>
class Registry {
 public:
  /// Takes an object made with `Arena::make`.
  T& add(T* object) {
    items_.insert(first_from(object->id), object);
    shortcut(object->id) = object;
    return *object;
  }

  [[nodiscard]] T* find(Id id) const {
    T* recent = shortcuts_[id % shortcut_count];
    if (recent != nullptr && recent->id == id) return recent;
    const auto place = first_from(id);
    return place != items_.end() && (*place)->id == id ? *place : nullptr;
  }

  /// The first object after `id`. A loop on this survives any change to the registry.
  [[nodiscard]] T* after(Id id) const {
    const auto place = first_from(id + 1);
    return place == items_.end() ? nullptr : *place;
  }

  void remove(T& object) {
    items_.erase(first_from(object.id));
    if (shortcut(object.id) == &object) shortcut(object.id) = nullptr;
    Arena::destroy(&object);
  }

  [[nodiscard]] size_t size() const { return items_.size(); }
  [[nodiscard]] bool empty() const { return items_.empty(); }
  [[nodiscard]] auto begin() const { return items_.begin(); }
  [[nodiscard]] auto end() const { return items_.end(); }

 private:
  [[nodiscard]] T*& shortcut(Id id) { return shortcuts_[id % shortcut_count]; }

  [[nodiscard]] auto first_from(Id id) const {
    if (items_.empty() || items_.back()->id < id) return items_.end();
    return std::partition_point(items_.begin(), items_.end(),
                                [id](const T* item) { return item->id < id; });
  }

  Vector<T*> items_;
  /// The newest object for each remainder of an id, which spares most searches.
  std::array<T*, shortcut_count> shortcuts_{};
};

}  // namespace gg

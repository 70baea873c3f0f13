#pragma once

#include <array>

#include "base/id_list.hpp"

namespace gg {

/// Owns objects with an `id`, in order of it. They stay where they are while others come and go.
template <class T, size_t shortcut_count = 256>
class Registry {
 public:
  /// Takes an object made with `Arena::make`.
  T& add(T* object) {
    items_.add(object->id, object);
    shortcut(object->id) = object;
    return *object;
  }

  [[nodiscard]] T* find(Id id) const {
    T* recent = shortcut(id);
    return recent != nullptr && recent->id == id ? recent : search(id);
  }

  /// The first object after `id`. A loop on this survives any change to the registry.
  [[nodiscard]] T* after(Id id) const {
    const auto place = items_.after(id);
    return place == items_.end() ? nullptr : *place;
  }

  void remove(T& object) {
    items_.remove(object.id);
    if (shortcut(object.id) == &object) shortcut(object.id) = nullptr;
    Arena::destroy(&object);
  }

  [[nodiscard]] size_t size() const { return items_.size(); }
  [[nodiscard]] bool empty() const { return items_.empty(); }
  [[nodiscard]] auto begin() const { return items_.begin(); }
  [[nodiscard]] auto end() const { return items_.end(); }

 private:
  [[nodiscard]] T*& shortcut(Id id) const { return shortcuts_[id % shortcut_count]; }
  [[nodiscard, gnu::noinline]] T* search(Id id) const {
    T* const* found = items_.find(id);
    return found == nullptr ? nullptr : shortcut(id) = *found;
  }

  IdList<T*> items_;
  /// For each remainder of an id, the last object that was added or searched for.
  mutable std::array<T*, shortcut_count> shortcuts_{};
};

}  // namespace gg

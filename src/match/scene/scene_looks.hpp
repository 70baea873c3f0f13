#pragma once

#include <cstddef>
#include <cstdint>
#include <unordered_map>
#include <vector>

namespace gg {

/// Numbers the looks that a scene's reader holds, so that each is sent once however many pieces
/// wear it. One that nobody wears is kept for a while, since a blinking piece soon wants it back.
class SceneLooks {
 public:
  using Slot = uint32_t;
  struct Worn {
    Slot slot = 0;
    /// The reader does not have it yet.
    bool is_new = false;
  };

  [[nodiscard]] Worn wear(uint64_t digest);
  void take_off(Slot slot);

 private:
  struct Entry {
    uint64_t digest = 0;
    uint32_t wearers = 0;
  };

  void forget_unworn();

  std::unordered_map<uint64_t, Slot> slots_;
  std::vector<Entry> entries_;
  std::vector<Slot> free_;
  size_t worn_ = 0;
};

}  // namespace gg

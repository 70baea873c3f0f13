#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "base/sanitizer.hpp"

namespace gg {

/// An allocator that sits at the start of the memory it hands out, so that copying those bytes
/// copies it too. Free blocks are merged and kept in bins by size; small ones first wait, unmerged,
/// in quick lists. Space at the end is given back. Blocks are aligned to 8 bytes.
class Heap {
 public:
  struct Span {
    uint32_t offset;
    uint32_t size;
  };

  /// What can free blocks that are no longer reachable. It returns the steps that it took, or 0 if
  /// it cannot run now. It is called without being `needed` only to test that it is safe.
  struct Collector {
    size_t (*collect)(void* owner, bool needed) = nullptr;
    void* owner = nullptr;
  };

  /// Its blocks lie within `capacity` bytes, and those in use add up to at most `limit`.
  Heap(uint32_t capacity, uint32_t limit);

  /// Null when it does not fit.
  [[nodiscard]] void* allocate(size_t size);
  void release(void* pointer);
  /// Null, with the old block intact, when it does not fit.
  [[nodiscard]] void* resize(void* pointer, size_t size);
  /// After a burst of releases, merges what it left in the quick lists, so that those few blocks
  /// do not keep the rest in snapshots. Call it between frames.
  void settle();
  void merge_quick_lists();
  /// Tells it that `freed` bytes, now released, were only garbage.
  void note_collection(size_t freed);
  /// The bytes that a block takes, header included.
  [[nodiscard]] static size_t footprint(const void* pointer);
  /// Always 0: how much was rounded up differs between platforms, so no caller may use it.
  [[nodiscard]] static size_t usable_size(const void* /*pointer*/) { return 0; }

  /// Where the used part ends.
  [[nodiscard]] uint32_t top() const { return top_; }
  /// The most bytes that were in use at once, less the garbage among them. Since the last
  /// collection, there is taken to be as much garbage as that one found.
  [[nodiscard]] uint32_t peak() const {
    return std::max(earlier_peak_, peak_ - std::min(peak_, garbage_));
  }
  /// What a copy needs: the used part, less the insides of large free blocks.
  [[nodiscard]] std::vector<Span> live_spans() const;
  /// Under AddressSanitizer, forbids all but the blocks in use, up to `extent`. Otherwise nothing.
  void poison(uint32_t extent) const;

  /// Here, so that it is saved and restored with the memory that it points into.
  Collector collector;
  /// Whether a request went unmet for good.
  bool spent = false;

 private:
  struct Block;
  static constexpr uint32_t header = 8;
  static constexpr uint32_t smallest = 16;
  /// Enough for the garbage of a busy frame.
  static constexpr uint32_t max_quick_bytes = 256 * 1024;
  static constexpr uint32_t small_bins = 64;
  static constexpr uint32_t bin_count = 192;

  [[nodiscard]] static uint32_t block_size(size_t payload) {
    return std::max(smallest, static_cast<uint32_t>((payload + header + 7) / 8 * 8));
  }
  [[nodiscard]] static uint32_t bin_of(uint32_t size);
  [[nodiscard]] uint32_t in_use() const { return top_ - binned_bytes_ - quick_bytes_; }
  [[nodiscard]] bool has_room(uint32_t more) const { return uint64_t{in_use()} + more <= limit_; }
  [[nodiscard]] Block& at(uint32_t offset) const;
  [[nodiscard]] uint32_t offset_of(const void* pointer) const;
  [[nodiscard]] void* hand_out(uint32_t offset, size_t size);
  [[nodiscard]] void* allocate_anew(size_t size);
  [[nodiscard]] uint32_t take_batch(uint32_t size);
  [[nodiscard]] uint32_t take_from_bins(uint32_t size);
  [[nodiscard]] uint32_t take_from_top(uint32_t size);
  [[nodiscard]] uint32_t take_large_from_top(uint32_t size);
  void set_size(uint32_t offset, uint32_t size);
  void shrink(uint32_t offset, uint32_t size);
  void merge_and_bin(uint32_t offset);
  void unbin(uint32_t offset);

  uint32_t capacity_;
  uint32_t limit_;
  uint32_t top_;
  /// The most in use since the last collection, garbage included.
  uint32_t peak_;
  uint32_t earlier_peak_ = 0;
  uint32_t garbage_ = 0;
  uint32_t binned_bytes_ = 0;
  /// Size of the block that ends at the top.
  uint32_t last_size_ = 0;
  std::array<uint64_t, bin_count / 64> filled_{};
  std::array<uint32_t, bin_count> bins_{};
  std::array<uint32_t, small_bins> quick_{};
  uint32_t quick_bytes_ = 0;
  bool overflowed_ = false;
};

/// `next` and `previous` lie in the payload, so they hold only while the block is not in use.
struct Heap::Block {
  uint32_t size_before;
  uint32_t size : 31;
  uint32_t binned : 1;
  uint32_t next;
  uint32_t previous;
};

// A script allocates all the time, so the quick paths are inline.

inline Heap::Block& Heap::at(uint32_t offset) const {
  // NOLINTNEXTLINE(cppcoreguidelines-pro-type-const-cast): blocks follow the heap, outside it
  return *reinterpret_cast<Block*>(reinterpret_cast<char*>(const_cast<Heap*>(this)) + offset);
}

inline uint32_t Heap::offset_of(const void* pointer) const {
  const auto* start = reinterpret_cast<const char*>(this);
  return static_cast<uint32_t>(static_cast<const char*>(pointer) - start) - header;
}

inline void* Heap::hand_out(uint32_t offset, size_t size) {
  void* payload = reinterpret_cast<char*>(this) + offset + header;
  allow(payload, size);
  return payload;
}

GG_UNCHECKED inline size_t Heap::footprint(const void* pointer) {
  return reinterpret_cast<const Block*>(static_cast<const char*>(pointer) - header)->size;
}

GG_UNCHECKED inline void* Heap::allocate(size_t size) {
  if (size >= capacity_) return nullptr;
  const uint32_t list = block_size(size) / 8;
  if (list >= small_bins || quick_[list] == 0) return allocate_anew(size);
  const uint32_t offset = quick_[list];
  quick_[list] = at(offset).next;
  quick_bytes_ -= list * 8;
  return hand_out(offset, size);
}

GG_UNCHECKED inline void Heap::release(void* pointer) {
  const uint32_t offset = offset_of(pointer);
  Block& block = at(offset);
  const uint32_t size = block.size;
  forbid(pointer, size - header);
  if (size < small_bins * 8 && quick_bytes_ < max_quick_bytes) {
    block.next = quick_[size / 8];
    quick_[size / 8] = offset;
    quick_bytes_ += size;
    return;
  }
  overflowed_ = overflowed_ || size < small_bins * 8;
  merge_and_bin(offset);
}

}  // namespace gg

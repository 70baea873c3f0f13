#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace gg {

/// An allocator that sits at the start of the memory it hands out, so that copying those bytes
/// copies it too. Free blocks are merged and kept in bins by size; small ones first wait, unmerged,
/// in short quick lists. Space at the end is given back. Blocks are aligned to 8 bytes.
class Heap {
 public:
  struct Span {
    uint32_t offset;
    uint32_t size;
  };

  explicit Heap(uint32_t capacity);

  /// Null when it does not fit.
  [[nodiscard]] void* allocate(size_t size);
  void release(void* pointer);
  /// Null, with the old block intact, when it does not fit.
  [[nodiscard]] void* resize(void* pointer, size_t size);
  /// The bytes that a block takes, header included.
  [[nodiscard]] static size_t footprint(const void* pointer);
  /// Always 0: how much was rounded up differs between platforms, so no caller may use it.
  [[nodiscard]] static size_t usable_size(const void* /*pointer*/) { return 0; }

  /// Where the used part ends, now and at its greatest.
  [[nodiscard]] uint32_t top() const { return top_; }
  [[nodiscard]] uint32_t peak() const { return peak_; }
  /// What a copy needs: the used part, less the insides of large free blocks.
  [[nodiscard]] std::vector<Span> live_spans() const;
  /// Under AddressSanitizer, forbids all but the blocks in use, up to `extent`. Otherwise nothing.
  void poison(uint32_t extent) const;

 private:
  struct Block;
  static constexpr uint32_t small_bins = 64;
  static constexpr uint32_t bin_count = 192;

  [[nodiscard]] static uint32_t bin_of(uint32_t size);
  [[nodiscard]] Block& at(uint32_t offset) const;
  [[nodiscard]] uint32_t offset_of(const void* pointer) const;
  [[nodiscard]] void* hand_out(uint32_t offset, size_t size);
  [[nodiscard]] uint32_t take_from_bins(uint32_t size);
  [[nodiscard]] uint32_t take_from_top(uint32_t size);
  void set_size(uint32_t offset, uint32_t size);
  void shrink(uint32_t offset, uint32_t size);
  void merge_and_bin(uint32_t offset);
  void unbin(uint32_t offset);

  uint32_t capacity_;
  uint32_t top_;
  uint32_t peak_;
  /// Size of the block that ends at the top.
  uint32_t last_size_ = 0;
  std::array<uint64_t, bin_count / 64> filled_{};
  std::array<uint32_t, bin_count> bins_{};
  std::array<uint32_t, small_bins> quick_{};
  std::array<uint8_t, small_bins> quick_length_{};
};

}  // namespace gg

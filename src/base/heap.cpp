#include "base/heap.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>

namespace gg {

namespace {

constexpr uint32_t first_block = (sizeof(Heap) + 7) / 8 * 8;
/// Free blocks of this size are worth leaving out of a snapshot.
constexpr uint32_t large_hole = 4096;
constexpr uint32_t largest_batched = 128;
constexpr uint32_t batch = 16;
constexpr uint32_t large_block = 1 << 20;
constexpr uint32_t gap_before_large = 32 * 1024;

}  // namespace

Heap::Heap(uint32_t capacity, uint32_t limit)
    : capacity_(capacity), limit_(limit), top_(first_block), peak_(first_block) {
  poison(capacity);
}

/// One bin per size below 512 bytes, then four per power of two.
uint32_t Heap::bin_of(uint32_t size) {
  if (size < small_bins * 8) return size / 8;
  const auto power = static_cast<uint32_t>(31 - std::countl_zero(size));
  return small_bins + ((power - 9) * 4) + ((size >> (power - 2)) & 3);
}

GG_UNCHECKED void* Heap::allocate_anew(size_t size) {
  if (!has_room(block_size(size))) return nullptr;
  const uint32_t need = block_size(size);
  uint32_t offset = need <= largest_batched ? take_batch(need) : 0;
  if (offset == 0) offset = take_from_bins(need);
  if (offset == 0) offset = need < large_block ? take_from_top(need) : take_large_from_top(need);
  if (offset == 0) return nullptr;
  peak_ = std::max(peak_, in_use());
  return hand_out(offset, size);
}

void Heap::note_collection(size_t freed) {
  garbage_ = static_cast<uint32_t>(freed);
  earlier_peak_ = std::max(peak(), in_use());
  peak_ = in_use();
}

GG_UNCHECKED void Heap::merge_quick_lists() {
  for (uint32_t& head : quick_) {
    while (head != 0) {
      const uint32_t offset = head;
      head = at(offset).next;
      merge_and_bin(offset);
    }
  }
  quick_bytes_ = 0;
}

void Heap::settle() {
  if (std::exchange(overflowed_, false)) merge_quick_lists();
}

GG_UNCHECKED void* Heap::resize(void* pointer, size_t size) {
  if (size >= capacity_) return nullptr;
  const uint32_t offset = offset_of(pointer);
  const uint32_t have = at(offset).size;
  const uint32_t need = block_size(size);
  const uint32_t end = offset + have;
  if (need > have && !has_room(need - have)) return nullptr;
  if (need <= have) {
    forbid(pointer, have - header);
    shrink(offset, need);
  } else if (end == top_ && need <= capacity_ - offset) {
    top_ = offset + need;
    set_size(offset, need);
  } else if (end != top_ && at(end).binned != 0 && have + at(end).size >= need) {
    unbin(end);
    set_size(offset, have + at(end).size);
    shrink(offset, need);
  } else {
    // The limit does not count both copies: whether a block has to move is chance.
    limit_ += have;
    const uint32_t peak = peak_;
    void* moved = allocate(size);
    limit_ -= have;
    if (moved == nullptr) return nullptr;
    allow(pointer, have - header);
    std::memcpy(moved, pointer, have - header);
    release(pointer);
    peak_ = std::max(peak, in_use());
    return moved;
  }
  peak_ = std::max(peak_, in_use());
  return hand_out(offset, size);
}

/// Splitting a large block costs as much for several small ones as for one. The rest of them wait
/// in their quick list. It gives 0 where there is a small block to be used up.
GG_UNCHECKED uint32_t Heap::take_batch(uint32_t size) {
  if ((filled_[0] >> bin_of(size)) != 0) return 0;
  const uint32_t offset = take_from_bins(batch * size);
  if (offset == 0) return 0;
  // The block may be a little longer than was asked, and the first keeps that.
  uint32_t end = offset + at(offset).size;
  for (uint32_t i = 1; i < batch; ++i) {
    end -= size;
    set_size(end, size);
    at(end).binned = 0;
    at(end).next = std::exchange(quick_[size / 8], end);
    quick_bytes_ += size;
  }
  set_size(offset, end - offset);
  return offset;
}

GG_UNCHECKED uint32_t Heap::take_from_bins(uint32_t size) {
  uint32_t bin = bin_of(size);
  // Any block of a later bin is large enough; one of its own may not be.
  if (bins_[bin] == 0 || at(bins_[bin]).size < size) {
    uint32_t word = (bin + 1) / 64;
    uint64_t later = filled_[word] & (~uint64_t{0} << ((bin + 1) % 64));
    while (later == 0) {
      if (++word == filled_.size()) return 0;
      later = filled_[word];
    }
    bin = (word * 64) + static_cast<uint32_t>(std::countr_zero(later));
  }
  const uint32_t offset = bins_[bin];
  unbin(offset);
  shrink(offset, size);
  return offset;
}

GG_UNCHECKED uint32_t Heap::take_from_top(uint32_t size) {
  if (size > capacity_ - top_) return 0;
  const uint32_t offset = top_;
  at(offset).size_before = last_size_;
  at(offset).binned = 0;
  top_ += size;
  set_size(offset, size);
  return offset;
}

/// Small blocks that come next go in a gap before it. After it, they would keep its place from
/// being given back once it is free.
GG_UNCHECKED uint32_t Heap::take_large_from_top(uint32_t size) {
  const bool wants_gap =
      binned_bytes_ < gap_before_large && uint64_t{size} + gap_before_large <= capacity_ - top_;
  const uint32_t gap = wants_gap ? take_from_top(gap_before_large) : 0;
  const uint32_t offset = take_from_top(size);
  if (gap != 0) merge_and_bin(gap);
  return offset;
}

GG_UNCHECKED void Heap::set_size(uint32_t offset, uint32_t size) {
  at(offset).size = size & 0x7fffffff;
  if (offset + size == top_) {
    last_size_ = size;
  } else {
    at(offset + size).size_before = size;
  }
}

GG_UNCHECKED void Heap::shrink(uint32_t offset, uint32_t size) {
  const uint32_t spare = at(offset).size - size;
  if (spare < smallest) return;
  set_size(offset, size);
  set_size(offset + size, spare);
  merge_and_bin(offset + size);
}

GG_UNCHECKED void Heap::merge_and_bin(uint32_t offset) {
  uint32_t end = offset + at(offset).size;
  const uint32_t before = at(offset).size_before;
  if (before != 0 && at(offset - before).binned != 0) {
    offset -= before;
    unbin(offset);
  }
  if (end == top_) {
    top_ = offset;
    last_size_ = at(offset).size_before;
    return;
  }
  if (at(end).binned != 0) {
    unbin(end);
    end += at(end).size;
  }
  set_size(offset, end - offset);
  const uint32_t bin = bin_of(end - offset);
  Block& block = at(offset);
  block.binned = 1;
  binned_bytes_ += block.size;
  block.previous = 0;
  block.next = bins_[bin];
  if (block.next != 0) at(block.next).previous = offset;
  bins_[bin] = offset;
  filled_[bin / 64] |= uint64_t{1} << (bin % 64);
}

GG_UNCHECKED void Heap::unbin(uint32_t offset) {
  Block& block = at(offset);
  block.binned = 0;
  binned_bytes_ -= block.size;
  if (block.next != 0) at(block.next).previous = block.previous;
  if (block.previous != 0) {
    at(block.previous).next = block.next;
    return;
  }
  const uint32_t bin = bin_of(block.size);
  bins_[bin] = block.next;
  if (block.next == 0) filled_[bin / 64] &= ~(uint64_t{1} << (bin % 64));
}

GG_UNCHECKED std::vector<Heap::Span> Heap::live_spans() const {
  std::vector<uint32_t> holes;
  for (uint32_t bin = bin_of(large_hole); bin < bin_count; ++bin) {
    for (uint32_t offset = bins_[bin]; offset != 0; offset = at(offset).next) {
      holes.push_back(offset);
    }
  }
  std::stable_sort(holes.begin(), holes.end());
  std::vector<Span> spans;
  uint32_t start = 0;
  for (const uint32_t hole : holes) {
    spans.push_back({.offset = start, .size = hole + smallest - start});
    start = hole + at(hole).size;
  }
  spans.push_back({.offset = start, .size = top_ - start});
  return spans;
}

GG_UNCHECKED void Heap::poison(uint32_t extent) const {
  if constexpr (sanitized) {
    forbid(&at(first_block), extent - first_block);
    for (uint32_t offset = first_block; offset != top_; offset += at(offset).size) {
      if (at(offset).binned == 0) allow(&at(offset).next, at(offset).size - header);
    }
    for (const uint32_t head : quick_) {
      for (uint32_t offset = head; offset != 0; offset = at(offset).next) {
        forbid(&at(offset).next, at(offset).size - header);
      }
    }
  }
}

}  // namespace gg

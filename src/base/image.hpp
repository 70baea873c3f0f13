#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>

#include "base/heap.hpp"

namespace gg {

/// A copy of a block of memory, in chunks that it shares with the copy that it was taken after
/// wherever they are equal. Images never change, and copying one costs a pointer.
///
/// Comparing a large block takes several times as long as copying it, and pays only when many
/// images are kept. So while a family has few, as in a rollback, large ones are plain copies.
class Image {
 public:
  /// Memory is read and written in whole chunks of this many bytes.
  static constexpr uint32_t chunk_size = 512;
  [[nodiscard]] static constexpr uint32_t whole_chunks(uint32_t bytes) {
    return (bytes + chunk_size - 1) / chunk_size * chunk_size;
  }

  Image() = default;
  /// Copies the `spans` of `memory`, which are in order. It joins the family of `earlier`.
  Image(const std::byte* memory, std::span<const Heap::Span> spans, const Image& earlier);

  void write_to(std::byte* memory) const;

  /// The bytes that it stands for, shared or not.
  [[nodiscard]] size_t size() const;
  /// It writes nothing from here on.
  [[nodiscard]] uint32_t extent() const;
  /// The memory that all the images of its family now hold together.
  [[nodiscard]] size_t family_bytes() const;

 private:
  struct Book;
  std::shared_ptr<const Book> book_;
};

}  // namespace gg

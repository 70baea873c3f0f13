#include "base/image.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <vector>

namespace gg {
namespace image_parts {

using Words = uint64_t __attribute__((vector_size(16)));
constexpr uint32_t chunks_in_page = 32;
constexpr uint32_t page_size = chunks_in_page * Image::chunk_size;

struct Chunk {
  size_t owners;
  std::array<std::byte, Image::chunk_size> bytes;
};

/// A run of chunks, so that a long stretch that did not change costs one pointer. Those that lie in
/// no span are null.
struct Page {
  size_t owners = 1;
  std::array<Chunk*, chunks_in_page> chunks{};
};

// In WebAssembly, `memcmp` goes byte by byte and `memcpy` calls the host, so these are spelled out.

[[gnu::always_inline]] inline Words words_at(const std::byte* bytes) {
  Words words;
  std::memcpy(&words, bytes, sizeof words);
  return words;
}

bool same_chunk(const std::byte* one, const std::byte* other) {
  Words differences{};
#pragma GCC unroll 32
  for (size_t at = 0; at < Image::chunk_size; at += sizeof(Words)) {
    differences |= words_at(one + at) ^ words_at(other + at);
  }
  return (differences[0] | differences[1]) == 0;
}

void copy_chunk(std::byte* to, const std::byte* from) {
#pragma GCC unroll 32
  for (size_t at = 0; at < Image::chunk_size; at += sizeof(Words)) {
    const Words words = words_at(from + at);
    std::memcpy(to + at, &words, sizeof words);
  }
}

/// For each page, a bit for each of its chunks that a span reaches.
std::vector<uint32_t> wanted_chunks(std::span<const Heap::Span> spans) {
  const uint32_t end = spans.back().offset + spans.back().size;
  std::vector<uint32_t> wanted((end + page_size - 1) / page_size);
  for (const Heap::Span& span : spans) {
    const uint32_t last = Image::whole_chunks(span.offset + span.size) / Image::chunk_size;
    for (uint32_t chunk = span.offset / Image::chunk_size; chunk < last;) {
      const uint32_t place = chunk % chunks_in_page;
      const uint32_t count = std::min(last - chunk, chunks_in_page - place);
      wanted[chunk / chunks_in_page] |= (~0U >> (chunks_in_page - count)) << place;
      chunk += count;
    }
  }
  return wanted;
}

}  // namespace image_parts

struct Image::Book {
  using Chunk = image_parts::Chunk;
  using Page = image_parts::Page;

  explicit Book(std::shared_ptr<size_t> family) : family_bytes(std::move(family)) {}
  Book(const Book&) = delete;
  Book& operator=(const Book&) = delete;
  Book(Book&&) = delete;
  Book& operator=(Book&&) = delete;

  ~Book() {
    *family_bytes -= pages.capacity() * sizeof(Page*);
    for (Page* page : pages) {
      if (page == nullptr || --page->owners > 0) continue;
      for (Chunk* chunk : page->chunks) {
        if (chunk != nullptr && --chunk->owners == 0) drop(chunk);
      }
      drop(page);
    }
  }

  template <class Part>
  [[nodiscard]] Part* make() {
    auto* part = new Part;
    part->owners = 1;
    *family_bytes += sizeof(Part);
    return part;
  }

  template <class Part>
  void drop(Part* part) {
    *family_bytes -= sizeof(Part);
    delete part;
  }

  /// A page is in `pages` before its chunks are made, so running out of memory leaks none.
  void add_page(const std::byte* memory, uint32_t wanted, Page* earlier) {
    uint32_t kept = 0;
    for (uint32_t left = earlier == nullptr ? 0 : wanted; left != 0; left &= left - 1) {
      const auto i = static_cast<size_t>(std::countr_zero(left));
      const Chunk* chunk = earlier->chunks[i];
      if (chunk != nullptr &&
          image_parts::same_chunk(chunk->bytes.data(), memory + (i * chunk_size))) {
        kept |= 1U << i;
      }
    }
    size += static_cast<size_t>(std::popcount(wanted)) * chunk_size;
    if (kept == wanted) {
      if (wanted != 0) ++earlier->owners;
      pages.push_back(wanted != 0 ? earlier : nullptr);
      return;
    }
    Page* page = pages.emplace_back(make<Page>());
    for (uint32_t left = wanted; left != 0; left &= left - 1) {
      const auto i = static_cast<size_t>(std::countr_zero(left));
      if ((kept >> i & 1U) != 0) {
        page->chunks[i] = earlier->chunks[i];
        ++page->chunks[i]->owners;
      } else {
        page->chunks[i] = make<Chunk>();
        image_parts::copy_chunk(page->chunks[i]->bytes.data(), memory + (i * chunk_size));
      }
    }
  }

  std::shared_ptr<size_t> family_bytes;
  std::vector<Page*> pages;
  size_t size = 0;
};

Image::Image(const std::byte* memory, std::span<const Heap::Span> spans, const Image& earlier) {
  const Book* base = earlier.book_.get();
  const std::vector<uint32_t> wanted = image_parts::wanted_chunks(spans);
  auto book =
      std::make_shared<Book>(base != nullptr ? base->family_bytes : std::make_shared<size_t>(0));
  book->pages.reserve(wanted.size());
  *book->family_bytes += book->pages.capacity() * sizeof(Book::Page*);
  for (size_t i = 0; i < wanted.size(); ++i) {
    book->add_page(memory + (i * image_parts::page_size), wanted[i],
                   base != nullptr && i < base->pages.size() ? base->pages[i] : nullptr);
  }
  book_ = std::move(book);
}

void Image::write_to(std::byte* memory) const {
  for (size_t i = 0; i < book_->pages.size(); ++i) {
    if (book_->pages[i] == nullptr) continue;
    std::byte* to = memory + (i * image_parts::page_size);
    for (const Book::Chunk* chunk : book_->pages[i]->chunks) {
      if (chunk != nullptr) image_parts::copy_chunk(to, chunk->bytes.data());
      to += chunk_size;
    }
  }
}

size_t Image::size() const { return book_ ? book_->size : 0; }

uint32_t Image::extent() const {
  return static_cast<uint32_t>(book_->pages.size()) * image_parts::page_size;
}

size_t Image::family_bytes() const { return book_ ? *book_->family_bytes : 0; }

}  // namespace gg

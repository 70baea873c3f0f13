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

constexpr size_t least_plain_size = size_t{2} << 20;
constexpr size_t most_plain_bytes = size_t{64} << 20;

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

  /// What the images of one block have in common.
  struct Family {
    size_t shared_bytes = 0;
    size_t plain_bytes = 0;
    /// What an image that follows a plain one shares with.
    std::weak_ptr<const Book> last_shared;
  };

  explicit Book(std::shared_ptr<Family> own) : family(std::move(own)) {}
  Book(const Book&) = delete;
  Book& operator=(const Book&) = delete;
  Book(Book&&) = delete;
  Book& operator=(Book&&) = delete;

  ~Book() {
    if (plain) family->plain_bytes -= size;
    family->shared_bytes -= pages.capacity() * sizeof(Page*);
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
    family->shared_bytes += sizeof(Part);
    return part;
  }

  template <class Part>
  void drop(Part* part) {
    family->shared_bytes -= sizeof(Part);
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

  void share(const std::byte* memory, std::span<const Heap::Span> live, const Book* base) {
    const std::vector<uint32_t> wanted = image_parts::wanted_chunks(live);
    pages.reserve(wanted.size());
    family->shared_bytes += pages.capacity() * sizeof(Page*);
    for (size_t i = 0; i < wanted.size(); ++i) {
      add_page(memory + (i * image_parts::page_size), wanted[i],
               base != nullptr && i < base->pages.size() ? base->pages[i] : nullptr);
    }
  }

  void copy(const std::byte* memory, std::span<const Heap::Span> live, size_t bytes) {
    spans.assign(live.begin(), live.end());
    plain = std::make_unique_for_overwrite<std::byte[]>(bytes);  // NOLINT(*-c-arrays)
    for (const Heap::Span& span : spans) {
      std::memcpy(&plain[size], memory + span.offset, span.size);
      size += span.size;
    }
    family->plain_bytes += size;
  }

  std::shared_ptr<Family> family;
  size_t size = 0;
  uint32_t extent = 0;
  std::vector<Page*> pages;
  /// A plain copy has these instead.
  std::vector<Heap::Span> spans;
  std::unique_ptr<std::byte[]> plain;  // NOLINT(*-c-arrays)
};

Image::Image(const std::byte* memory, std::span<const Heap::Span> spans, const Image& earlier) {
  std::shared_ptr<const Book> base = earlier.book_;
  auto book = std::make_shared<Book>(base ? base->family : std::make_shared<Book::Family>());
  if (base && base->plain) base = book->family->last_shared.lock();
  book->extent = whole_chunks(spans.back().offset + spans.back().size);
  size_t bytes = 0;
  for (const Heap::Span& span : spans) bytes += span.size;
  if (bytes >= image_parts::least_plain_size &&
      book->family->plain_bytes + bytes <= image_parts::most_plain_bytes) {
    book->copy(memory, spans, bytes);
  } else {
    book->share(memory, spans, base.get());
    book->family->last_shared = book;
  }
  book_ = std::move(book);
}

void Image::write_to(std::byte* memory) const {
  const std::byte* from = book_->plain.get();
  for (const Heap::Span& span : book_->spans) {
    std::memcpy(memory + span.offset, from, span.size);
    from += span.size;
  }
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

uint32_t Image::extent() const { return book_->extent; }

size_t Image::family_bytes() const {
  return book_ ? book_->family->shared_bytes + book_->family->plain_bytes : 0;
}

}  // namespace gg

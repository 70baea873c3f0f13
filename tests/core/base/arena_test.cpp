#include "base/arena.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <csignal>
#include <cstring>
#include <string>

#include "base/arena_containers.hpp"
#include "base/random.hpp"
#include "base/sanitizer.hpp"

using namespace gg;

namespace {

struct Block {
  unsigned char* bytes;
  size_t size;
  unsigned char fill;

  [[nodiscard]] bool holds(size_t count) const {
    return std::count(bytes, bytes + count, fill) == static_cast<ptrdiff_t>(count);
  }
};

/// Allocates, resizes and frees at random. False if a block lost its contents.
bool churn(std::vector<Block>& blocks, Random& random, int steps) {
  bool intact = true;
  for (int i = 0; i < steps; ++i) {
    const size_t size = random.below(uint64_t{8} << random.below(12));
    if (blocks.empty() || random.below(5) < 2) {
      blocks.push_back({static_cast<unsigned char*>(Arena::allocate(size)), 0, 0});
    }
    std::swap(blocks[random.below(blocks.size())], blocks.back());
    Block& block = blocks.back();
    if (random.below(5) < 2) {
      intact = intact && block.holds(block.size);
      Arena::release(block.bytes);
      blocks.pop_back();
      continue;
    }
    block.bytes = static_cast<unsigned char*>(Arena::resize(block.bytes, size));
    intact = intact && block.holds(std::min(size, block.size));
    block.size = size;
    block.fill = static_cast<unsigned char>(random.next());
    std::memset(block.bytes, block.fill, size);
  }
  return intact;
}

/// What a process that must die of `work` writes as it does.
std::string last_words(void (*work)()) {
  std::array<int, 2> report{};
  REQUIRE(pipe(report.data()) == 0);
  const pid_t child = fork();
  if (child == 0) {
    dup2(report[1], STDERR_FILENO);
    (void)std::signal(SIGABRT, SIG_DFL);
    work();
    _exit(0);
  }
  close(report[1]);
  std::string text;
  for (char letter = 0; read(report[0], &letter, 1) == 1;) text += letter;
  close(report[0]);
  int status = 0;
  waitpid(child, &status, 0);
  CHECK(status != 0);
  return text;
}

}  // namespace

TEST_CASE("blocks keep their contents through any use, and through a restore") {
  for (uint64_t seed = 1; seed <= 8; ++seed) {
    Arena arena(16U << 20);
    Random random(seed);
    std::vector<Block> blocks;
    REQUIRE(arena.run([&] { CHECK(churn(blocks, random, 3000)); }) == Fatal::none);
    const Arena::Image image = arena.save();
    std::vector<Block> saved = blocks;
    REQUIRE(arena.run([&] { CHECK(churn(blocks, random, 3000)); }) == Fatal::none);
    arena.restore(image);
    CHECK(std::all_of(saved.begin(), saved.end(), [](const Block& b) { return b.holds(b.size); }));
    REQUIRE(arena.run([&] { CHECK(churn(saved, random, 3000)); }) == Fatal::none);
  }
}

TEST_CASE("any image gives back its blocks, whichever others were saved, restored or dropped") {
  Arena arena(16U << 20);
  Random random(1);
  std::vector<Block> blocks;
  std::vector<std::pair<Arena::Image, std::vector<Block>>> kept;
  for (int round = 0; round < 300; ++round) {
    REQUIRE(arena.run([&] { CHECK(churn(blocks, random, 60)); }) == Fatal::none);
    kept.emplace_back(arena.save(), blocks);
    std::swap(kept[random.below(kept.size())], kept.back());
    if (random.below(3) == 0) {
      arena.restore(kept.back().first);
      blocks = kept.back().second;
      REQUIRE(std::ranges::all_of(blocks, [](const Block& b) { return b.holds(b.size); }));
    }
    if (random.below(2) == 0) kept.pop_back();
  }
}

TEST_CASE("images take memory only for what changed, and give it back") {
  constexpr size_t size = 1U << 20;
  Arena arena(4 * size);
  char* bytes = nullptr;
  REQUIRE(arena.run([&] { bytes = static_cast<char*>(Arena::allocate(size)); }) == Fatal::none);
  std::memset(bytes, 0, size);
  const Arena::Image first = arena.save();
  const size_t alone = arena.image_bytes();
  CHECK(alone > size);

  std::vector<Arena::Image> later;
  for (size_t i = 0; i < 100; ++i) {
    bytes[i * 10'000] = 1;
    later.push_back(arena.save());
  }
  CHECK(later.back().size() == first.size());
  CHECK(arena.image_bytes() < alone + (size / 5));
  arena.restore(first);
  CHECK(std::count(bytes, bytes + size, 1) == 0);
  later.clear();
  CHECK(arena.image_bytes() == alone);
}

TEST_CASE("large images are plain copies while they are few, and then share what did not change") {
  constexpr size_t size = 4U << 20;
  Arena arena(4 * size);
  char* bytes = nullptr;
  REQUIRE(arena.run([&] {
    void* hole = Arena::allocate(size / 4);
    bytes = static_cast<char*>(Arena::allocate(size));
    Arena::release(hole);
  }) == Fatal::none);
  std::memset(bytes, 0, size);
  std::vector<Arena::Image> images;
  for (size_t i = 0; i < 100; ++i) {
    images.push_back(arena.save());
    if (i == 9) CHECK(arena.image_bytes() >= 10 * size);
    // A plain one in between must not make the next start afresh.
    if (i > 20) arena.restore(images[0]);
    for (size_t mark = 0; mark <= i; ++mark) bytes[mark * 40'000] = 1;
  }
  CHECK(arena.image_bytes() < (64U << 20) + (2 * size));
  for (const ptrdiff_t i : {99, 0, 50, 14, 15, 3, 16}) {
    arena.restore(images[static_cast<size_t>(i)]);
    CHECK(std::count(bytes, bytes + size, 1) == i);
  }
}

TEST_CASE("a spike of memory does not make later snapshots large") {
  Arena arena(64U << 20);
  REQUIRE(arena.run([] {
    std::vector<void*> spike(200'000);
    for (void*& block : spike) block = Arena::allocate(100);
    (void)Arena::allocate(100);  // It outlives the spike, above it.
    for (void* block : spike) Arena::release(block);
  }) == Fatal::none);
  CHECK(arena.peak_use() > 0.3);
  CHECK(arena.save().size() < 20'000);
}

TEST_CASE("running out of memory leaves the run, and a restore makes the arena usable") {
  Arena arena(1U << 20);
  const Arena::Image empty = arena.save();
  const auto fill = [] {
    for (;;) (void)Arena::allocate(1000);
  };
  CHECK(arena.run(fill) == Fatal::memory);
  arena.restore(empty);
  CHECK(arena.run([] { (void)Arena::allocate(SIZE_MAX); }) == Fatal::memory);
  CHECK(arena.run([] { CHECK(Vector<int>(100'000, 7).back() == 7); }) == Fatal::none);
}

TEST_CASE("a fatal exit leaves only the innermost run") {
  Arena outer(1U << 20);
  Arena inner(1U << 20);
  CHECK(outer.run([&] {
    CHECK(inner.run([] { Arena::leave(Fatal::operations); }) == Fatal::operations);
    (void)Arena::allocate(500'000);
  }) == Fatal::none);
  CHECK(outer.peak_use() > 0.4);
  CHECK(inner.peak_use() < 0.01);
}

TEST_CASE("garbage is collected before memory is declared spent") {
  Arena arena(1U << 20);
  std::vector<void*> garbage;
  const auto collect = [](void* owner, bool /*needed*/) -> size_t {
    size_t freed = 0;
    for (void* block : std::exchange(*static_cast<std::vector<void*>*>(owner), {})) {
      freed += Heap::footprint(block);
      Arena::release(block);
    }
    Arena::note_collection(freed);
    return 1'000'000;
  };
  CHECK(arena.run([&] {
    Arena::collect_with({.collect = collect, .owner = &garbage});
    void* kept = Arena::allocate(300'000);
    for (int i = 0; i < 100'000; ++i) {
      void* block = Arena::allocate(100);
      garbage.push_back(block);
    }
    CHECK(arena.peak_use() < 0.35);
    (void)Arena::resize(kept, 900'000);
  }) == Fatal::none);
  CHECK(arena.run([] { (void)Arena::allocate(200'000); }) == Fatal::memory);
  CHECK(arena.peak_use() == 1);
}

TEST_CASE("natively, an array grows to twice WebAssembly's memory even if it always has to move") {
  Arena arena;
  CHECK(arena.run([] {
    void* array = nullptr;
    for (size_t size = 1000; size < (128U << 20);) {
      size = std::min<size_t>(size * 3 / 2, 128U << 20);
      array = Arena::resize(array, size);
      (void)Arena::allocate(size / 100);
    }
  }) == Fatal::none);
}

TEST_CASE("state cannot be made or changed outside its arena") {
  CHECK(last_words([] { (void)Vector<int>(10); }).find("outside Arena::run") != std::string::npos);
  CHECK(Arena::scratch([] { return Vector<int>(10).size(); }) == 10);
  CHECK(last_words([] {
          Arena owner(1U << 20);
          void* block = nullptr;
          (void)owner.run([&] { block = Arena::allocate(8); });
          (void)Arena(1U << 20).run([&] { Arena::release(block); });
        }).find("outside its arena") != std::string::npos);
}

#ifdef GG_ASAN
TEST_CASE("AddressSanitizer stops a use after free inside the arena, even after a restore") {
  CHECK(last_words([] {
          Arena arena(1U << 20);
          volatile int* freed = nullptr;
          (void)arena.run([&] {
            int* number = Arena::make<int>(7);
            freed = number;
            Arena::destroy(number);
          });
          arena.restore(arena.save());
          _exit(*freed * 0);
        }).find("use-after-poison") != std::string::npos);
}
#endif

#include "base/arena.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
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

#ifdef GG_ASAN
TEST_CASE("AddressSanitizer stops a use after free inside the arena, even after a restore") {
  std::array<int, 2> report{};
  REQUIRE(pipe(report.data()) == 0);
  const pid_t child = fork();
  if (child == 0) {
    dup2(report[1], STDERR_FILENO);
    Arena arena(1U << 20);
    volatile int* freed = nullptr;
    (void)arena.run([&] {
      int* number = Arena::make<int>(7);
      freed = number;
      Arena::destroy(number);
    });
    arena.restore(arena.save());
    _exit(*freed * 0);
  }
  close(report[1]);
  std::string text;
  for (char letter = 0; read(report[0], &letter, 1) == 1;) text += letter;
  int status = 0;
  waitpid(child, &status, 0);
  CHECK(status != 0);
  CHECK(text.find("use-after-poison") != std::string::npos);
}
#endif

#include "base/id_list.hpp"

#include <catch2/catch_test_macros.hpp>
#include <set>

#include "base/random.hpp"
#include "support/in_arena.hpp"

using namespace gg;

TEST_CASE("a list by id agrees with a set through any additions and removals") {
  test::in_arena([] {
    Random random(1);
    IdList<Id> list;
    std::set<Id> ids;
    bool agrees = true;
    for (int i = 0; i < 5'000; ++i) {
      const auto id = static_cast<Id>(1 + random.below(60));
      if (random.below(10) < (i / 500 % 2 == 0 ? 2U : 8U)) {
        list.remove(id);
        ids.erase(id);
      } else if (ids.insert(id).second) {
        list.add(id, id);
      }
      agrees = agrees && list.size() == ids.size() && std::ranges::equal(list, ids) &&
               (list.find(id) != nullptr) == ids.contains(id) &&
               std::equal(list.after(id), list.end(), ids.upper_bound(id), ids.end()) &&
               (ids.empty() || list.back() == *ids.rbegin());
    }
    CHECK(agrees);
  });
}

TEST_CASE("emptying a list from its front moves each value about once") {
  test::in_arena([] {
    static int moves = 0;
    struct Counted {
      Counted() = default;
      Counted(const Counted&) = delete;
      Counted(Counted&&) = default;
      Counted& operator=(const Counted&) = delete;
      Counted& operator=(Counted&& /*other*/) noexcept {
        ++moves;
        return *this;
      }
      ~Counted() = default;
    };
    IdList<Counted> list;
    for (Id id = 1; id <= 10'000; ++id) list.add(id, {});
    for (Id id = 1; id <= 10'000; ++id) list.remove(id);
    CHECK(list.empty());
    CHECK(moves <= 10'000);
  });
}

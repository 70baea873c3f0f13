#include <catch2/catch_test_macros.hpp>

#include "script/calls/options.hpp"

using namespace gg;

namespace {

struct Thing {
  double old = 0;
  double recent = 0;
};

constexpr Field<Thing> old_field{
    .name = "viejo", .tag = Tag("a"), .since = 1, .member = &Thing::old, .range = range::share};
constexpr Field<Thing> recent_field{
    .name = "nuevo", .tag = Tag("b"), .since = 2, .member = &Thing::recent, .range = range::share};
constexpr std::array both{old_field, recent_field};

/// All that a script could notice of a table.
struct Noticed {
  bool has_property = false;
  double taken = 0;
  std::string complaint;
  int64_t operations = 0;

  friend bool operator==(const Noticed&, const Noticed&) = default;
};

Noticed notice(int edition, Fields<Thing> fields, const char* options_text) {
  const Rules rules{.edition = Edition(edition)};
  Log log;
  Arena arena;
  Noticed noticed;
  const Fatal fatal = arena.run([&] {
    Room& room = *Arena::make<Room>(Role::game, *Arena::make<State>(rules), log);
    room.budget.allow(limit::frame_operations);
    const Value object = room.make.object();
    const Member::Function one = [](Call& call) { return call.room.make.number(1); };
    define_fields(room, object, "cosa", fields, group::common, one, one);
    noticed.has_property = !object["nuevo"].undefined();
    room.guard([&] {
      Thing thing;
      Options options(Argument(room, room.make.parse(options_text), "opciones"));
      options.fill(thing, fields);
      options.finish();
      noticed.taken = thing.recent;
    });
    noticed.complaint = room.fault.message + room.fault.reason;
    room.budget.allow(0);
    noticed.operations = room.budget.total();
  });
  REQUIRE(fatal == Fatal::none);
  return noticed;
}

}  // namespace

TEST_CASE("a field of a later edition is not seen, taken, suggested or charged") {
  for (const char* options : {R"({"viejo": 1})", R"({"nuevo": 1})", R"({"nuebo": 1})"}) {
    CAPTURE(options);
    CHECK(notice(1, both, options) == notice(1, std::array{old_field}, options));
  }
}

TEST_CASE("from its edition on, a field is a property, an option and a hint") {
  const Noticed given = notice(2, both, R"({"nuevo": 1})");
  CHECK(given.has_property);
  CHECK(given.taken == 1);
  CHECK(notice(2, both, R"({"nuebo": 1})").complaint.find(R"(["viejo","nuevo"])") !=
        std::string::npos);
}

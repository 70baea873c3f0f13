#include <catch2/catch_test_macros.hpp>

#include "match/handles/authority_handle.hpp"
#include "match/handles/match_handle.hpp"
#include "match/handles/rollback_handle.hpp"
#include "support/scripted.hpp"

using namespace gg;

namespace {

GameHandle jumping_game() {
  GameHandle game;
  const Json controls = Json::parse(game.open(test::bundle_text(R"(
    mundo.crear({ x: 1 });
    juego.alCuadro(() => { if (entrada.mantenida("saltar")) juego.puntaje++; });)")));
  REQUIRE(controls["respuesta"]["acciones"] == Json::array({"saltar"}));
  return game;
}

double score_of(const SimulationHandle& handle) {
  return Json::parse(handle.read_simulation<scoreboard_json>().value())["puntaje"];
}

/// The first player's actions follow the move.
constexpr size_t first_actions = 1;

TEST_CASE("a handle answers bad input with a refusal, and throws nothing") {
  CHECK(Json::parse(GameHandle().open("{"))["rechazo"]["motivo"] == "documento-invalido");
  const std::string reply = MatchHandle().start(jumping_game(), R"({"semilla": -1})");
  CHECK(Json::parse(reply)["rechazo"]["codigo"] == bad_request);
}

TEST_CASE("a match's handle plays what is written, rewinds, and records a match that verifies") {
  const GameHandle game = jumping_game();
  MatchHandle match;
  REQUIRE(Json::parse(match.start(game, R"({"semilla": 7})"))["respuesta"]["semilla"] == 7);
  match.input()[first_actions] = 1;
  match.hold();
  match.advance(3);
  SnapshotHandle third;
  match.save(third);
  match.advance(4);
  CHECK(score_of(match) == 7);
  CHECK(match.restore(third) == true);
  CHECK(score_of(match) == 3);

  const Json request{{"grabacion", Json::parse(match.recording())["respuesta"]}};
  const Json verdict = Json::parse(game.verify(json_text(request)))["respuesta"];
  CHECK(verdict["valida"] == true);
  CHECK(verdict["asistida"] == true);

  MatchHandle other;
  other.start(game, "{}");
  CHECK(other.restore(third) == false);
}

TEST_CASE("each reader of a scene is told of a change once") {
  MatchHandle match;
  match.start(jumping_game(), "{}");
  const auto told = [&](bool second, bool whole) {
    return match.changes(second, false, whole).value()->numbers.size();
  };
  const size_t all = told(false, false);
  CHECK(told(false, false) < all);
  CHECK(told(true, false) == all);
  CHECK(told(false, true) == all);
}

TEST_CASE("a rollback's handle takes late changes by channel, and an authority's plays the same") {
  RollbackHandle rollback;
  GameHandle game = jumping_game();
  rollback.start(game, "{}", 0);
  game.input()[first_actions] = 1;
  const std::span<double> values = game.channels();
  const auto jump = static_cast<int32_t>(std::ranges::find(values, 1.0) - values.begin());
  rollback.advance(10);
  rollback.give<&Rollback::fix>(std::array{4, jump, 1});
  rollback.confirm(10);
  CHECK(Json::parse(rollback.advance(10).value())["corrected"] == 7);
  CHECK(score_of(rollback) == 7);
  CHECK(rollback.settled() == 10);

  AuthorityHandle authority;
  authority.start(game, "{}", 0);
  authority.fix(std::array{4, jump, 1});
  authority.advance(10);
  CHECK(authority.recording() == rollback.recording());
  CHECK_FALSE(authority.view(1, true).value()->still);
  // The second says that the piece is no longer new to this seat.
  CHECK_FALSE(authority.view(1, true).value()->still);
  CHECK(authority.view(1, true).value()->still);
  authority.forget(1);
  CHECK_FALSE(authority.view(1, true).value()->still);
}

}  // namespace

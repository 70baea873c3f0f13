#include <catch2/catch_test_macros.hpp>

#include "support/crowded.hpp"

using namespace gg;
using namespace gg::test;

namespace {

/// `floor` has `n` boxes on it, and `hub` is joined to each of them.
constexpr const char* crowd = R"(
  const floor = mundo.crear({ cuerpo: "cinematico", ancho: 4 * n, y: -1, nombre: "floor" });
  const hub = mundo.crear({ y: 50, escalaGravedad: 0 });
  const tags = Array.from({ length: n / 4 }, (_, i) => "tag" + i);
  const tagged = mundo.crear({ y: 90, cuerpo: "fijo", etiquetas: tags });
  const text = "x".repeat(16 * n);
  let leaf = null;
  for (let i = 0; i < Math.min(30, n / 13); i++) leaf = mundo.crear({ padre: leaf, cuerpo: "ninguno" });
  const blade = mundo.crear({ padre: leaf, y: -50, cuerpo: "cinematico" });
  const board = mundo.rejilla({ padre: leaf, celdas: [[1]] });
  for (let i = 0; i < n; i++) {
    mundo.unir({ tipo: "cuerda", a: mundo.crear({ x: 2 * i - n }), b: hub, largo: 5000 });
    mundo.rejilla({ x: 9000, y: 2 * i, celdas: [[1]], solidas: true });
  })";

/// What a statement is charged among `n` of everything.
int64_t charge_for(const std::string& statement, int n) {
  const auto frame = [n](const std::string& work) {
    Match match(game_of("const n = " + std::to_string(n) + ";" + crowd +
                        "juego.alCuadro(() => { if (reloj.cuadro == 2) {" + work + "} });"),
                {});
    match.step();
    const int64_t operations = play_frames(match, 1);
    REQUIRE(!match.over());
    return operations;
  };
  return frame(statement) - frame("");
}

}  // namespace

TEST_CASE("a member whose work grows with the scene is charged more in a larger one") {
  for (const char* statement :
       {"floor.enSuelo", "floor.suelo", "floor.contactos()", "floor.x = 1e-9", "hub.x = 1e-9",
        "floor.friccion = 0.2", "floor.nombre = 'a'", "floor.ancho += 1", "tagged.es('none')",
        "tagged.etiquetas", "hub.etiquetas = tags", "hub.es(text)", "mundo.piezas()",
        "leaf.absoluta", "pantalla.aPantalla(leaf)", "blade.x = 1", "board.centro(0, 0)",
        "mundo.enZona({ x: -9000, y: 0 })", "mundo.rayo({ x: -n, y: 0.55 }, { x: n, y: 0.55 })"}) {
    CAPTURE(statement);
    CHECK(charge_for(statement, 400) >= charge_for(statement, 40) + 20);
  }
}

TEST_CASE("an endless loop on a crowded body ends out of operations, in its own frame") {
  for (const char* loop : {"while (!floor.enSuelo);", "for (;;) floor.x = 1 - floor.x;",
                           "for (;;) hub.x = 1 - hub.x;"}) {
    Match match(game_of(std::string("const n = 900;") + crowd + "reloj.despues(0.1, () => {" +
                        loop + "});"),
                {});
    play_frames(match, 10);
    CAPTURE(loop);
    CHECK(match.simulation().room().fault.code == FaultCode::operations);
    CHECK(match.simulation().room().fault.frame == 6);
  }
}

TEST_CASE("a bot pays for its own reads, and the game does not") {
  const auto game_operations = [](const std::string& bot, FaultCode bot_fault) {
    Match match(game_of(std::string("const n = 500;") + crowd, bot), {.bot = true});
    const int64_t operations = play_frames(match, 3);
    const Json fault = bot_fault_json(match);
    CHECK(fault.is_null() == (bot_fault == FaultCode::none));
    if (!fault.is_null()) CHECK(fault["codigo"] == name_of(fault_names, bot_fault));
    return operations;
  };
  CHECK(game_operations(R"(bot.alCuadro(() => {
          const floor = mundo.buscar("floor");
          for (let i = 0; i < 50000; i++) floor.enSuelo, mundo.rayo({ x: 0, y: 9 }, { x: 0, y: -9 });
        });)",
                        FaultCode::operations) == game_operations("", FaultCode::none));
}

TEST_CASE("a step that would weigh too many pairs ends out of operations") {
  // The filters name more labels than are followed, so each pair is refused by itself.
  CHECK(log_of(R"(
    mundo.crear({ x: 99, ignora: Array.from({ length: 64 }, (_, i) => "tag" + i) });
    for (let i = 0; i < 9000; i++) mundo.crear({ nombre: "spark", ignora: ["spark"] });)",
               1) == "OPERACIONES");
}

TEST_CASE("a search follows names and tags as they change, and keeps to its space") {
  const std::string script = R"(
    const ids = (label) => mundo.piezas(label).map((piece) => piece.id).join("");
    const a = mundo.crear({ nombre: "x", etiquetas: ["x", "y"] });
    const b = mundo.crear({ cuerpo: "ninguno", etiquetas: ["y"] });
    pantalla.crear({ nombre: "x" });
    console.log(ids("x"), ids("y"), ids(""), pantalla.buscar("x").id);
    b.nombre = "x"; a.etiquetas = [];
    console.log(ids("x"), ids("y"), mundo.buscar("x").id);
    a.quitar();
    console.log(mundo.buscar("x").id, mundo.buscar("z"));)";
  CHECK(log_of(script, 0) == "1 12 2 3 | 12 2 1 | 2 null");
}

TEST_CASE("2,000 small bullets that do not overlap stay under the limit on contacts") {
  for (const std::string place :
       {"x: (i % 50) / 10, y: Math.floor(i / 50) / 10, vx: 70, vy: 70",
        "x: 20 * Math.cos(a), y: 20 * Math.sin(a), vx: 100 * Math.cos(a), vy: 100 * Math.sin(a)"}) {
    const std::string script = R"(for (let i = 0; i < 2000; i++) {
      const a = i * Math.PI / 1000;
      mundo.crear({ forma: "circulo", radio: 0.02, rapida: true, )" +
                               place + " }); }";
    CHECK(log_of(script, 3).empty());
  }
}

TEST_CASE("bullets still hit each other, head on or across, and a thin wall") {
  CHECK(log_of(R"(
    mundo.gravedad = { x: 0, y: 0 };
    const hit = new Set();
    const shoot = (options) => mundo.crear({ forma: "circulo", radio: 0.03, rapida: true, ...options });
    for (let i = 0; i < 60; i++) {
      const y = 100 * i, far = 3 + Math.random() * 5, speed = 20 + Math.random() * 90;
      if (i % 3 == 0) shoot({ x: far, y, vx: -speed });
      if (i % 3 == 1) shoot({ y: y + far, vy: -speed });
      if (i % 3 == 2) mundo.crear({ cuerpo: "fijo", ancho: 0.02, y });
      shoot({ x: -far, y, vx: speed }).alTocar(() => hit.add(i));
    }
    reloj.despues(0.5, () => console.log(hit.size));)",
               30) == "60");
}

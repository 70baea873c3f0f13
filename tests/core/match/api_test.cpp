#include <catch2/catch_test_macros.hpp>

#include "support/scripted.hpp"

using namespace gg;
using namespace gg::test;

namespace {

Json ending(const std::string& script) {
  Match match(game_of(script), {});
  play_out(match);
  Json result = scoreboard_json(match.simulation());
  result["guardado"] = std::string(match.state().saved);
  result["operaciones"] = match.simulation().room().budget.total();
  return result;
}

/// The JSON value of an expression.
Json value_of(const std::string& expression) {
  return ending("juego.anotar('v', " + expression + "); juego.terminar();")["datos"]["v"];
}

Json caught(const std::string& statement) {
  return value_of("(() => { try { " + statement +
                  " } catch (e) { return e.message; } return null; })()");
}

}  // namespace

TEST_CASE("a frame that runs out of operations leaves nothing") {
  const auto runaway = [](const std::string& spin) {
    return R"(const list = Array(20000).fill(0);
      juego.alCuadro(() => {
        juego.puntaje += 1; juego.anotar("n", juego.puntaje); juego.guardar(juego.puntaje);
        if (reloj.cuadro < 4) return;
        juego.anotar("nueva", 1); juego.ganar();
        for (;;) { juego.puntaje += 1; )" +
           spin + "} });";
  };
  const Json result = ending(runaway("list.includes(1);"));
  CHECK(result["error"]["codigo"] == "OPERACIONES");
  CHECK(result["error"]["cuadro"] == 4);
  CHECK(result["puntaje"] == 3);
  CHECK(result["datos"] == Json{{"n", 3}});
  CHECK(result["guardado"] == "3");
  // So what the loop is charged decides nothing.
  const Json dearer = ending(runaway("list.includes(1); list.includes(2);"));
  for (const char* key : {"puntaje", "datos", "huella"}) CHECK(dearer[key] == result[key]);
}

TEST_CASE("a start that runs out of operations leaves nothing") {
  const Json result = ending(
      "juego.puntaje = 9; juego.anotar('a', 1); for (const list = "
      "Array(1e5).fill(0);;) list.includes(1);");
  CHECK(result["puntaje"] == 0);
  CHECK(result["datos"].empty());
}

TEST_CASE("no way of listing shows the API") {
  const std::string listing = R"([juego, azar, reloj, mundo, pantalla, pantalla.camara, entrada,
      entrada.puntero, entrada.jugador(2), sonido, niveles, console, performance, globalThis,
      mundo.crear({}), pantalla.boton({}), mundo.rejilla({ columnas: 1, filas: 1 }),
      reloj.cada(1, () => {})].flatMap((object) => {
    const keys = [];
    for (const key in object) keys.push(key);
    for (let at = object; at !== Object.prototype; at = Object.getPrototypeOf(at)) {
      keys.push(...Reflect.ownKeys(at), ...Object.keys({ ...at }), ...Reflect.ownKeys(new Proxy(at, {})));
    }
    return keys;
  }).length)";
  CHECK(value_of(listing) == 0);
  CHECK(value_of("(globalThis.mia = 1, Object.keys(globalThis))") == Json{"mia"});
  CHECK(value_of("Object.keys(Object.assign(mundo.crear({}), { vida: 3 }))") == Json{"vida"});
}

TEST_CASE("trying to list the API costs the same whatever it holds") {
  const auto cost = [](const std::string& service) {
    return ending("Reflect.ownKeys(" + service + "); juego.terminar();")["operaciones"];
  };
  CHECK(cost("mundo") == cost("niveles"));
}

TEST_CASE("script catches a short text and the fault has the whole one") {
  CHECK(caught("mundo.crear({ anco: 1 })") == "mundo.crear: opcion-inexistente");
  CHECK(caught("mundo.crear({ forma: 'a' })") == "mundo.crear: argumento-invalido \"forma\"");
  CHECK(caught("mundo.crear({}).x = 'a'") == "pieza.x: valor-incorrecto");

  const Json fault = ending("mundo.crear({ friccion: -1 })")["error"];
  CHECK(fault["mensaje"] ==
        "TypeError: mundo.crear: \"friccion\" debe ser un numero entre 0 y 100; es -1");
  CHECK(fault["motivo"] == "argumento-invalido");
  CHECK(fault["valores"]["problema"]["valores"]["esperado"]["valores"]["maximo"] == 100);
}

TEST_CASE("an error keeps its explanation however late or changed it ends the match") {
  const auto message = [](const char* script) { return ending(script)["error"]["mensaje"]; };
  const std::string whole = "entrada.jugador: no hay jugador 3. Sube \"jugadores\" en juego.json";
  CHECK(message("(async () => entrada.jugador(3))(); (async () => azar.suerte(9))();") ==
        "TypeError: " + whole);
  CHECK(message("try { entrada.jugador(3) } catch (e) { e.message = 'nivel 2: ' + e.message; throw "
                "e; }") == "TypeError: nivel 2: " + whole);
  CHECK(message("try { entrada.jugador(3) } catch (e) { e.message = 'otro'; throw e; }") ==
        "TypeError: otro");
}

TEST_CASE("assigning an unknown property names it") {
  CHECK(caught("juego.puntos = 3") == "object is not extensible");
  CHECK(ending("pantalla.camara.zum = 3")["error"]["mensaje"] ==
        "TypeError: camara no tiene la propiedad \"zum\"");
  CHECK(ending("Object.freeze({}).vida = 3")["error"]["valores"]["nombre"] == "vida");
}

TEST_CASE("a size that the shape would ignore is refused") {
  CHECK(caught("mundo.crear({ forma: 'circulo', ancho: 3 })") == "mundo.crear: usa-radio");
  CHECK(caught("pantalla.crear({ radio: 3 })") == "pantalla.crear: usa-ancho-y-alto");
  CHECK(value_of("mundo.crear({ forma: 'circulo', ancho: 3, radio: 2 }).ancho") == 4);
}

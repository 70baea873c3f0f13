#include <catch2/catch_test_macros.hpp>

#include "support/scripted.hpp"

using namespace gg;
using namespace gg::test;

TEST_CASE("a frame runs timers, alCuadro, contacts, promise jobs and watches, in that order") {
  CHECK(transcript(R"(
    const say = (text) => reloj.cuadro === 1 && console.log(text);
    juego.vigilar("v", () => say("watch"));
    reloj.esperar(0).then(() => say("job"));
    mundo.crear({}).alTocar(() => say("contact"));
    mundo.crear({ cuerpo: "fijo" });
    juego.alCuadro((dt) => say(dt === 1 / 60 && "frame"));
    reloj.despues(0, () => say("timer"));)") == "timer | frame | contact | job | watch");
}

TEST_CASE("timers due on the same frame fire in creation order, unless cancelled on the way") {
  CHECK(transcript(R"(
    const say = (text) => () => console.log(text, reloj.cuadro);
    const start = Date.now();
    const every = reloj.cada(0.5, say("a"));
    setTimeout((text) => { say(text)(); last.cancelar(); every.cancelar(); }, 1000, "b");
    const last = reloj.despues(1, say("c"));
    clearInterval(setInterval(say("d"), 10));
    await reloj.esperar(2);
    console.log(reloj.ahora, performance.now(), Date.now() - start);)") ==
        "a 30 | a 60 | b 60 | 2 2000 2000");
}

TEST_CASE("the first ending stands, and the frame runs to its end") {
  Match match(game_of(R"(juego.alCuadro(() => { juego.ganar(); juego.perder(); });
                         juego.alCuadro(() => juego.anotar("ajustes", juego.ajustes));)"),
              {.start = {.difficulty = Difficulty::easy}});
  play_out(match);
  const Json result = scoreboard_json(match.simulation());
  CHECK(result["resultado"] == "victoria");
  CHECK(result["cuadros"] == 1);
  CHECK(json_text(result["datos"]) == R"({"ajustes":{"a":1,"b":3}})");
}

TEST_CASE("a match that nobody ends runs out of time") {
  Match match(game_of(""), {});
  play_out(match);
  CHECK(match.state().outcome == Outcome::time);
  CHECK(match.state().frame == 600);
}

TEST_CASE("each kind of fault has its code, and the next match plays normally") {
  const auto game = game_of(R"(
    const faults = [
      () => {},
      () => { throw new Error("x"); },
      () => { Promise.reject(1); },
      () => { for (;;) try { for (;;); } catch {} },
      () => { const all = []; for (;;) try { all.push(new Uint8Array(1e6)); } catch {} },
      () => { for (let i = 0; i < 300; i++) mundo.crear({}); },
    ];
    reloj.despues(0.1, faults[juego.semilla]);
    reloj.despues(0.2, () => juego.ganar());)");
  const auto ending = [&](uint32_t seed) {
    Match match(game, {.start = {.seed = seed}});
    play_out(match);
    return scoreboard_json(match.simulation());
  };
  const Json normal = ending(0);
  CHECK(normal["resultado"] == "victoria");
  uint32_t seed = 0;
  for (const char* code :
       {"EXCEPCION", "PROMESA_RECHAZADA", "OPERACIONES", "MEMORIA", "CONTACTOS"}) {
    const Json result = ending(++seed);
    CHECK(result["resultado"] == "error");
    CHECK(result["error"]["codigo"] == code);
    CHECK(result["error"]["cuadro"] == 6);
    CHECK(ending(0) == normal);
  }
  CHECK(transcript("let = = 1").starts_with("SINTAXIS"));
  CHECK(transcript("await reloj.esperar(1); throw 'tarde'") == "EXCEPCION tarde");
  CHECK(transcript("const p = Promise.reject(1); await 0; p.catch(() => {})").empty());
}

TEST_CASE("a wrong argument is an error that names the member, the cause and the way out") {
  const auto error = [](const std::string& call) {
    const std::string fault = transcript("const p = mundo.crear({}); " + call);
    const std::string_view kind = "EXCEPCION TypeError: ";
    REQUIRE(fault.starts_with(kind));
    return fault.substr(kind.size());
  };
  CHECK(error("p.x = NaN") == "pieza.x: debe ser un numero entre -1000000 y 1000000; es NaN");
  CHECK(error("juego.puntaje = '3'") ==
        R"(juego.puntaje: debe ser un numero finito; es el texto "3")");
  CHECK(error("mundo.crear({ ancho: 0 })") ==
        R"(mundo.crear: "ancho" debe ser al menos 0.01 en una pieza con cuerpo; es 0)");
  CHECK(error("mundo.crear({ revote: 1 })") == R"(mundo.crear: aqui no existe la opcion "revote")");
  CHECK(error("p.quitar(); p.quitar(); p.vx") ==
        "pieza.vx: la pieza 1 ya se quito. Comprueba antes pieza.existe");
  CHECK(error("p.aplicarFuerza(1, 1, { get x() { p.quitar(); return 0; }, y: 0 })")
            .find("ya se quito") != std::string::npos);
  CHECK(error("mundo.unir({ tipo: 'bisagra', a: p, b: p })") ==
        "mundo.unir: una pieza no puede unirse consigo misma");
  CHECK(error("entrada.pulsada('correr')").ends_with(R"(no hay una accion "correr". Hay: saltar)"));
  CHECK(error("azar.entero(3, 1)") == R"(azar.entero: "min" (3) es mayor que "max" (1))");
  CHECK(error("for (;;) pantalla.crear({})").starts_with("pantalla.crear: ya hay 10000 piezas"));
  CHECK(error("for (;;) reloj.despues(99, () => {})").starts_with("reloj.despues: ya hay 10000"));
  CHECK(error("juego.guardar('x'.repeat(70000))").ends_with("mas de 64 KiB como JSON"));
  CHECK(error("entrada.jugador(3)").starts_with("entrada.jugador: no hay jugador 3"));
  CHECK(error("mundo.crear({ forma: 'poligono', puntos: [0, 1, 2].map((i) => ({ x: 3000 + i % 2, "
              "y: i })) })")
            .find("lejos del origen") != std::string::npos);
  CHECK(error("juego.puntage = 1") == R"(juego no tiene la propiedad "puntage")");
  CHECK(error("mundo.gravedad.y = 1") == "'y' is read-only");
}

TEST_CASE("the log stops at its limit and says so") {
  const std::string log =
      transcript("for (let i = 0; i < 1000; i++) console.log('x'.repeat(1000))");
  CHECK(log.size() < 270'000);
  CHECK(log.ends_with("el resto se omite"));
}

TEST_CASE("a bot's presses arrive as edges, quantised, for each player") {
  CHECK(
      transcript(
          R"(juego.alCuadro(() => {
      if (entrada.pulsada("saltar")) console.log("down", reloj.cuadro, entrada.jugador(2).eje("x") * 127);
      if (entrada.soltada("saltar")) console.log("up", reloj.cuadro);
    });)",
          R"(bot.jugador(2).eje("x", -0.5); await bot.pulsar("saltar", 2); await bot.pulsar("saltar");)") ==
      "down 1 -64 | up 3 | down 4 -64 | up 5");
}

TEST_CASE("a bot cannot change the match, and its faults are its own") {
  const char* game = "mundo.crear({}); reloj.despues(1, () => console.log('fin'))";
  CHECK(transcript(game, "mundo.piezas()[0].x = 5")
            .starts_with("fin | EXCEPCION TypeError: pieza.x: un bot solo"));
  CHECK(transcript(game, "juego.ganar()")
            .starts_with("fin | EXCEPCION TypeError: juego.ganar: un bot solo"));
  CHECK(transcript(game, "for (;;);").starts_with("fin | OPERACIONES"));
}

TEST_CASE("a bot walks to a place and waits for what the game publishes") {
  CHECK(transcript(R"(const p = mundo.crear({ cuerpo: "ninguno" });
      juego.alCuadro(() => { p.vx = entrada.eje("x") * 5; p.vy = entrada.eje("y") * 5; });
      juego.vigilar("tarde", () => reloj.ahora >= 2);)",
                   R"(console.log(await bot.irA(mundo.piezas()[0], { x: 3, y: -4 }), reloj.cuadro);
      console.log(await bot.esperarHasta(() => bot.leer("tarde")), reloj.cuadro);
      console.log(await bot.esperarHasta(() => false, { limite: 1 }), reloj.cuadro);)") ==
        "true 58 | true 120 | false 180");
}

TEST_CASE("only the topmost active button takes a click, pressed and released on it") {
  CHECK(transcript(R"(const button = (texto, more) =>
        pantalla.boton({ texto, x: 100, y: 100, alPulsar: (n) => console.log(texto, n), ...more });
      button("top", { capa: 1 }); button("under", { accion: "saltar" });
      button("off", { x: 400, activo: false }); button("covered", { x: 700 });
      pantalla.panel({ x: 700, y: 100, ancho: 300, alto: 300 });)",
                   R"(for (const x of [100, 400, 700]) await bot.jugador(2).clic({ x, y: 100 });
      bot.apuntar({ x: 100, y: 100 }, true); await bot.esperarCuadros(1);
      bot.apuntar({ x: 250, y: 300 }, false); await bot.pulsar("saltar");)") == "top 2 | under 1");
}

TEST_CASE("turns serve the bot and the game's own buttons, and only with legal actions") {
  const std::string game = R"(let left = 3;
    const turns = juego.turnos({
      acciones: () => [1, 2, "fin"].filter((n) => !(n > left)), etiqueta: (n) => LABEL,
      esFinDeTurno: (n) => n === "fin", jugar: (n) => { left -= n; }, vista: () => ({ left }) });
    reloj.despues(1, () => console.log(turns.jugar(2), turns.jugar(1), left));)";
  const char* bot =
      "await bot.jugar(1); console.log(bot.vista().left, bot.jugadas().map((j) => "
      "j.etiqueta).join())";
  CHECK(transcript("const LABEL = 'n';" + game, bot) == "1 n,e | false true 0");
  CHECK(transcript("const LABEL = 'e';" + game).find("esta reservada") != std::string::npos);
}

#include <catch2/catch_test_macros.hpp>
#include <fstream>
#include <sstream>

#include "match/requests/play_job.hpp"
#include "match/requests/responder.hpp"
#include "match/requests/verify_job.hpp"
#include "support/scripted.hpp"

using namespace gg;
using namespace gg::test;

namespace {

constexpr const char* jumper = R"(const box = mundo.crear({});
  juego.alCuadro(() => {
    if (entrada.pulsada("saltar")) { box.vy = azar.numero(); juego.puntaje += juego.guardado ?? 1; }
    box.vx = entrada.eje("x");
  });
  reloj.despues(3, () => juego.ganar());)";

void quiet(double /*done*/, double /*total*/) {}

Json play(const std::shared_ptr<Game>& game, const std::string& request) {
  return run_play_job(game, JsonReader::open(request), quiet);
}

/// The code of the verdict on a recording, or "valida".
std::string verdict(const std::shared_ptr<Game>& game, const std::string& recording,
                    const char* options = "{}") {
  Json request = Json::parse(options);
  request["grabacion"] = recording;
  return run_verify_job(game, JsonReader::open(request.dump()), quiet).value("codigo", "valida");
}

}  // namespace

TEST_CASE("random calls to the API survive a rewind at every frame, and replay from their inputs") {
  std::stringstream script;
  script << std::ifstream(GG_SOURCE_DIR "/tests/runtime/api-calls.js").rdbuf();
  const auto game = game_of(script.str());
  for (int seed = 1; seed <= 6; ++seed) {
    CAPTURE(seed);
    const Json answer = play(game, R"({"azar": 1, "rebobinar": true, "grabar": true, "semilla": )" +
                                       std::to_string(seed) + "}");
    CHECK(answer["partida"]["resultado"] == "fin");
    CHECK(answer["rebobinado"].is_null());
    CHECK(verdict(game, answer["grabacion"]) == "valida");
  }
}

TEST_CASE("the rewind check finds state that a snapshot does not hold") {
  int outside = 0;
  const Json answer = run_play_job(
      game_of(jumper), JsonReader::open(R"({"rebobinar": true})"), quiet,
      [&](Room& room) { room.state->score += room.state->frame == 40 ? ++outside : 0; });
  CHECK(answer["rebobinado"] == 40);
}

TEST_CASE("a snapshot brings back the bot and the inputs, in any order, even after a fatal fault") {
  const auto game = game_of(
      std::string(jumper) + R"(juego.alCuadro(() => { while (entrada.eje("y")); });)",
      R"(reloj.despues(2, () => bot.eje("y", 1)); for (;;) await bot.pulsar("saltar", azar.entero(1, 9));)");
  Match match(game, {.bot = true});
  for (int i = 0; i < 50; ++i) match.step();
  const Match::Snapshot middle = match.snapshot();
  play_out(match);
  const Match::Snapshot end = match.snapshot();
  const std::string straight = recording_text(match);

  CHECK(match.simulation().fault().code == FaultCode::operations);
  CHECK(verdict(game, straight) == "valida");
  match.restore(middle);
  CHECK(!match.over());
  match.restore(end);
  CHECK(recording_text(match) == straight);
  match.restore(middle);
  play_out(match);
  CHECK(recording_text(match) == straight);

  Match other(game, {.bot = true});
  CHECK_THROWS_AS(other.restore(middle), Refusal);
}

TEST_CASE("each way of spoiling a recording has its own code") {
  const auto game = game_of(jumper);
  const std::string text =
      play(game, R"({"azar": 3, "grabar": true, "semilla": 7, "guardado": 2})")["grabacion"];
  const auto edited = [&](const char* pointer, const Json& value) {
    Json recording = Json::parse(text);
    recording[Json::json_pointer(pointer)] = value;
    return verdict(game, json_text(recording));
  };
  CHECK(verdict(game, text, R"({"semilla": 7, "dificultad": "normal", "guardado": 2})") ==
        "valida");
  CHECK(edited("/partida/puntaje", 1e6) == "RESULTADO_DISTINTO");
  CHECK(edited("/partida/resultado", "fin") == "RESULTADO_DISTINTO");
  CHECK(edited("/partida/datos/x", 1) == "RESULTADO_DISTINTO");
  CHECK(edited("/partida/error/codigo", "FISICA") == "RESULTADO_DISTINTO");
  CHECK(edited("/entradas/3.accion.saltar", {1, 1}) == "GRABACION_ILEGIBLE");
  CHECK(edited("/partida/cuadros", 9999) == "HUELLA_DISTINTA");
  CHECK(edited("/entradas/1.eje.y/1", 5) == "HUELLA_DISTINTA");
  CHECK(edited("/huellas/lista/1", "0000000000000000") == "HUELLA_DISTINTA");
  CHECK(edited("/semilla", 8) == "HUELLA_DISTINTA");
  CHECK(edited("/guardado", 50) == "HUELLA_DISTINTA");
  CHECK(edited("/ajustes/a", 2) == "OTRO_JUEGO");
  CHECK(edited("/juego/identidad", "cd") == "OTRO_JUEGO");
  CHECK(edited("/reglas", Edition::newest - 1) == "OTRO_JUEGO");
  CHECK(edited("/reglas", Edition::newest + 1) == "REGLAS_NUEVAS");
  CHECK(edited("/formato", 3) == "FORMATO_NUEVO");
  CHECK(edited("/entradas/1.eje.y/1", 128) == "GRABACION_ILEGIBLE");
  CHECK(verdict(game, text.substr(0, text.size() / 2)) == "GRABACION_ILEGIBLE");
  CHECK(verdict(game, bundle_text(jumper)) == "GRABACION_ILEGIBLE");
  CHECK(verdict(game, text + std::string(limit::plain_recording_bytes, ' ')) == "DEMASIADO_GRANDE");
  CHECK(verdict(game, text, R"({"semilla": 8})") == "OTRA_SEMILLA");
  CHECK(verdict(game, text, R"({"dificultad": "facil"})") == "OTRA_DIFICULTAD");
  CHECK(verdict(game, text, R"({"guardado": null})") == "OTRO_GUARDADO");
  CHECK(verdict(game, text, R"({"presupuesto": {"cuadros": 179}})") == "PRESUPUESTO_AGOTADO");
  CHECK(verdict(game, text, R"({"presupuesto": {"operaciones": 999}})") == "PRESUPUESTO_AGOTADO");
}

TEST_CASE("the wall clock is an input, and counts only if the game reads it") {
  const auto with_clock = [](const char* script) {
    return std::make_shared<Game>(bundle_text(script, "", "real"));
  };
  const auto repeats = [](const std::shared_ptr<Game>& game) {
    return play(game, "{}")["partida"] == play(game, R"({"desfasarReloj": true})")["partida"];
  };
  const auto reader =
      with_clock("reloj.cada(1, () => { juego.puntaje += Date.now() % 7 + performance.now(); })");
  CHECK(repeats(with_clock(jumper)));
  CHECK(!repeats(reader));
  CHECK(verdict(reader, play(reader, R"({"grabar": true, "desfasarReloj": true})")["grabacion"]) ==
        "valida");
}

TEST_CASE("a responder refuses a bad request and goes on") {
  Responder responder;
  const auto ask = [&](const std::string& request) {
    return Json::parse(responder.answer(request, quiet));
  };
  CHECK(ask("{")["rechazo"]["codigo"] == "PETICION_INVALIDA");
  CHECK(ask(R"({"tipo": "correr"})")["rechazo"]["codigo"] == "PETICION_INVALIDA");
  CHECK(ask(R"({"tipo": "abrir", "paquete": "[]"})")["rechazo"]["codigo"] == "PAQUETE_ILEGIBLE");
  CHECK(
      ask(json_text({{"tipo", "abrir"}, {"paquete", bundle_text(jumper)}})).contains("respuesta"));
  CHECK(ask(R"({"tipo": "correr", "semilla": 4294967296})").contains("rechazo"));
  CHECK(ask(R"({"tipo": "correr", "semilla": 4294967295})")["respuesta"]["partida"]["cuadros"] ==
        180);
}

#include "script/calls/options.hpp"
#include "script/listeners.hpp"
#include "script/services/bindings.hpp"
#include "script/services/publish.hpp"
#include "script/services/turns.hpp"

namespace gg {
namespace {

Value parsed_once(Room& room, Value& kept, const String& json) {
  if (kept.undefined()) kept = room.make.parse(json);
  return kept;
}

/// An ending is often passed as a callback, so a piece or a number for an argument is no error.
template <Outcome outcome>
Value end(Call& call) {
  uint32_t winners = 0;
  String reason;
  const Argument told = call.argument(0, "final");
  if (call.room.edition().told_endings && told.is_text()) {
    reason = told.text();
  } else if (call.room.edition().told_endings && told.is_object() &&
             id_behind(told.value().get(), Handle::piece) == 0) {
    Options options(told);
    if (const Argument who = options.take("ganador"); who.given()) winners = who.seats();
    if (const Argument why = options.take("motivo"); why.given()) reason = why.text(Format::phrase);
    options.finish();
  }
  State& state = call.state;
  if (state.outcome != Outcome::playing) return {};
  state.outcome = outcome;
  state.winners = winners;
  state.ending_reason = std::move(reason);
  return {};
}

Value set_score(Call& call) {
  // Adding zero turns -0, which JSON cannot carry, into 0.
  call.state.score = call.assigned().number(range::finite) + 0.0;
  return {};
}

Value save(Call& call) {
  call.state.saved = call.argument(0, "valor").json(JsonUse::restored);
  return {};
}

constexpr std::array game_members{
    property("semilla", [](Call& call) { return call.room.make.number(call.state.seed); }),
    property("dificultad",
             [](Call& call) {
               return call.room.make.text(name_of(difficulty_names, call.state.difficulty));
             }),
    property("ajustes",
             [](Call& call) {
               return parsed_once(call.room, call.room.kept.settings, call.state.settings);
             }),
    property("guardado",
             [](Call& call) {
               return parsed_once(call.room, call.room.kept.loaded, call.state.loaded);
             }),
    property(
        "puntaje", [](Call& call) { return call.room.make.number(call.state.score); }, set_score),
    command("alCuadro", on_frame),
    command("ganar", end<Outcome::victory>),
    command("perder", end<Outcome::defeat>),
    command("terminar", end<Outcome::finished>),
    command("anotar", annotate),
    command("vigilar", watch),
    command("guardar", save),
    command("turnos", declare_turns),
    since(2, command("grupo", open_group)),
};

}  // namespace

void install_game(Room& room) {
  room.api.set_global("juego", room.api.service("juego", game_members));
}

}  // namespace gg

#include "base/text.hpp"
#include "script/calls/controls.hpp"
#include "script/calls/options.hpp"
#include "script/listeners.hpp"
#include "script/pieces/piece_handles.hpp"
#include "script/pilot.hpp"
#include "script/services/bindings.hpp"
#include "script/services/publish.hpp"

namespace gg {
namespace {

// A bot's hands are not the match, so all of these are queries. `Call::data` is the player.

constexpr int longest_wait = 100'000'000;

Pilot& pilot(const Call& call) { return *static_cast<Pilot*>(call.room.owner_data); }
PlayerInput& hand(const Call& call) { return pilot(call).hands.players[call.data]; }

size_t action_argument(const Call& call) {
  return action_index(*call.state.rules, call.argument(0, "accion").text());
}

Value begin(const Call& call, Task task, Frame frames) {
  task.player = call.data;
  task.until = call.state.frame + frames;
  return pilot(call).begin(std::move(task));
}

Frame patience(Options& options) {
  const Argument seconds = options.take("limite");
  return seconds.given() ? frames_for(seconds.number(range::seconds)) : longest_wait;
}

Value hold(Call& call) {
  hand(call).set(action_argument(call), call.argument(1, "si").boolean_or(true));
  return {};
}

Value release(Call& call) {
  PlayerInput& held = hand(call);
  if (call.argument(0, "accion").given()) {
    held.set(action_argument(call), false);
  } else {
    held = {.x = held.x, .y = held.y};
  }
  return {};
}

Value press(Call& call) {
  const size_t action = action_argument(call);
  const Argument length = call.argument(1, "cuadros");
  const int frames = length.given() ? length.integer(1, longest_wait) : 1;
  hand(call).set(action, true);
  return begin(call, {.kind = Task::Kind::press, .action = action}, static_cast<Frame>(frames));
}

Value steer(Call& call) {
  const size_t axis = axis_index(*call.state.rules, call.argument(0, "nombre").text());
  hand(call).axes[axis] = quantise_axis(call.argument(1, "valor").number(range::finite));
  return {};
}

void move_pointer(const Call& call) {
  const Point point = call.argument(0, "punto").point();
  hand(call).x = quantise_pointer(point.x);
  hand(call).y = quantise_pointer(point.y);
}

Value aim(Call& call) {
  move_pointer(call);
  hand(call).pressing = call.argument(1, "mantenido").boolean_or(hand(call).pressing);
  return {};
}

Value click(Call& call) {
  move_pointer(call);
  hand(call).pressing = true;
  return begin(call, {.kind = Task::Kind::click}, 1);
}

Value type_text(Call& call) {
  const String text = call.argument(0, "texto").text();
  Task task{.kind = Task::Kind::typing};
  for (std::string_view rest = text; !rest.empty();) task.letters.push_back(take_letter(rest));
  const auto frames = static_cast<Frame>(task.letters.size());
  return begin(call, std::move(task), frames);
}

Value turn_wheel(Call& call) {
  hand(call).wheel =
      static_cast<int8_t>(call.argument(0, "pasos").integer(-wheel_reach, wheel_reach));
  return begin(call, {}, 1);
}

std::optional<size_t> travel_axis(const Rules& rules, const Argument& name, const char* usual) {
  if (name.is_null()) return {};
  return name.given() ? axis_index(rules, name.text()) : index_of(rules.axes, usual);
}

Value go_to(Call& call) {
  Task task{.kind = Task::Kind::travel,
            .subject = call.argument(1, "destino").value(),
            .piece = piece_id(call.argument(0, "pieza"))};
  Options options(call.argument(2, "opciones"));
  task.axes[0] = travel_axis(*call.state.rules, options.take("ejeX"), "x");
  task.axes[1] = travel_axis(*call.state.rules, options.take("ejeY"), "y");
  task.tolerance = options.take("tolerancia").number_or(0.2, range::length);
  const Frame frames = patience(options);
  options.finish();
  if (!task.axes[0] && !task.axes[1]) {
    throw Misuse(slip::no_travel_axes);
  }
  return begin(call, std::move(task), frames);
}

constexpr std::array hand_members{
    query("mantener", hold),
    query("soltar", release),
    query("pulsar", press),
    query("eje", steer),
    query("apuntar", aim),
    query("clic", click),
    query("irA", go_to),
    since(2, query("escribir", type_text)),
    since(2, query("rueda", turn_wheel)),
};

std::optional<double> least_score(const Argument& score, Difficulty difficulty) {
  if (!score.given()) return {};
  if (JS_IsObject(score.value().get()) == 0) return score.number(range::finite);
  Options scores(score);
  std::optional<double> result;
  for (const char* name : difficulty_names) {
    const Argument entry = scores.take(name);
    if (!entry.given()) continue;
    const double least = entry.number(range::finite);
    if (std::string_view(name) == name_of(difficulty_names, difficulty)) result = least;
  }
  scores.finish();
  return result;
}

Value expect(Call& call) {
  Options options(call.argument(0, "expectativa"));
  Expectation expectation;
  if (const Argument outcomes = options.take("resultados"); outcomes.given()) {
    const auto endings = std::span(outcome_names).first(static_cast<size_t>(Outcome::error));
    expectation.outcomes = 0;
    for (size_t i = outcomes.size(1, endings.size()); i-- > 0;) {
      expectation.outcomes |= 1U << outcomes.at(i).choice(endings);
    }
  }
  expectation.least_score = least_score(options.take("puntajeMinimo"), call.state.difficulty);
  expectation.passing_share = options.take("aprobadas").number_or(1, {.min = 0.001, .max = 1});
  options.finish();
  pilot(call).expectation = expectation;
  return {};
}

Value wait_until(Call& call) {
  Value condition = call.argument(0, "condicion").function();
  Options options(call.argument(1, "opciones"));
  const Frame frames = patience(options);
  options.finish();
  return begin(call, {.kind = Task::Kind::condition, .subject = std::move(condition)}, frames);
}

Value wait_frames(Call& call) {
  return begin(call, {}, static_cast<Frame>(call.argument(0, "cuadros").integer(0, longest_wait)));
}

Value read_published(Call& call) {
  const Published* entry = find_published(call.state, call.argument(0, "clave").text());
  return entry == nullptr ? Value() : call.room.make.parse(entry->json);
}

const Turn& turn(const Call& call) {
  if (!call.state.turn.declared) throw Misuse(slip::no_turns);
  return call.state.turn;
}

Value legal_actions(Call& call) {
  const Room& room = call.room;
  Value list = room.make.array();
  size_t count = 0;
  for (const Turn::Action& action : turn(call).actions) {
    list.set(count++, room.make.object()
                          .set("accion", room.make.parse(action.json))
                          .set("etiqueta", room.make.text(action.label)));
  }
  return list;
}

Value read_view(Call& call) {
  const Turn& now = turn(call);
  const bool of_a_seat = now.has_seats && call.argument(0, "numero").given();
  return call.room.make.parse(of_a_seat ? now.views[player_argument(call)] : now.view);
}

Value whose_turn(Call& call) {
  return turn(call).seat == 0 ? call.room.make.null() : call.room.make.number(turn(call).seat);
}

Value play_move(Call& call) {
  const auto count = static_cast<int>(turn(call).actions.size());
  if (count == 0) throw Misuse(slip::no_moves);
  pilot(call).hands.play =
      static_cast<uint32_t>(call.argument(0, "indice").integer(0, count - 1) + 1);
  return begin(call, {}, 1);
}

Value hands_of_player(Call& call) {
  const size_t index = player_argument(call);
  Value& hands = call.room.kept.hands[index];
  if (hands.undefined())
    hands = call.room.api.service("bot", hand_members, static_cast<int>(index));
  return hands;
}

constexpr std::array bot_members{
    query("espera", expect),           query("alCuadro", on_frame),
    query("esperarHasta", wait_until), query("esperarCuadros", wait_frames),
    query("leer", read_published),     query("jugadas", legal_actions),
    query("vista", read_view),         query("jugar", play_move),
    query("jugador", hands_of_player), since(2, query("turno", whose_turn)),
};

}  // namespace

void install_bot(Room& room) {
  Value bot = room.api.service("bot", hand_members);
  room.api.define(bot, "bot", bot_members);
  room.api.set_global("bot", std::move(bot));
}

}  // namespace gg

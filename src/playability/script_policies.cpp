#include "playability/script_policies.hpp"

#include "script/calls/call.hpp"
#include "script/services/bindings.hpp"

namespace gg::playability {

ScriptPolicies::ScriptPolicies(const std::string& code, const Rules& rules)
    : module_("politica", "politicas.js", code, [&](Log& log) {
        Room* room = Arena::make<Room>(Role::policy, *Arena::make<State>(rules), log);
        install_services(*room);
        return room;
      }) {
  module_.run([&](Room& /*room*/) { kept_ = Arena::make<Kept>(); });
  module_.keep();
}

std::vector<std::string> ScriptPolicies::names() {
  std::vector<std::string> names;
  module_.run([&](Room& room) {
    const Value exports = room.program.exports();
    for (const String& name : keys_of(room, exports, "export")) {
      if (JS_IsFunction(room.context, exports[name.c_str()].get()) != 0) names.emplace_back(name);
    }
  });
  return names;
}

Policy ScriptPolicies::begin(const std::string& name, uint32_t seed, std::string_view settings,
                             uint32_t seat) {
  module_.forget();
  module_.run([&](Room& room) {
    room.own_random = player_random(seed, seat);
    kept_->function = Argument(room, room.program.exports()[name.c_str()], name.c_str()).function();
    kept_->settings = room.make.parse(String(settings));
  });
  return [this](Playable& match, std::span<const Move> moves, uint32_t) {
    return choose(match.view(), moves);
  };
}

size_t ScriptPolicies::choose(std::string_view view, std::span<const Move> moves) {
  size_t choice = 0;
  module_.run([&](Room& room) {
    const Value list = room.make.array();
    for (size_t i = 0; i < moves.size(); ++i) {
      list.set(i, room.make.object()
                      .set("accion", room.make.parse(String(moves[i].action)))
                      .set("etiqueta", room.make.text(moves[i].label)));
    }
    const Value seen = room.make.parse(String(view));
    const Argument result(
        room, room.call(kept_->function, {seen.get(), list.get(), kept_->settings.get()}),
        "el indice de la jugada que devuelve");
    choice = static_cast<size_t>(result.integer(0, static_cast<int>(moves.size()) - 1));
  });
  return choice;
}

}  // namespace gg::playability

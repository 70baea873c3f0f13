#include "playability/script_policies.hpp"

#include "match/requests/report.hpp"
#include "playability/script_fault.hpp"
#include "script/calls/call.hpp"
#include "script/services/bindings.hpp"

namespace gg::playability {

template <class Work>
void ScriptPolicies::run(Work work) {
  run_room(arena_, *room_, [&] {
    room_->budget.allow(limit::frame_operations);
    room_->guard(work);
    room_->program.settle();
  });
  if (room_->fault) throw ScriptFault{.culprit = "politica", .fault = fault_json(room_->fault)};
}

ScriptPolicies::ScriptPolicies(const std::string& code, const Rules& rules) {
  const Fatal fatal = arena_.run([&] {
    room_ = Arena::make<Room>(Role::policy, *Arena::make<State>(rules), log_);
    kept_ = Arena::make<Kept>();
    install_services(*room_);
  });
  if (fatal != Fatal::none) throw std::bad_alloc();

  JSModuleDef* module = nullptr;
  run([&] {
    Value compiled =
        room_->make.wrap(JS_Eval(room_->context, code.c_str(), code.size(), "politicas.js",
                                 JS_EVAL_TYPE_MODULE | JS_EVAL_FLAG_COMPILE_ONLY));
    module = static_cast<JSModuleDef*>(JS_VALUE_GET_PTR(compiled.get()));
    kept_->exports = room_->make.wrap(JS_EvalFunction(room_->context, compiled.release()));
  });
  run([&] { kept_->exports = room_->make.wrap(JS_GetModuleNamespace(room_->context, module)); });
  loaded_ = arena_.save();
}

std::vector<std::string> ScriptPolicies::names() {
  std::vector<std::string> names;
  run([&] {
    const Value keys = room_->make.wrap(JS_GetGlobalObject(room_->context))["Object"]["keys"];
    const Argument list(*room_, room_->call(keys, {kept_->exports.get()}), "export");
    for (const String& name : list.texts()) {
      if (JS_IsFunction(room_->context, kept_->exports[name.c_str()].get()) != 0) {
        names.emplace_back(name);
      }
    }
  });
  return names;
}

Policy ScriptPolicies::begin(const std::string& name, uint32_t seed, std::string_view settings,
                             uint32_t seat) {
  arena_.restore(loaded_);
  room_->own_random = player_random(seed, seat);
  run([&] {
    kept_->function = Argument(*room_, kept_->exports[name.c_str()], name.c_str()).function();
    kept_->settings = room_->make.parse(String(settings));
  });
  return [this](Playable& match, std::span<const Move> moves, uint32_t) {
    return choose(match.view(), moves);
  };
}

size_t ScriptPolicies::choose(std::string_view view, std::span<const Move> moves) {
  size_t choice = 0;
  run([&] {
    Room& room = *room_;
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

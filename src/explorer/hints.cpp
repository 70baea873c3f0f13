#include "explorer/hints.hpp"

#include "match/requests/report.hpp"
#include "script/calls/call.hpp"
#include "script/pieces/piece_handles.hpp"
#include "world/misuse.hpp"

namespace gg::explorer {
namespace {

constexpr Wording no_hints{"pistas-vacias", "debe exportar progreso, siempre o ambos"};

}  // namespace

template <class Work>
void Hints::run(Work work) {
  run_room(arena_, *room_, [&] {
    room_->budget.allow(limit::frame_operations);
    room_->guard([&] {
      forget_removed_pieces(*room_);
      work(*room_);
    });
    room_->program.settle();
  });
  if (room_->fault) throw HintFault{fault_json(room_->fault)};
}

Hints::Hints(const std::string& code, const Room& game) {
  const Fatal fatal = arena_.run([&] {
    room_ = &Arena::make<Pilot>(game, log_)->room;
    kept_ = Arena::make<Kept>();
  });
  if (fatal != Fatal::none) throw std::bad_alloc();

  JSModuleDef* module = nullptr;
  run([&](Room& room) {
    Value compiled = room.make.wrap(JS_Eval(room.context, code.c_str(), code.size(), "pistas.js",
                                            JS_EVAL_TYPE_MODULE | JS_EVAL_FLAG_COMPILE_ONLY));
    module = static_cast<JSModuleDef*>(JS_VALUE_GET_PTR(compiled.get()));
    (void)room.make.wrap(JS_EvalFunction(room.context, compiled.release()));
  });
  run([&](Room& room) {
    const Value exports = room.make.wrap(JS_GetModuleNamespace(room.context, module));
    const Argument progress(room, exports["progreso"], "progreso");
    const Argument always(room, exports["siempre"], "siempre");
    if (!progress.given() && !always.given()) throw Misuse(no_hints);
    if (progress.given()) kept_->progress = progress.function();
    if (!always.given()) return;
    if (!always.is_object() || JS_IsFunction(room.context, always.value().get()) != 0) {
      always.refuse(slip::an_object);
    }
    const Value keys = room.make.wrap(JS_GetGlobalObject(room.context))["Object"]["keys"];
    kept_->names = Argument(room, room.call(keys, {always.value().get()}), "siempre").texts();
    for (const String& name : kept_->names)
      kept_->conditions.push_back(always[name.c_str()].function());
  });
  loaded_ = arena_.save();
}

double Hints::progress() {
  double value = 0;
  run([&](Room& room) {
    value = Argument(room, room.call(kept_->progress), "progreso()").number(range::finite);
  });
  return value;
}

std::optional<std::string> Hints::broken() {
  if (kept_->conditions.empty()) return {};
  size_t held = 0;
  run([&](Room& room) {
    while (
        held < kept_->conditions.size() &&
        Argument(room, room.call(kept_->conditions[held]), kept_->names[held].c_str()).boolean()) {
      ++held;
    }
  });
  if (held == kept_->conditions.size()) return {};
  return std::string(kept_->names[held]);
}

}  // namespace gg::explorer

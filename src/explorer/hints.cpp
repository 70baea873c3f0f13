#include "explorer/hints.hpp"

#include "script/calls/call.hpp"
#include "script/pieces/piece_handles.hpp"
#include "world/misuse.hpp"

namespace gg::explorer {
namespace {

constexpr Wording no_hints{"pistas-vacias"};

}  // namespace

template <class Work>
void Hints::run(Work work) {
  module_.run([&](Room& room) {
    forget_removed_pieces(room);
    work(room);
  });
}

Hints::Hints(const std::string& code, const Room& game)
    : module_("pistas", "pistas.js", code,
              [&](Log& log) { return &Arena::make<Pilot>(game, log)->room; }) {
  run([&](Room& room) {
    kept_ = Arena::make<Kept>();
    const Value exports = room.program.exports();
    const Argument progress(room, exports["progreso"], "progreso");
    const Argument always(room, exports["siempre"], "siempre");
    if (!progress.given() && !always.given()) throw Misuse(no_hints);
    if (progress.given()) kept_->progress = progress.function();
    if (!always.given()) return;
    if (!always.is_object() || JS_IsFunction(room.context, always.value().get()) != 0) {
      always.refuse(slip::an_object);
    }
    kept_->names = keys_of(room, always.value(), "siempre");
    for (const String& name : kept_->names)
      kept_->conditions.push_back(always[name.c_str()].function());
  });
  module_.keep();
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

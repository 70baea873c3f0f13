#include "debugger/code/outline.hpp"

#include <algorithm>
#include <map>
#include <ranges>

#include "debugger/code/draft.hpp"
#include "match/workspace.hpp"
#include "script/room/engine.hpp"

namespace gg::debugger {
namespace {

/// Calls `visit` for a function and for each one within it, in an order that is always the same.
template <class Visit>
void each_code(const void* code, Visit visit) {
  JS_EachCode(
      code,
      [](void* closure, const void* each, const uint8_t* /*from*/, const uint8_t* /*to*/) {
        (*static_cast<Visit*>(closure))(each);
      },
      &visit);
}

std::string name_text(JSContext* context, JSAtom atom) {
  if (atom == JS_ATOM_NULL) return "";
  return std::string(Value(context, JS_AtomToString(context, atom)).text());
}

/// Follows each function through the compiler.
struct Outliner : JSOutliner {
  Outliner()
      : JSOutliner{.marks = [](JSOutliner* self, JSDraft* draft, JSMarkKind kind, uint32_t at,
                               uint32_t source,
                               int scope) { of(self, draft).mark(kind, at, source, scope); },
                   .resolves = [](JSOutliner* self, JSDraft* draft, uint32_t from,
                                  uint32_t to) { of(self, draft).resolve(draft, from, to); },
                   .lays = [](JSOutliner* self, JSDraft* draft, uint32_t from,
                              uint32_t to) { of(self, draft).lay(draft, from, to); },
                   .shrinks = [](JSOutliner* self, JSDraft* draft, uint32_t at,
                                 uint32_t bytes) { of(self, draft).shrink(at, bytes); },
                   .finishes =
                       [](JSOutliner* self, JSDraft* draft, const void* code) {
                         static_cast<Outliner*>(self)->finished[code] = std::move(of(self, draft));
                       }} {}

  static Draft& of(JSOutliner* self, const JSDraft* draft) {
    return static_cast<Outliner*>(self)->drafts[draft];
  }

  /// These are looked up by address, and never iterated.
  std::map<const JSDraft*, Draft> drafts;
  std::map<const void*, Draft> finished;
};

/// Turns offsets into lines and columns, counted as the engine does.
class Lines {
 public:
  explicit Lines(std::string_view code) {
    for (uint32_t at = 0; at < code.size(); ++at) {
      if (code[at] == '\n') starts_.push_back(at + 1);
      if ((code[at] & 0xc0) == 0x80) continuations_.push_back(at);
    }
  }

  [[nodiscard]] Position position_of(uint32_t offset) const {
    const auto next = std::ranges::upper_bound(starts_, offset);
    const auto uncounted = std::ranges::lower_bound(continuations_, offset) -
                           std::ranges::lower_bound(continuations_, next[-1]);
    return {.line = static_cast<int>(next - starts_.begin()),
            .column = static_cast<int>(offset - next[-1] - uncounted) + 1};
  }

 private:
  std::vector<uint32_t> starts_{0};
  /// The bytes that do not begin a letter.
  std::vector<uint32_t> continuations_;
};

void read_names(Function& function, JSContext* context, const void* code) {
  std::array<char, 128> name{};
  function.name = JS_PeekName(context, code, name.data(), name.size());
  function.position.line = JS_PeekLine(context, {.code = code}, &function.position.column);
  for (int i = 0; i < JS_CountLocals(code); ++i) {
    const JSLocal local = JS_GetLocal(code, i);
    function.locals.push_back({name_text(context, local.name), local.in_block != 0, local.outer});
  }
  for (int i = 0; i < JS_CountCaptured(code); ++i) {
    function.captured.push_back(name_text(context, JS_CapturedName(code, i)));
  }
}

void read_bytes(Function& function, JSContext* context, const void* code) {
  for (JSInstruction next; (next = JS_CodeInstruction(code, function.bytes.size())).size != 0;) {
    function.bytes.push_back({.effect = next.effect});
    function.bytes.resize(function.bytes.size() + next.size - 1);
    if (next.effect == JS_EFFECT_NONE) continue;
    function.stores.push_back({next.effect, name_text(context, next.name)});
  }
  std::ranges::sort(function.stores);
  function.stores.erase(std::ranges::unique(function.stores).begin(), function.stores.end());
  for (size_t i = function.crossings.size(); i > 0; --i) {
    function.bytes[function.crossings[i - 1].pc].crossing = i;
  }
}

}  // namespace

const Mark* Function::mark_before(uint32_t pc, bool whole_statement) const {
  const auto end = std::ranges::upper_bound(marks, pc, {}, &Mark::pc);
  for (const Mark& mark : std::ranges::subrange(marks.begin(), end) | std::views::reverse) {
    if (mark.kind == JS_MARK_DEBUGGER || (whole_statement && mark.kind == JS_MARK_MEMBER)) continue;
    return &mark;
  }
  return nullptr;
}

Outline::Outline(const Bundle& bundle, bool with_bot) {
  read(Side::game, bundle.game_code, bundle.rules.edition);
  if (with_bot) read(Side::bot, *bundle.bot_code, bundle.rules.edition);
}

void Outline::read(Side side, const std::string& code, const Edition& edition) {
  const Lines lines(code);
  Outliner outliner;
  Arena arena;
  // A script that is too large to compile faults its match in the same way.
  (void)arena.run([&] {
    JSRuntime* runtime = make_runtime();
    JSContext* context = make_context(runtime, edition);
    JS_SetBudget(runtime, INT64_MAX);
    JS_SetOutliner(runtime, &outliner);
    const int flags = JS_EVAL_TYPE_MODULE | JS_EVAL_FLAG_COMPILE_ONLY;
    if (JS_IsException(JS_Eval(context, code.c_str(), code.size(), "", flags)) != 0) return;
    const size_t first = functions_.size();
    each_code(JS_PeekCode(JS_PeekModule(context)), [&](const void* each) {
      Function& function = functions_.emplace_back();
      function.number = static_cast<uint32_t>(functions_.size() - 1);
      function.side = side;
      outliner.finished[each].finish(function, each,
                                     [&](uint32_t offset) { return lines.position_of(offset); });
      read_names(function, context, each);
      read_bytes(function, context, each);
      for (Mark& mark : function.marks) {
        mark.number = static_cast<uint32_t>(owners_.size());
        owners_.push_back(function.number);
      }
    });
    tops_[static_cast<size_t>(side)] = &functions_[first];
  });
}

void Outline::tag(Side side, JSContext* context) {
  const void* module = JS_PeekCode(JS_PeekModule(context));
  if (module == nullptr || top(side) == nullptr) return;
  uint32_t next = top(side)->number;
  each_code(module, [&](const void* code) {
    functions_[next].compiled_number = JS_FunctionNumber(code);
    JS_SetCodeTag(code, &functions_[next++]);
  });
}

void Outline::own(const std::vector<uint32_t>& marks) {
  for (const uint32_t number : marks) {
    Function& function = functions_[owners_[number]];
    function.marks[number - function.marks.front().number].is_own = true;
    function.is_own = true;
  }
}

}  // namespace gg::debugger

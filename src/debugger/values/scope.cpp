#include "debugger/values/scope.hpp"

#include <algorithm>

#include "debugger/values/aside.hpp"
#include "script/values/parts.hpp"

namespace gg::debugger {
namespace {

/// The compiler also keeps `this`, `new.target`, private names and the like in variables.
bool is_written(std::string_view name) {
  return !name.empty() && name != "this" && name != "arguments" &&
         name.find_first_of("<#.") == std::string_view::npos;
}

bool is_assignment(uint32_t effect) {
  return effect != JS_EFFECT_NONE && effect != JS_EFFECT_METHOD && effect != JS_EFFECT_OTHER;
}

JSValue read_private(JSContext* context, JSValueConst /*self*/, int /*count*/,
                     JSValueConst* arguments) {
  if (JS_IsObject(arguments[0]) == 0) return JS_UNDEFINED;
  const std::vector<JSValue> keys = private_keys(context, arguments[0], start_of(arguments[1]));
  if (keys.empty()) return JS_UNDEFINED;
  const JSAtom atom = JS_ValueToAtom(context, keys.front());
  const JSValue value = JS_DupValue(context, JS_PeekOwn(arguments[0], atom));
  JS_FreeAtom(context, atom);
  return value;
}

}  // namespace

Position Level::position(JSContext* context) const {
  if (mark != nullptr) return mark->position;
  const void* code = JS_PeekCode(JS_FunctionOf(call));
  const auto engine_position = [&](uint32_t at) {
    Position found;
    found.line = JS_LineAt(context, code, at, &found.column);
    return found;
  };
  // The engine has a position for calls, operators and names, and keeps it until the next one.
  const Position own = engine_position(pc);
  const bool assigns = is_assignment(function->bytes[pc].effect);
  const Mark* before = function->mark_before(pc, assigns);
  if (before == nullptr) return function->position;
  const bool is_stale =
      before->pc == 0 ? own < before->position : own == engine_position(before->pc - 1);
  return is_stale || (assigns && own > before->position) ? before->position : own;
}

std::vector<Level> stack_at(const Tracer& here, size_t most) {
  std::vector<Level> stack;
  for (JSActivation* call = here.call(); call != nullptr && stack.size() < most;
       call = JS_CallerOf(call)) {
    const bool is_innermost = call == here.call();
    if (function_of(call) == nullptr) continue;
    stack.push_back({.call = call,
                     .function = function_of(call),
                     .pc = is_innermost ? here.pc() : JS_PcOf(call),
                     .mark = is_innermost ? here.mark() : nullptr});
  }
  return stack;
}

Scope::Scope(Timeline& timeline, Side side, std::optional<Level> level)
    : top_(timeline.outline().top(side)),
      module_(JS_PeekModule(timeline.room(side).context)),
      level_(level) {}

template <class Visit>
bool Scope::find_local(Visit visit) const {
  if (!level_) return false;
  const std::vector<Local>& locals = level_->function->locals;
  const auto offer = [&](int index) {
    return visit(Variable{locals[static_cast<size_t>(index)].name,
                          JS_SlotOf(JS_LocalOf(level_->call, index))});
  };
  const Mark* mark =
      level_->mark != nullptr ? level_->mark : level_->function->mark_before(level_->pc, false);
  for (int i = mark == nullptr ? -1 : mark->scope; i >= 0;
       i = locals[static_cast<size_t>(i)].outer) {
    if (offer(i)) return true;
  }
  for (int i = static_cast<int>(locals.size()); i-- > 0;) {
    if (!locals[static_cast<size_t>(i)].in_block && offer(i)) return true;
  }
  return false;
}

std::vector<Variable> Scope::locals() const {
  std::vector<Variable> found;
  find_local([&](const Variable& local) {
    const bool is_shadowed = std::ranges::find(found, local.name, &Variable::name) != found.end();
    if (is_written(local.name) && !is_shadowed) found.push_back(local);
    return false;
  });
  return found;
}

std::vector<Variable> Scope::captured() const {
  std::vector<Variable> found;
  for (size_t i = 0; level_ && i < level_->function->captured.size(); ++i) {
    const std::string& name = level_->function->captured[i];
    JSValue* slot = JS_CapturedSlot(JS_FunctionOf(level_->call), static_cast<int>(i));
    if (is_written(name) && slot != top(name)) found.push_back({name, slot});
  }
  return found;
}

JSValue* Scope::top(std::string_view name) const {
  // Until the script starts, its function is only code.
  if (top_ == nullptr || JS_IsObject(module_) == 0) return nullptr;
  const auto found = std::ranges::find(top_->captured, name);
  if (found == top_->captured.end()) return nullptr;
  return JS_CapturedSlot(module_, static_cast<int>(found - top_->captured.begin()));
}

Variable Scope::inner(std::span<const std::string> names) const {
  const auto is_wanted = [&](std::string_view name) {
    return std::ranges::find(names, name) != names.end();
  };
  Variable found;
  if (find_local([&](const Variable& local) { return is_wanted((found = local).name); }))
    return found;
  for (size_t i = 0; level_ && i < level_->function->captured.size(); ++i) {
    const std::string& name = level_->function->captured[i];
    if (!is_wanted(name)) continue;
    found = {name, JS_CapturedSlot(JS_FunctionOf(level_->call), static_cast<int>(i))};
    if (found.slot != top(name)) return found;
  }
  return {};
}

JSValue Scope::self() const {
  static const std::array<std::string, 1> name{"this"};
  if (const JSValue* slot = inner(name).slot; slot != nullptr && JS_IsUndefined(*slot) == 0) {
    return JS_IsUninitialized(*slot) != 0 ? JS_UNDEFINED : *slot;
  }
  return level_ && level_->function->has_this ? JS_ThisOf(level_->call) : JS_UNDEFINED;
}

Variable Expression::Name::variable_in(const Scope& scope) const {
  const Variable inner = scope.inner(locals);
  return inner.slot != nullptr ? inner : Variable{top, scope.top(top)};
}

Value Evaluator::evaluate(Room& room, const Scope& scope) {
  const bool is_new = JS_IsUndefined(function_) != 0;
  if (is_new) read_private_ = JS_NewCFunction(room.context, read_private, "$private", 2);
  Vector<JSValue> arguments{read_private_};
  String source = is_new ? "(function($private" : "";
  for (const Expression::Name& name : expression_->names) {
    const JSValue* slot = name.variable_in(scope).slot;
    if (slot == nullptr) continue;
    if (JS_IsUninitialized(*slot) != 0) throw Trouble{Trouble::Kind::unset, name.name};
    arguments.push_back(*slot);
    if (is_new) source.append(",").append(name.name);
  }
  if (is_new) {
    source.append("){return(\n").append(expression_->code).append("\n)})");
    const int flags = JS_EVAL_TYPE_GLOBAL | JS_EVAL_FLAG_STRICT;
    function_ =
        room.make.wrap(JS_Eval(room.context, source.c_str(), source.size(), "", flags)).release();
  }
  return room.make.wrap(JS_Call(room.context, function_, scope.self(),
                                static_cast<int>(arguments.size()), arguments.data()));
}

std::vector<JSValue> private_keys(JSContext* context, JSValueConst object, std::string_view name) {
  std::vector<JSValue> keys;
  each_part(context, object, JS_PART_FIELD, [&](const JSPart& part) {
    if (JS_PeekIsPrivate(part.key) != 0 && start_of(part.key) == name) keys.push_back(part.key);
    return true;
  });
  return keys;
}

}  // namespace gg::debugger

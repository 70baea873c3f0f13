// Calls, which are inlined where the callee is small and has always been the same.

#include <algorithm>
#include <utility>

#include "compiler/translation/instructions.hpp"

namespace gg::compiler {
namespace {

constexpr size_t max_inlined_depth = 8;
static_assert((2 * max_inlined_depth) + 4 < JS_DEPTH_RESERVE);
/// Sizes of the IR so far, past which only tiny functions are inlined, and then none.
constexpr size_t ample_size = 3000;
constexpr size_t full_size = 6000;
constexpr size_t tiny_function = 30;
/// A frame with more locals is charged for.
constexpr size_t free_locals = 32;

Effect effect_of_native(Machine& m, const Call& call) {
  switch (m.site().target.built_in) {
    case JS_BUILT_IN_INERT: return Effect::inert;
    case JS_BUILT_IN_INERT_ON_PRIMITIVES:
      return call.self.may_be(kind::object) ? Effect::any : effect_on(m, call.argument_count);
    default: return Effect::any;
  }
}

void really_call(Machine& m, const Call& call, Effect effect, bool is_native) {
  // In slots, they are made and kept alive with the rest.
  m.push(call.function);
  m.push(call.self);
  m.make_visible(2 + call.argument_count);
  const Node arguments = m.operand_space(call.argument_count);
  for (size_t i = 0; i < call.argument_count; ++i) {
    m.ir.store(Width::i64, arguments, static_cast<uint32_t>(i) * value_size,
               m.values.box(m.top(call.argument_count + 1 - i)));
  }
  const Node count = m.ir.i32(static_cast<int64_t>(call.argument_count));
  const Node result =
      m.call_engine(effect, is_native ? m.engine.call_native : m.engine.call_plainly,
                    {m.context, m.values.box(m.top(1)), m.values.box(m.top()), count, arguments});
  m.drop(2 + call.operands);
  const Value value = m.hold(boxed(result));
  if (call.link != JS_LINK_SETTER) m.push(value);
  m.go_on(result);
}

}  // namespace

const Function* inlined_callee(Machine& m, const Value& function) {
  const Unmade* closure = m.state.contents_if(JS_UNMADE_CLOSURE, function);
  const bool is_known =
      closure != nullptr || (function.form == Form::object && m.site().has_one_target());
  if (!m.job.inlines || !is_known || m.frames.size() > max_inlined_depth) return nullptr;
  const Function* callee =
      m.job.program.find(closure != nullptr ? closure->function : m.site().target.function);
  if (callee == nullptr || !callee->can_be_inlined || !callee->sites[0].reached) return nullptr;
  const bool is_tiny = callee->code.size() <= tiny_function;
  const auto copies = std::ranges::count(m.frames, callee, &Frame::function);
  return m.ir.size() < (is_tiny ? full_size : ample_size) && copies <= (is_tiny ? 1 : 0) ? callee
                                                                                         : nullptr;
}

void guard_callee(Machine& m, const Value& function, const Function& callee) {
  Ir& ir = m.ir;
  if (function.form == Form::unmade) return;
  m.guard(ir(Op::eq, m.class_of(function.node), ir.i32(m.engine.classes.function)));
  const Node number = m.load(Memory::fixed, Width::i32, m.code_of(function), m.engine.code.number);
  m.guard(ir(Op::eq, number, ir.i32(callee.number)));
}

bool inline_call(Machine& m, Guesses& guesses, const Call& call, const Function& callee) {
  State& state = m.state;
  std::vector<Value> slots{call.function, call.self, call.new_target};
  slots.resize(Frame::first_local + callee.source.local_count(), m.values.undefined());
  const size_t given =
      std::min(call.argument_count, static_cast<size_t>(callee.source.argument_count));
  for (size_t i = 0; i < given; ++i) {
    slots[Frame::first_local + i] = m.top(call.argument_count - 1 - i);
  }
  m.drop(call.operands);
  m.charge(1);
  charge_frame(m, callee.source);
  m.frame().run_start = std::exchange(state.run_start, m.ir.i32(0));
  m.frames.push_back({.function = &callee, .base = state.slots.size(), .link = call.link});
  state.slots.insert(state.slots.end(), slots.begin(), slots.end());
  m.translation.functions.push_back(&callee);
  std::vector<Edge> returns = walk(m, guesses, 0, callee.code.size() - 1);
  m.frames.pop_back();
  return arrive(m, std::move(returns));
}

void charge_frame(Machine& m, const Source& source) {
  const size_t locals = source.local_count();
  if (m.job.program.charges_engine && locals > free_locals) m.charge(static_cast<int>(locals / 8));
}

bool can_call_accessor(Machine& m) {
  // The getter or setter will be an object.
  return inlined_callee(m, object(0)) != nullptr ||
         (m.site().has_one_target() && m.site().target.native != 0);
}

bool call_function(Machine& m, Guesses& guesses, const Call& call) {
  const Site& site = m.site();
  const bool is_object = call.function.form == Form::object;
  const bool is_native = site.has_one_target() && site.target.native != 0;
  if (const Function* callee = is_native ? nullptr : inlined_callee(m, call.function)) {
    guard_callee(m, call.function, *callee);
    return inline_call(m, guesses, call, *callee);
  }
  // An accessor in script takes a level of another kind than a plain call does.
  if (!is_object || (!is_native && call.link == JS_LINK_PLAIN)) {
    really_call(m, call, Effect::any, false);
    return true;
  }
  guard_native(m, call);
  if (const Function* callback = inlined_callback(m, call)) {
    return walk_array(m, guesses, call, *callback);
  }
  const bool may_be_known =
      site.target.built_in != JS_BUILT_IN_UNKNOWN && call.link != JS_LINK_SETTER;
  if (const std::optional<Value> result = may_be_known ? run_built_in(m, call) : std::nullopt) {
    m.charge(1);
    m.replace(call.operands, *result);
  } else {
    really_call(m, call, effect_of_native(m, call), true);
  }
  return true;
}

bool construct(Machine& m, Guesses& guesses) {
  const Site& site = m.site();
  const auto count = static_cast<size_t>(m.bytecode().operand);
  Call call{.function = m.top(count + 1),
            .self = m.values.undefined(),
            .new_target = m.top(count),
            .argument_count = count,
            .operands = count + 2,
            .link = JS_LINK_NESTED};
  const Function* callee = inlined_callee(m, call.function);
  const bool is_base = callee != nullptr && !callee->source.is_derived_constructor;
  if (callee == nullptr || site.unusual || !site.has_one_path(JS_WAY_DATA) ||
      (is_base && callee->returns_a_value) || call.function.form != Form::object ||
      call.new_target.form != Form::object) {
    m.interpret(Effect::any, count + 2, 1);
    return true;
  }
  guard_callee(m, call.function, *callee);
  const Node flags = m.load(Memory::fixed, Width::u8, call.function.node, m.engine.object.flags);
  m.guard(m.ir(Op::bit_and, flags, m.ir.i32(m.engine.is_constructor)));
  if (is_base) {
    const Value prototype =
        own_field(m, call.new_target.node, m.engine.atoms.prototype, site.path.slot);
    call.self = m.unmade({.origin = m.narrow(prototype, kind::object)});
    call.link = JS_LINK_CONSTRUCTOR;
  }
  m.charge(1);
  return inline_call(m, guesses, call, *callee);
}

}  // namespace gg::compiler

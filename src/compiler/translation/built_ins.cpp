// The built-ins that need no call. The caller charges the one operation that a call costs.

#include <utility>

#include "compiler/translation/instructions.hpp"

namespace gg::compiler {
namespace {

/// A function of one double is charged more for an argument beyond this.
constexpr double largest_cheap_argument = 1e15;

std::optional<Value> of_one_number(Machine& m, const Value& argument) {
  Ir& ir = m.ir;
  const JSTarget& target = m.site().target;
  const bool rounds = target.built_in >= JS_BUILT_IN_FLOOR && target.built_in <= JS_BUILT_IN_TRUNC;
  if (argument.form == Form::integer && rounds) return argument;
  if (argument.form == Form::integer && target.built_in == JS_BUILT_IN_ABS && m.gives_integers()) {
    const Node value = argument.node;
    m.guard(ir(Op::ne, value, ir.i32(INT32_MIN)));
    return integer(ir.choose(ir(Op::lt, value, ir.i32(0)), ir(Op::sub, ir.i32(0), value), value));
  }
  const Node number = m.values.as_double(argument);
  if (argument.form != Form::integer) {
    if (m.site().unusual) return std::nullopt;
    m.guard(ir(Op::is_zero, ir(Op::lt, ir.f64(largest_cheap_argument), ir(Op::abs, number))));
  }
  switch (target.built_in) {
    case JS_BUILT_IN_ABS: return m.values.normal(ir(Op::abs, number));
    case JS_BUILT_IN_FLOOR: return m.values.normal(ir(Op::floor, number));
    case JS_BUILT_IN_CEIL: return m.values.normal(ir(Op::ceil, number));
    case JS_BUILT_IN_TRUNC: return m.values.normal(ir(Op::trunc, number));
    case JS_BUILT_IN_SQRT: return m.values.normal(ir(Op::sqrt, number));
    case JS_BUILT_IN_FROUND: return m.values.normal(ir(Op::round32, number));
    default: return m.values.normal(ir.ask(Type::f64, target.native, {number}, 0));
  }
}

/// `Math.min`, `Math.max` and `Math.hypot` take their arguments two at a time.
Value of_two_numbers(Machine& m, const Value& a, const Value& b) {
  Ir& ir = m.ir;
  const JSTarget& target = m.site().target;
  const bool is_min = target.built_in == JS_BUILT_IN_MIN;
  const bool picks = is_min || target.built_in == JS_BUILT_IN_MAX;
  if (target.built_in == JS_BUILT_IN_IMUL) {
    return integer(ir(Op::mul, m.values.as_int32(a), m.values.as_int32(b)));
  }
  if (picks && a.form == Form::integer && b.form == Form::integer) {
    const Node is_less = ir(Op::lt, a.node, b.node);
    return integer(is_min ? ir.choose(is_less, a.node, b.node)
                          : ir.choose(is_less, b.node, a.node));
  }
  const Node x = m.values.as_double(a);
  const Node y = m.values.as_double(b);
  if (picks) return m.values.normal(ir(is_min ? Op::min : Op::max, x, y));
  const uintptr_t function =
      target.built_in == JS_BUILT_IN_HYPOT ? address_of(m.engine.hypotenuse) : target.native;
  return m.values.normal(ir.ask(Type::f64, function, {x, y}, 0));
}

std::optional<Value> push_element(Machine& m, const Call& call) {
  Ir& ir = m.ir;
  if (call.argument_count != 1 || call.self.form != Form::object || m.site().unusual) {
    return std::nullopt;
  }
  const Node array = call.self.node;
  m.guard(
      ir.ask(Type::i32, address_of(m.engine.appends_plainly), {array}, m.epoch(Memory::structure)));
  m.make_top(1);
  const Value value = std::exchange(m.top(), m.values.undefined());
  ir.call(Type::none, address_of(m.engine.append), {m.context, array, m.hand_over(value)});
  m.clobber(Memory::bounds);
  m.clobber(Memory::elements);
  m.clobber(memory_of(m.engine.atoms.length));
  // Setting an element costs one more.
  m.charge(1);
  return integer(m.load(Memory::bounds, Width::i32, array, m.engine.object.count));
}

}  // namespace

void guard_native(Machine& m, const Call& call) {
  Ir& ir = m.ir;
  const JSTarget& target = m.site().target;
  const Node function = call.function.node;
  m.guard(ir(Op::eq, m.class_of(function), ir.i32(m.engine.classes.native)));
  if (target.built_in == JS_BUILT_IN_UNKNOWN) return;
  const Node code = m.load_address(Memory::fixed, function, m.engine.object.native);
  m.guard(ir(Op::eq, code, ir.i32(static_cast<int64_t>(target.native))));
  const Node magic = m.load(Memory::fixed, Width::i16, function, m.engine.object.magic);
  m.guard(ir(Op::eq, magic, ir.i32(target.magic)));
}

std::optional<Value> run_built_in(Machine& m, const Call& call) {
  const size_t count = call.argument_count;
  const auto built_in = static_cast<JSBuiltIn>(m.site().target.built_in);
  const auto argument = [&](size_t index) { return m.top(count - 1 - index); };
  if (JS_CallsBack(built_in)) return std::nullopt;
  if (built_in == JS_BUILT_IN_PUSH) return push_element(m, call);
  if (built_in == JS_BUILT_IN_TYPED_LENGTH) {
    // The path to the getter has guarded the class.
    const uint16_t receiver = m.site().path.receiver;
    if (call.link == JS_LINK_PLAIN || receiver <= m.engine.classes.string) return std::nullopt;
    return integer(m.load(Memory::bounds, Width::i32, call.self.node, m.engine.object.count));
  }
  for (size_t i = 0; i < count; ++i) {
    if (!argument(i).is_numeric()) return std::nullopt;
  }
  switch (built_in) {
    case JS_BUILT_IN_INERT:
    case JS_BUILT_IN_INERT_ON_PRIMITIVES: return std::nullopt;
    case JS_BUILT_IN_IMUL:
    case JS_BUILT_IN_BINARY:
      if (count < 2) return std::nullopt;
      return of_two_numbers(m, argument(0), argument(1));
    case JS_BUILT_IN_MIN:
    case JS_BUILT_IN_MAX:
    case JS_BUILT_IN_HYPOT: {
      if (count < 2) return std::nullopt;
      Value result = argument(0);
      for (size_t i = 1; i < count; ++i) result = of_two_numbers(m, result, argument(i));
      return result;
    }
    default: return count < 1 ? std::nullopt : of_one_number(m, argument(0));
  }
}

}  // namespace gg::compiler

// Arithmetic. For every operator, the interpreter's result is an integer exactly when both operands
// are and the result fits. Which it is can be charged for, so that is kept.

#include "compiler/translation/instructions.hpp"

namespace gg::compiler {
namespace {

Op op_of(Opcode code) {
  switch (code) {
    case op_add: return Op::add;
    case op_sub: return Op::sub;
    case op_mul: return Op::mul;
    case op_div: return Op::div;
    case op_and: return Op::bit_and;
    case op_or: return Op::bit_or;
    case op_xor: return Op::bit_xor;
    case op_shl: return Op::shl;
    case op_sar: return Op::sar;
    default: return Op::shr;
  }
}

/// A sum, a difference or a product, guarded to be an integer.
Value whole_result(Machine& m, Op op, Node a, Node b) {
  Ir& ir = m.ir;
  const Node wide = ir(op, ir(Op::widen, a), ir(Op::widen, b));
  const Node result = ir(Op::low, wide);
  m.guard(ir(Op::eq, ir(Op::widen, result), wide));
  const bool has_positive_factor = ir.constant(a) > 0 || ir.constant(b) > 0;
  if (op == Op::mul && !has_positive_factor) {
    // Zero times a negative number is -0.
    m.guard(ir.either(ir(Op::ne, result, ir.i32(0)), ir(Op::le, ir.i32(0), ir(Op::bit_or, a, b))));
  }
  return integer(result);
}

Value any_result(Machine& m, Node number, const Value& a, const Value& b) {
  if (a.kinds == kind::real || b.kinds == kind::real) return m.values.real(number);
  return m.values.number(number, m.ir.both(m.values.is_integer(a), m.values.is_integer(b)));
}

Value operate(Machine& m, Op op, const Value& a, const Value& b, bool expects_integer) {
  if (expects_integer && op != Op::div && a.form == Form::integer && b.form == Form::integer) {
    return whole_result(m, op, a.node, b.node);
  }
  return any_result(m, m.ir(op, m.values.as_double(a), m.values.as_double(b)), a, b);
}

}  // namespace

void arithmetic(Machine& m) {
  Ir& ir = m.ir;
  const Opcode code = m.bytecode().code;
  const Value a = m.top(1);
  const Value b = m.top();
  if (!a.is_numeric() || !b.is_numeric()) return m.interpret(effect_on(m, 2));
  if (code == op_pow) {
    const Node power = ir.ask(Type::f64, address_of(m.engine.power),
                              {m.values.as_double(a), m.values.as_double(b)}, 0);
    return m.replace(2, any_result(m, power, a, b));
  }
  if (code != op_mod) return m.replace(2, operate(m, op_of(code), a, b, m.gives_integers()));

  // The remainder of doubles is charged by their sizes.
  const Site& site = m.site();
  if (a.form != Form::integer || b.form != Form::integer || !site.reached || site.unusual) {
    return m.interpret(Effect::inert);
  }
  m.guard(ir(Op::lt, ir.i32(0), b.node));
  m.guard(ir(Op::le, ir.i32(0), a.node));
  m.replace(2, integer(ir(Op::rem, a.node, b.node)));
}

void count(Machine& m) {
  const Opcode code = m.bytecode().code;
  if (!m.top().is_numeric()) return m.interpret(effect_on(m, 1));
  const Op op = code == op_inc || code == op_post_inc ? Op::add : Op::sub;
  const Value result = operate(m, op, m.top(), integer(m.ir.i32(1)), m.gives_integers());
  m.replace(code == op_inc || code == op_dec ? 1 : 0, result);
}

void count_in_local(Machine& m) {
  const Bytecode& bytecode = m.bytecode();
  const auto local = static_cast<size_t>(bytecode.operand);
  if (m.frame().in_memory[local]) return m.interpret();
  const Value old = m.narrow(m.slot(Frame::first_local + local), m.site().second);
  const Value more = bytecode.code == op_add_loc ? m.top() : integer(m.ir.i32(1));
  if (!old.is_numeric() || !more.is_numeric()) {
    const bool may_call = old.may_be(kind::object) || more.may_be(kind::object);
    return m.interpret_on_local(may_call ? Effect::any : Effect::inert);
  }
  m.slot(Frame::first_local + local) = operate(m, bytecode.code == op_dec_loc ? Op::sub : Op::add,
                                               old, more, m.site().reached && !m.site().unusual);
  m.drop(bytecode.pops);
}

void negate(Machine& m) {
  const Value value = m.top();
  if (!value.is_numeric()) return m.interpret(effect_on(m, 1));
  if (value.form == Form::integer && m.gives_integers()) {
    m.guard(m.ir(Op::ne, value.node, m.ir.i32(0)));
    return m.replace(1, whole_result(m, Op::sub, m.ir.i32(0), value.node));
  }
  m.replace(1, any_result(m, m.ir(Op::neg, m.values.as_double(value)), value, value));
}

void bitwise(Machine& m) {
  Ir& ir = m.ir;
  const Opcode code = m.bytecode().code;
  const size_t count = m.bytecode().pops;
  for (size_t depth = 0; depth < count; ++depth) {
    const Value& operand = m.top(depth);
    if (!operand.is_numeric() && operand.form != Form::boolean) {
      return m.interpret(effect_on(m, count));
    }
  }
  const Node b = m.values.as_int32(m.top());
  if (code == op_not) return m.replace(1, integer(ir(Op::bit_xor, b, ir.i32(-1))));
  const Node result = ir(op_of(code), m.values.as_int32(m.top(1)), b);
  if (code != op_shr) return m.replace(2, integer(result));
  if (!m.gives_integers()) return m.replace(2, m.values.normal(ir(Op::unsigned_to_float, result)));
  m.guard(ir(Op::le, ir.i32(0), result));
  m.replace(2, integer(result));
}

}  // namespace gg::compiler

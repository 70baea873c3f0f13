// Truth, and comparisons.

#include "compiler/translation/instructions.hpp"

namespace gg::compiler {
namespace {

/// Two of these are the same exactly when their bits are.
constexpr Kinds by_identity = kind::object | kind::boolean | kind::null | kind::undefined;

Node compare_numbers(Machine& m, Opcode code, const Value& left, const Value& right) {
  const bool are_whole = left.form == Form::integer && right.form == Form::integer;
  const Node a = are_whole ? left.node : m.values.as_double(left);
  const Node b = are_whole ? right.node : m.values.as_double(right);
  switch (code) {
    case op_lt: return m.ir(Op::lt, a, b);
    case op_lte: return m.ir(Op::le, a, b);
    case op_gt: return m.ir(Op::lt, b, a);
    case op_gte: return m.ir(Op::le, b, a);
    default: return m.ir(Op::eq, a, b);
  }
}

/// `a === b`, or 0 if only the engine can tell.
Node same(Machine& m, const Value& a, const Value& b) {
  Ir& ir = m.ir;
  if (a.form == Form::unmade || b.form == Form::unmade) return ir.i32(a == b ? 1 : 0);
  if (a.form == Form::object && b.form == Form::object) return ir(Op::eq, a.node, b.node);
  if (a.is(by_identity) || b.is(by_identity)) return ir(Op::eq, m.values.box(a), m.values.box(b));
  if (a.is_numeric() || b.is_numeric()) {
    const Value& number = a.is_numeric() ? a : b;
    const Value& other = a.is_numeric() ? b : a;
    const Node equal = compare_numbers(m, op_eq, number, m.values.unbox(other, kind::number));
    return ir.both(m.values.has_kinds(other, kind::number), equal);
  }
  if (!a.is(kind::text) || !b.is(kind::text) || m.site().unusual || !m.site().reached) return 0;
  const Node one = ir(Op::low, a.node);
  const Node other = ir(Op::low, b.node);
  m.guard(ir(Op::lt, text_length(m, b), ir.i32(JS_SHORT_TEXT)));
  const Node is_alike = ir.ask(Type::i32, address_of(m.engine.same_short_text), {one, other}, 0);
  return ir.either(ir(Op::eq, one, other), is_alike);
}

}  // namespace

Node text_length(Machine& m, const Value& text) {
  const Node word =
      m.load(Memory::fixed, Width::i32, m.ir(Op::low, text.node), m.engine.text_length);
  return m.ir(Op::bit_and, word, m.ir.i32(INT32_MAX));
}

Node truth_of(Machine& m, const Value& value) {
  Ir& ir = m.ir;
  if (value.is(kind::object)) return ir.i32(1);
  if (value.is(kind::null | kind::undefined)) return ir.i32(0);
  if (value.is(kind::text)) return ir(Op::ne, text_length(m, value), ir.i32(0));
  switch (value.form) {
    case Form::boolean: return value.node;
    case Form::integer: return ir(Op::ne, value.node, ir.i32(0));
    case Form::number: return ir(Op::lt, ir.f64(0), ir(Op::abs, value.node));
    default: break;
  }
  // The payload is enough for an object, an integer, a boolean, null and undefined.
  static_assert(JS_TAG_OBJECT == -1 && JS_TAG_UNDEFINED == 3);
  const Node tag = ir(Op::low, ir(Op::sar, value.node, ir.i64(32)));
  return ir.choose(ir(Op::below, ir(Op::add, tag, ir.i32(1)), ir.i32(JS_TAG_UNDEFINED + 2)),
                   ir(Op::ne, ir(Op::low, value.node), ir.i32(0)),
                   ir.ask(Type::i32, address_of(m.engine.is_truthy), {m.context, value.node}, 0));
}

void compare(Machine& m) {
  const Opcode code = m.bytecode().code;
  const Value a = m.top(1);
  const Value b = m.top();
  const bool is_strict = code == op_strict_eq || code == op_strict_neq;
  const bool are_alike = a.kinds == b.kinds && Values::can_unbox(a.kinds);
  Node result = 0;
  if (a.is_numeric() && b.is_numeric()) {
    result = compare_numbers(m, code, a, b);
  } else if (is_strict || (are_alike && (code == op_eq || code == op_neq))) {
    result = same(m, a, b);
  } else if ((code == op_eq || code == op_neq) && b.is(kind::null | kind::undefined)) {
    result =
        m.ir(Op::bit_or, m.values.has_kinds(a, kind::null), m.values.has_kinds(a, kind::undefined));
  }
  if (result == 0) return m.interpret(is_strict ? Effect::inert : effect_on(m, 2));
  m.replace(2,
            boolean(code == op_neq || code == op_strict_neq ? m.ir(Op::is_zero, result) : result));
}

void test_kinds(Machine& m, Kinds one, Kinds other) {
  Node result = m.values.has_kinds(m.top(), one);
  if (other != 0) result = m.ir(Op::bit_or, result, m.values.has_kinds(m.top(), other));
  m.top() = boolean(result);
}

void test_instance(Machine& m) {
  m.make_top(2);
  m.checkpoint();
  if (!m.site().reached || m.site().unusual || m.top().form != Form::object) return m.interpret();
  const Node answer = m.ir.ask(Type::i32, address_of(m.engine.is_instance),
                               {m.context, m.values.box(m.top(1)), m.top().node}, m.new_epoch());
  m.guard(m.ir(Op::le, m.ir.i32(0), answer));
  // The call of `Symbol.hasInstance`.
  m.charge(1);
  m.replace(2, boolean(answer));
}

void name_type(Machine& m) {
  const auto& atoms = m.engine.atoms;
  const std::array<std::pair<Kinds, JSAtom>, 4> names{{{kind::number, atoms.number},
                                                       {kind::text, atoms.string},
                                                       {kind::boolean, atoms.boolean},
                                                       {kind::undefined, atoms.undefined}}};
  for (const auto& [kinds, name] : names) {
    if (m.top().is(kinds)) return m.replace(1, text_of(m, name));
  }
  m.interpret(Effect::inert);
}

Effect effect_on(Machine& m, size_t operands) {
  for (size_t depth = 0; depth < operands; ++depth) {
    if (m.top(depth).may_be(kind::object)) return Effect::any;
  }
  return Effect::inert;
}

}  // namespace gg::compiler

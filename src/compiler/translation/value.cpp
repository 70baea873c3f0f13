#include "compiler/translation/value.hpp"

#include "compiler/obstacle.hpp"

namespace gg::compiler {
namespace {

// In WebAssembly a JSValue is a tag and a payload of 32 bits each, or else a double less this.
constexpr int64_t double_bias = (int64_t{0x7ff80000} - JS_TAG_FIRST + 1) << 32;
constexpr int64_t nan_bits = 0x7ff8000000000000;

int tag_for(Kinds kinds) {
  switch (kinds) {
    case kind::integer: return JS_TAG_INT;
    case kind::boolean: return JS_TAG_BOOL;
    case kind::null: return JS_TAG_NULL;
    case kind::undefined: return JS_TAG_UNDEFINED;
    case kind::unset: return JS_TAG_UNINITIALIZED;
    case kind::object: return JS_TAG_OBJECT;
    case kind::text: return JS_TAG_STRING;
    default: return JS_TAG_FLOAT64;
  }
}

}  // namespace

Value integer(Node node) { return {.form = Form::integer, .kinds = kind::integer, .node = node}; }

Value boolean(Node node) { return {.form = Form::boolean, .kinds = kind::boolean, .node = node}; }

Value object(Node address) {
  return {.form = Form::object, .kinds = kind::object, .node = address, .owner = address};
}

Value boxed(Node node, Kinds kinds) {
  return {.kinds = kinds, .node = node, .owner = (kinds & kind::counted) != 0 ? node : Node{0}};
}

Value lasting(Value value) {
  value.lasting = true;
  return value;
}

Value Values::marker(int32_t handler) {
  return boxed(with_tag(JS_TAG_CATCH_OFFSET, ir_.i32(handler)), kind::marker);
}

Value Values::text(Node address) { return boxed(with_tag(JS_TAG_STRING, address), kind::text); }

Value Values::number(Node node, Node flag) {
  const Kinds kinds = ir_.constant(flag) == 0 ? kind::real : kind::number;
  return {.form = Form::number, .kinds = kinds, .node = node, .flag = flag};
}

Node Values::tag_of(Node boxed_value) {
  return ir_(Op::low, ir_(Op::sar, boxed_value, ir_.i64(32)));
}

Node Values::with_tag(int tag, Node payload) {
  const Node wide = ir_(Op::widen_unsigned, payload);
  return ir_(Op::bit_or, wide, constant(tag));
}

Node Values::box(const Value& value) {
  switch (value.form) {
    case Form::boxed: return value.node;
    case Form::integer: return with_tag(JS_TAG_INT, value.node);
    case Form::boolean: return with_tag(JS_TAG_BOOL, value.node);
    case Form::object: return with_tag(JS_TAG_OBJECT, value.node);
    case Form::number: {
      const Node number = value.node;
      const Node bits =
          ir_.choose(ir_(Op::eq, number, number), ir_(Op::bits, number), ir_.i64(nan_bits));
      const Node as_real = ir_(Op::sub, bits, ir_.i64(double_bias));
      if (value.kinds == kind::real) return as_real;
      return ir_.choose(is_integer(value), with_tag(JS_TAG_INT, ir_(Op::truncate, number)),
                        as_real);
    }
    default: throw GiveUp{Obstacle::rare_instruction};
  }
}

bool Values::can_unbox(Kinds kinds) {
  return kinds == kind::real || kinds == kind::number || tag_for(kinds) != JS_TAG_FLOAT64;
}

Node Values::has_kinds(const Value& value, Kinds kinds) {
  if (value.is(kinds) || !value.may_be(kinds)) return ir_.i32(value.may_be(kinds) ? 1 : 0);
  if (value.form == Form::number) {
    return kinds == kind::integer ? is_integer(value) : ir_(Op::is_zero, is_integer(value));
  }
  const Node tag = tag_of(value.node);
  if ((kinds & kind::real) == 0) return ir_(Op::eq, tag, ir_.i32(tag_for(kinds)));
  const Node is_real = ir_(Op::below, ir_.i32(JS_TAG_FLOAT64 - JS_TAG_FIRST - 1),
                           ir_(Op::sub, tag, ir_.i32(JS_TAG_FIRST)));
  return kinds == kind::real ? is_real : ir_(Op::bit_or, is_real, ir_(Op::is_zero, tag));
}

Node Values::is_counted(Node boxed_value) {
  return ir_(Op::below, ir_.i32(JS_TAG_FIRST - 1), tag_of(boxed_value));
}

Value Values::unbox(const Value& value, Kinds kinds) {
  if (within(kinds, kind::number) && kinds != kind::integer) {
    const Node as_real = ir_(Op::from_bits, ir_(Op::add, value.node, ir_.i64(double_bias)));
    if (kinds == kind::real) return real(as_real);
    const Node is_int = ir_(Op::is_zero, tag_of(value.node));
    return number(ir_.choose(is_int, ir_(Op::to_float, ir_(Op::low, value.node)), as_real), is_int);
  }
  Value result = value;
  result.kinds = kinds;
  switch (kinds) {
    case kind::integer: return integer(ir_(Op::low, value.node));
    case kind::boolean: return boolean(ir_(Op::low, value.node));
    case kind::object:
      result.form = Form::object;
      result.node = ir_(Op::low, value.node);
      return result;
    case kind::text: return result;
    default: return boxed(constant(tag_for(kinds)), kinds);
  }
}

Node Values::as_double(const Value& value) {
  return value.form == Form::number ? value.node : ir_(Op::to_float, value.node);
}

Node Values::is_integer(const Value& value) {
  if (value.form == Form::integer) return ir_.i32(1);
  if (value.kinds == kind::real) return ir_.i32(0);
  // Bits are compared, because -0 is no integer.
  const Node whole = ir_(Op::to_float, ir_(Op::truncate, value.node));
  return ir_.both(value.flag, ir_(Op::eq, ir_(Op::bits, whole), ir_(Op::bits, value.node)));
}

Node Values::as_int32(const Value& value) {
  if (value.form != Form::number) return value.node;
  const Node number = value.node;
  // What is left of a huge number after its multiples of 2^32 is exact. Of an infinity, it is NaN.
  const Node multiples = ir_(Op::trunc, ir_(Op::mul, number, ir_.f64(0x1p-32)));
  const Node rest = ir_(Op::sub, number, ir_(Op::mul, multiples, ir_.f64(0x1p32)));
  const Node is_small = ir_(Op::lt, ir_(Op::abs, number), ir_.f64(0x1p63));
  return ir_(Op::low, ir_(Op::truncate_wide, ir_.choose(is_small, number, rest)));
}

}  // namespace gg::compiler

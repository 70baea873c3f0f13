// Hands each instruction to what translates it, and does the simplest here.

#include "compiler/translation/instructions.hpp"

#include <algorithm>
#include <string_view>

namespace gg::compiler {
namespace {

/// The operands of `special_object`, after those for `arguments`.
enum Special : uint8_t { this_function = 2, new_target, home_object };

/// What a shuffle leaves, from the deepest, as letters for what it took. Null for any other opcode.
const char* shuffle_of(Opcode code) {
  switch (code) {
    case op_nop:
    case op_drop: return "";
    case op_nip: return "b";
    case op_nip1: return "bc";
    case op_dup: return "aa";
    case op_dup1: return "aab";
    case op_dup2: return "abab";
    case op_dup3: return "abcabc";
    case op_insert2: return "bab";
    case op_insert3: return "cabc";
    case op_insert4: return "dabcd";
    case op_perm3: return "bac";
    case op_perm4: return "cabd";
    case op_perm5: return "dabce";
    case op_swap: return "ba";
    case op_swap2: return "cdab";
    case op_rot3l: return "bca";
    case op_rot3r: return "cab";
    case op_rot4l: return "bcda";
    case op_rot5l: return "bcdea";
    default: return nullptr;
  }
}

void shuffle(Machine& m, std::string_view order) {
  std::array<Value, 5> taken;
  for (size_t i = m.bytecode().pops; i-- > 0;) taken[i] = m.pop();
  for (const char letter : order) m.push(taken[static_cast<size_t>(letter - 'a')]);
}

void push_special(Machine& m) {
  switch (m.bytecode().operand) {
    case this_function: return m.push(m.slot(Frame::callee));
    case new_target: return m.push(m.slot(Frame::new_target));
    case home_object: {
      m.make(m.slot(Frame::callee));
      const Node home =
          m.load_address(Memory::fixed, m.slot(Frame::callee).node, m.engine.object.home);
      const Node value = m.ir.choose(home, m.values.box(object(home)), m.values.undefined().node);
      return m.push(boxed(value, kind::object | kind::undefined));
    }
    default: return m.interpret(Effect::inert);
  }
}

void push_array(Machine& m) {
  const auto count = static_cast<size_t>(m.bytecode().operand);
  if (count > JS_MAX_UNMADE_FIELDS) return m.interpret(Effect::inert, count, 1);
  m.make_top(count);
  const std::vector<Value>& slots = m.state.slots;
  m.replace(count, m.unmade({.kind = JS_UNMADE_ARRAY,
                             .fields = {slots.end() - static_cast<int>(count), slots.end()}}));
}

bool call_operands(Machine& m, Guesses& guesses, bool is_method) {
  const auto count = static_cast<size_t>(m.bytecode().operand);
  const Value undefined = m.values.undefined();
  return call_function(m, guesses,
                       {.function = m.top(count),
                        .self = is_method ? m.top(count + 1) : undefined,
                        .new_target = undefined,
                        .argument_count = count,
                        .operands = count + (is_method ? 2 : 1),
                        .link = JS_LINK_PLAIN});
}

/// Drops all that is above the innermost marker, and the marker, but for the top value.
void nip_catch(Machine& m) {
  const Value result = m.pop();
  while (m.stack_count() > 0 && m.top().kinds != kind::marker) m.drop(1);
  if (m.stack_count() == 0) throw GiveUp{Obstacle::rare_instruction};
  m.top() = result;
}

/// The operands of a spread lie as deep as its mask says, and all stay.
void spread(Machine& m) {
  const auto mask = static_cast<size_t>(m.bytecode().operand);
  const size_t target = mask & 3;
  const size_t source = (mask >> 2) & 7;
  const size_t excluded = (mask >> 5) & 7;
  m.make_visible(1 + std::max({target, source, excluded}));
  m.go_on(m.call_engine(Effect::any, m.engine.spread,
                        {m.context, m.values.box(m.top(target)), m.values.box(m.top(source)),
                         m.values.box(m.top(excluded))}));
}

void interpret_keeping(Machine& m, Effect effect, size_t kept) {
  m.interpret(effect, m.bytecode().pops, m.bytecode().pushes, kept);
}

Obstacle obstacle_of(Opcode code) {
  if (code == op_gosub || code == op_ret) return Obstacle::finally;
  const bool waits = (code >= op_initial_yield && code <= op_await) ||
                     code == op_for_await_of_start || code == op_for_await_of_next;
  return waits ? Obstacle::suspends : Obstacle::rare_instruction;
}

/// Those that only the engine does.
bool run_in_engine(Machine& m) {
  const Opcode code = m.bytecode().code;
  switch (code) {
    case op_make_loc_ref:
    case op_make_arg_ref:
    case op_make_var_ref_ref:
    case op_rest:
    case op_regexp:
    case op_typeof_is_function:
    case op_push_bigint_i32: m.interpret(Effect::inert); return true;
    case op_check_brand: interpret_keeping(m, Effect::inert, 2); return true;
    case op_make_var_ref:
    case op_put_ref_value:
    case op_apply:
    case op_init_ctor:
    case op_add_brand:
    case op_get_super:
    case op_get_super_value:
    case op_put_super_value:
    case op_private_in:
    case op_check_var:
    case op_put_var:
    case op_put_var_strict:
    case op_for_in_start:
    case op_in:
    case op_delete: m.interpret(); return true;
    case op_define_private_field:
    case op_define_method:
    case op_set_name:
    case op_set_proto:
    case op_append:
    case op_for_in_next: interpret_keeping(m, Effect::any, 1); return true;
    case op_get_ref_value:
    case op_define_array_el:
    case op_set_home_object:
    case op_set_name_computed: interpret_keeping(m, Effect::any, 2); return true;
    case op_copy_data_properties: spread(m); return true;
    case op_throw:
    case op_throw_error:
    case op_return_async: break;
    default:
      if (m.job.speculates) throw GiveUp{obstacle_of(code)};
  }
  m.leave();
  return false;
}

}  // namespace

bool run_instruction(Machine& m, Guesses& guesses) {
  constexpr Kinds key = kind::integer | kind::text;
  constexpr Kinds nothing = kind::null | kind::undefined;
  const Bytecode& bytecode = m.bytecode();
  if (const char* order = shuffle_of(bytecode.code)) {
    shuffle(m, order);
    return true;
  }
  if (bytecode.pops == 2 && m.stack_count() > 1) m.top(1) = m.narrow(m.top(1), m.site().second);
  switch (bytecode.code) {
    case op_push_i32: m.push(integer(m.ir.i32(bytecode.operand))); break;
    case op_push_true:
    case op_push_false: m.push(boolean(m.ir.i32(bytecode.code == op_push_true ? 1 : 0))); break;
    case op_undefined: m.push(m.values.undefined()); break;
    case op_null: m.push(m.values.null()); break;
    case op_push_const:
    case op_push_atom_value: push_constant(m); break;
    // A module is strict, so `this` is as it was given.
    case op_push_this: m.push(m.slot(Frame::self)); break;
    case op_special_object: push_special(m); break;
    case op_object:
      m.push(m.unmade({.origin = m.prototype_of_class(m.engine.classes.object)}));
      break;
    case op_fclosure: push_closure(m); break;
    case op_array_from: push_array(m); break;
    case op_catch: m.push(m.values.marker(bytecode.operand)); break;
    case op_nip_catch: nip_catch(m); break;

    case op_get_loc:
    case op_get_loc_check: get_local(m); break;
    case op_put_loc:
    case op_set_loc:
    case op_put_loc_check:
    case op_put_loc_check_init:
    case op_set_loc_uninitialized: put_local(m); break;
    case op_get_var_ref:
    case op_get_var_ref_check: get_captured(m); break;
    case op_put_var_ref:
    case op_set_var_ref:
    case op_put_var_ref_check:
    case op_put_var_ref_check_init: put_captured(m); break;
    case op_close_loc: close_local(m); break;
    case op_get_var:
    case op_get_var_undef: get_global(m); break;

    case op_get_field:
    case op_get_field2: return get_field(m, guesses);
    case op_put_field: return put_field(m, guesses);
    case op_define_field: define_field(m); break;
    case op_get_private_field:
    case op_put_private_field: access_private_field(m); break;
    case op_get_array_el:
    case op_get_array_el2: get_element(m); break;
    case op_put_array_el: put_element(m); break;
    case op_for_of_start: start_iterating(m); break;
    case op_iterator_close: stop_iterating(m); break;

    case op_call:
    case op_tail_call: return call_operands(m, guesses, false);
    case op_call_method:
    case op_tail_call_method: return call_operands(m, guesses, true);
    case op_call_constructor: return construct(m, guesses);
    case op_check_ctor: m.guard(m.values.has_kinds(m.slot(Frame::new_target), kind::object)); break;
    case op_check_ctor_return:
      if (m.top().is(kind::object) || m.top().is(kind::undefined)) {
        m.push(boolean(m.values.has_kinds(m.top(), kind::undefined)));
      } else {
        interpret_keeping(m, Effect::inert, 1);
      }
      break;

    case op_add:
    case op_sub:
    case op_mul:
    case op_div:
    case op_mod:
    case op_pow: arithmetic(m); break;
    case op_inc:
    case op_dec:
    case op_post_inc:
    case op_post_dec: count(m); break;
    case op_inc_loc:
    case op_dec_loc:
    case op_add_loc: count_in_local(m); break;
    case op_neg: negate(m); break;
    case op_and:
    case op_or:
    case op_xor:
    case op_not:
    case op_shl:
    case op_sar:
    case op_shr: bitwise(m); break;

    case op_lt:
    case op_lte:
    case op_gt:
    case op_gte:
    case op_eq:
    case op_neq:
    case op_strict_eq:
    case op_strict_neq: compare(m); break;
    case op_lnot: m.top() = boolean(m.ir(Op::is_zero, truth_of(m, m.top()))); break;
    case op_instanceof: test_instance(m); break;
    case op_typeof: name_type(m); break;
    case op_is_null: test_kinds(m, kind::null); break;
    case op_is_undefined:
    case op_typeof_is_undefined: test_kinds(m, kind::undefined); break;
    case op_is_undefined_or_null: test_kinds(m, kind::undefined, kind::null); break;

    // These conversions usually have nothing to do.
    case op_plus:
      if (!m.top().is_numeric()) m.interpret(effect_on(m, 1));
      break;
    case op_to_object:
      if (!m.top().is(kind::object)) m.interpret(Effect::inert);
      break;
    case op_to_propkey:
      if (!m.top().is(key)) m.interpret(effect_on(m, 1));
      break;
    case op_to_propkey2:
      if (!m.top().is(key) || m.top(1).may_be(nothing)) interpret_keeping(m, effect_on(m, 1), 1);
      break;
    default: return run_in_engine(m);
  }
  return true;
}

}  // namespace gg::compiler

// Constants, locals, and the variables of a closure.

#include <bit>

#include "compiler/translation/instructions.hpp"

namespace gg::compiler {
namespace {

constexpr uint32_t address_size = 4;

/// Guards that a variable has been declared, or that it has not.
void check(Machine& m, Value& value, bool is_unset) {
  const Node found = m.values.has_kinds(value, kind::unset);
  m.guard(is_unset ? found : m.ir(Op::is_zero, found));
  // No path goes on with an empty set of kinds.
  if (value.kinds != kind::unset) value.kinds &= kind::value;
}

Value read_local(Machine& m) {
  const auto local = static_cast<size_t>(m.bytecode().operand);
  if (!m.frame().in_memory[local]) return m.slot(Frame::first_local + local);
  const Node value = m.load(Memory::variables, Width::i64, address_of_local(m, local), 0);
  return boxed(value, kind::variable);
}

Node address_of_captured(Machine& m) {
  const Node all =
      m.load_address(Memory::fixed, m.slot(Frame::callee).node, m.engine.object.closure);
  const auto offset = static_cast<uint32_t>(m.bytecode().operand) * address_size;
  const Node variable = m.load_address(Memory::fixed, all, offset);
  return m.load_address(Memory::structure, variable, m.engine.variable_address);
}

Value read_captured(Machine& m) {
  return boxed(m.load(Memory::variables, Width::i64, address_of_captured(m), 0), kind::variable);
}

}  // namespace

void push_constant(Machine& m) {
  const auto operand = static_cast<uint32_t>(m.bytecode().operand);
  if (m.bytecode().code == op_push_atom_value) {
    if (!m.engine.is_text(operand)) return m.interpret(Effect::inert);
    const Node atoms = m.load_anew(Width::i32, m.runtime, m.engine.runtime.atoms);
    const Node text = m.load_address(Memory::fixed, atoms, operand * address_size);
    return m.push(lasting(m.values.text(text)));
  }
  const auto [kinds, bits] = m.frame().function->source.constants[operand];
  const auto number = std::bit_cast<double>(bits);
  if (kinds == kind::real) return m.push(m.values.real(m.ir.f64(number)));
  if (kinds == kind::integer) return m.push(integer(m.ir.i32(static_cast<int32_t>(number))));
  const Node pool =
      m.load_address(Memory::fixed, m.code_of(m.slot(Frame::callee).node), m.engine.code.constants);
  m.push(boxed(m.load(Memory::fixed, Width::i64, pool, operand * value_size)));
}

Node address_of_local(Machine& m, size_t local) {
  const auto arguments = static_cast<size_t>(m.job.function.source.argument_count);
  const bool is_argument = local < arguments;
  const Node first =
      m.load_address(Memory::fixed, m.stack_frame,
                     is_argument ? m.engine.frame.arguments : m.engine.frame.variables);
  const size_t index = is_argument ? local : local - arguments;
  return m.ir(Op::add, first, m.ir.i32(static_cast<int64_t>(index) * value_size));
}

void get_local(Machine& m) {
  Value value = read_local(m);
  if (m.bytecode().code == op_get_loc_check) check(m, value, false);
  m.push(value);
}

void put_local(Machine& m) {
  const Opcode code = m.bytecode().code;
  const auto local = static_cast<size_t>(m.bytecode().operand);
  if (code == op_put_loc_check || code == op_put_loc_check_init) {
    Value old = read_local(m);
    check(m, old, code == op_put_loc_check_init);
  }
  if (code == op_set_loc_uninitialized) m.push(m.values.unset());
  if (code == op_set_loc) m.push(m.top());
  if (m.frame().in_memory[local]) {
    m.overwrite(Memory::variables, address_of_local(m, local), 0, true);
  } else {
    m.slot(Frame::first_local + local) = m.pop();
  }
}

void get_captured(Machine& m) {
  Value value = read_captured(m);
  if (m.bytecode().code == op_get_var_ref_check) check(m, value, false);
  m.push(value);
}

void put_captured(Machine& m) {
  const Opcode code = m.bytecode().code;
  if (code == op_put_var_ref_check || code == op_put_var_ref_check_init) {
    Value old = read_captured(m);
    check(m, old, code == op_put_var_ref_check_init);
  }
  if (code == op_set_var_ref) m.push(m.top());
  m.overwrite(Memory::variables, address_of_captured(m), 0,
              m.site().replaces_counted || !m.site().reached);
}

}  // namespace gg::compiler

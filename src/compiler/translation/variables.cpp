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

/// A closure's variable, as JS_UNMADE_CLOSURE has it.
Value cell_of(Machine& m, const Value& function, uint32_t index) {
  if (function.form == Form::unmade) return m.state.contents_of(function).fields[1 + index];
  const Node all = m.load_address(Memory::fixed, function.node, m.engine.object.closure);
  return integer(m.load_address(Memory::fixed, all, index * address_size));
}

Value cell_of_local(Machine& m, uint32_t local) {
  return integer(m.ir.i32((2 * int64_t{local}) + 1));
}

Node address_of_captured(Machine& m) {
  const Node cell =
      cell_of(m, m.slot(Frame::callee), static_cast<uint32_t>(m.bytecode().operand)).node;
  if (const auto local = m.ir.constant(cell))
    return address_of_local(m, static_cast<size_t>(*local / 2));
  return m.load_address(Memory::structure, cell, m.engine.variable_address);
}

Node constants_of(Machine& m) {
  return m.load_address(Memory::fixed, m.code_of(m.slot(Frame::callee)), m.engine.code.constants);
}

Value read_captured(Machine& m) {
  return boxed(m.load(Memory::variables, Width::i64, address_of_captured(m), 0), kind::variable);
}

}  // namespace

Value text_of(Machine& m, JSAtom atom) {
  const Node atoms = m.load_anew(Width::i32, m.runtime, m.engine.runtime.atoms);
  return lasting(m.values.text(m.load_address(Memory::fixed, atoms, atom * address_size)));
}

void push_constant(Machine& m) {
  const auto operand = static_cast<uint32_t>(m.bytecode().operand);
  if (m.bytecode().code == op_push_atom_value) {
    if (!m.engine.is_text(operand)) return m.interpret(Effect::inert);
    return m.push(text_of(m, operand));
  }
  const auto [kinds, bits] = m.frame().function->source.constants[operand];
  const auto number = std::bit_cast<double>(bits);
  if (kinds == kind::real) return m.push(m.values.real(m.ir.f64(number)));
  if (kinds == kind::integer) return m.push(integer(m.ir.i32(static_cast<int32_t>(number))));
  m.push(boxed(m.load(Memory::fixed, Width::i64, constants_of(m), operand * value_size)));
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

void push_closure(Machine& m) {
  const auto index = static_cast<uint32_t>(m.bytecode().operand);
  const auto number = static_cast<uint32_t>(m.frame().function->source.constants[index].bits);
  const Source& source = m.job.program.sources[number];
  if (!source.is_plain || !source.has_no_prototype ||
      source.captures.size() >= JS_MAX_UNMADE_FIELDS) {
    return m.interpret(Effect::inert);
  }
  const Value parent = m.slot(Frame::callee);
  Unmade closure{
      .kind = JS_UNMADE_CLOSURE,
      .origin = parent.form == Form::unmade ? m.state.contents_of(parent).origin : parent,
      .function = number};
  closure.fields.push_back(
      integer(m.load_address(Memory::fixed, constants_of(m), index * value_size)));
  // Only the outermost frame has locals that closures hold.
  for (const auto& [is_local, place] : source.captures) {
    closure.fields.push_back(is_local ? cell_of_local(m, place) : cell_of(m, parent, place));
  }
  if (m.job.program.charges_engine) m.charge(static_cast<int>(source.captures.size() / 2));
  m.push(m.unmade(std::move(closure)));
}

void close_local(Machine& m) {
  // A closure of this turn's variable can no longer be made afterwards.
  for (size_t i = 0; i < m.state.slots.size(); ++i) {
    if (m.state.contents_if(JS_UNMADE_CLOSURE, m.state.slots[i]) != nullptr)
      m.make(m.state.slots[i]);
  }
  const int variable = m.bytecode().operand - m.job.function.source.argument_count;
  m.ir.call(Type::none, address_of(m.engine.close_variable), {m.context, m.ir.i32(variable)});
  m.clobber(Memory::structure);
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

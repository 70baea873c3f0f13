#include <bit>
#include <sstream>

#include "compiler/ir/ir.hpp"

namespace gg::compiler {
namespace {

// clang-format off
constexpr std::array op_names{
    "constant", "parameter", "read", "load", "choose", "ask", "add", "sub", "mul", "div", "rem",
    "bit_and", "bit_or", "bit_xor", "shl", "sar", "shr", "min", "max", "eq", "ne", "lt", "le",
    "below", "is_zero", "neg", "abs", "floor", "ceil", "trunc", "sqrt", "round32", "low", "widen",
    "widen_unsigned", "to_float", "unsigned_to_float", "truncate", "truncate_wide", "bits",
    "bits32", "from_bits", "variable", "assign", "store", "call", "retain", "release", "label",
    "jump", "jump_if", "guard", "leave", "give"};
// clang-format on
static_assert(op_names.size() == static_cast<size_t>(Op::give) + 1);

void write_operand(std::ostream& out, const Ir& ir, Node node) {
  const Instruction& operand = ir.at(node);
  if (operand.op != Op::constant) {
    out << " %" << node;
  } else if (operand.type == Type::f64) {
    out << ' ' << std::bit_cast<double>(operand.immediate);
  } else {
    out << ' ' << operand.immediate;
  }
}

}  // namespace

std::string to_text(const Ir& ir) {
  std::ostringstream out;
  for (size_t node = 1; node < ir.size(); ++node) {
    const Instruction& instruction = ir.at(node);
    const Op op = instruction.op;
    if (op == Op::constant) continue;
    if (instruction.type != Type::none) out << '%' << node << " = ";
    out << op_names[static_cast<size_t>(op)];
    for (const Node operand : instruction.operands()) write_operand(out, ir, operand);
    if (op == Op::parameter) out << ' ' << instruction.immediate;
    if (op == Op::load || op == Op::store) out << " +" << instruction.immediate;
    if (op >= Op::label && op <= Op::jump_if) out << " L" << instruction.immediate;
    if (op == Op::guard || op == Op::leave) out << " exit " << instruction.immediate;
    out << '\n';
  }
  return out.str();
}

}  // namespace gg::compiler

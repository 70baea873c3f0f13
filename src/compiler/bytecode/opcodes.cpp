#include "compiler/bytecode/opcodes.hpp"

#include <array>
#include <cstring>

#include "script/quickjs/compiler.h"

namespace gg::compiler {
namespace {

enum Format : uint8_t {
#define FMT(name) format_##name,
#include <quickjs-opcode.h>
};

struct Encoding {
  uint8_t size;
  uint8_t pops;
  uint8_t pushes;
  Format format;
};

constexpr std::array encodings{
#define DEF(id, size, pops, pushes, format) Encoding{size, pops, pushes, format_##format},
#define def(id, size, pops, pushes, format)
#include <quickjs-opcode.h>
};

template <class T>
int32_t number_at(const uint8_t* bytes) {
  T number;
  std::memcpy(&number, bytes, sizeof number);
  return number;
}

int32_t operand_at(const uint8_t* bytes, const Encoding& encoding) {
  const Format format = encoding.format;
  if (encoding.size == 1) return 0;
  if (format == format_i8 || format == format_label8) return number_at<int8_t>(bytes);
  if (format == format_i16 || format == format_label16) return number_at<int16_t>(bytes);
  if (encoding.size == 2) return *bytes;
  return encoding.size == 3 ? number_at<uint16_t>(bytes) : number_at<int32_t>(bytes);
}

/// A run of short opcodes that differ only in their operand, which counts up from `first_operand`.
struct ShortForms {
  Opcode first;
  Opcode last;
  Opcode code;
  int first_operand = 0;
};

constexpr std::array<ShortForms, 11> implied_operands{{
    {op_push_minus1, op_push_7, op_push_i32, -1},
    {op_get_loc0, op_get_loc3, op_get_loc},
    {op_put_loc0, op_put_loc3, op_put_loc},
    {op_set_loc0, op_set_loc3, op_set_loc},
    {op_get_arg0, op_get_arg3, op_get_arg},
    {op_put_arg0, op_put_arg3, op_put_arg},
    {op_set_arg0, op_set_arg3, op_set_arg},
    {op_get_var_ref0, op_get_var_ref3, op_get_var_ref},
    {op_put_var_ref0, op_put_var_ref3, op_put_var_ref},
    {op_set_var_ref0, op_set_var_ref3, op_set_var_ref},
    {op_call0, op_call3, op_call},
}};

Opcode long_form(Opcode code) {
  switch (code) {
    case op_push_i8:
    case op_push_i16: return op_push_i32;
    case op_push_const8: return op_push_const;
    case op_fclosure8: return op_fclosure;
    case op_push_empty_string: return op_push_atom_value;
    case op_get_length: return op_get_field;
    case op_get_arg:
    case op_get_loc8: return op_get_loc;
    case op_put_arg:
    case op_put_loc8: return op_put_loc;
    case op_set_arg:
    case op_set_loc8: return op_set_loc;
    case op_get_loc_checkthis: return op_get_loc_check;
    case op_if_false8: return op_if_false;
    case op_if_true8: return op_if_true;
    case op_goto8:
    case op_goto16: return op_goto;
    default: return code;
  }
}

}  // namespace

Bytecode decode(const uint8_t* bytes, uint32_t pc, int argument_count) {
  auto code = static_cast<Opcode>(bytes[pc]);
  const Encoding& encoding = encodings[code];
  int32_t operand = operand_at(bytes + pc + 1, encoding);
  if (code == op_get_length) operand = static_cast<int32_t>(JS_GetEngine()->atoms.length);
  if (code == op_push_empty_string) operand = static_cast<int32_t>(JS_GetEngine()->atoms.empty);
  if (code == op_make_loc_ref || code == op_make_arg_ref) {
    operand = number_at<uint16_t>(bytes + pc + 1 + sizeof(JSAtom));
    if (code == op_make_loc_ref) operand += argument_count;
  }
  for (const ShortForms& forms : implied_operands) {
    if (code < forms.first || code > forms.last) continue;
    operand = forms.first_operand + code - forms.first;
    code = forms.code;
    break;
  }
  switch (encoding.format) {
    case format_loc:
    case format_loc8:
    case format_none_loc: operand += argument_count; break;
    case format_label:
    case format_label8:
    case format_label16: operand += static_cast<int32_t>(pc) + 1; break;
    default: break;
  }
  return {.code = long_form(code),
          .pops = encoding.pops,
          .pushes = encoding.pushes,
          .operand = operand,
          .pc = pc,
          .next = pc + encoding.size};
}

bool Bytecode::falls_through() const {
  switch (code) {
    case op_goto:
    case op_return:
    case op_return_undef:
    case op_return_async:
    case op_tail_call:
    case op_tail_call_method:
    case op_throw:
    case op_throw_error:
    case op_ret: return false;
    default: return true;
  }
}

bool Bytecode::reads_local() const {
  return code == op_get_loc || code == op_get_loc_check || code == op_put_loc_check ||
         code == op_put_loc_check_init || code == op_inc_loc || code == op_dec_loc ||
         code == op_add_loc;
}

bool Bytecode::writes_local() const {
  return code == op_put_loc || code == op_set_loc || code == op_set_loc_uninitialized ||
         (reads_local() && code != op_get_loc && code != op_get_loc_check);
}

}  // namespace gg::compiler

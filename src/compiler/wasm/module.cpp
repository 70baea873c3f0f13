#include "compiler/wasm/module.hpp"

#include <algorithm>
#include <string>

#include "compiler/wasm/bytes.hpp"
#include "script/quickjs/compiler.h"

namespace gg::compiler {
namespace {

using namespace std::string_view_literals;

enum Wasm : uint8_t {
  wasm_unreachable = 0x00,
  wasm_block = 0x02,
  wasm_loop = 0x03,
  wasm_if = 0x04,
  wasm_else = 0x05,
  wasm_end = 0x0b,
  wasm_br = 0x0c,
  wasm_br_if = 0x0d,
  wasm_return = 0x0f,
  wasm_call = 0x10,
  wasm_select = 0x1b,
  wasm_get = 0x20,
  wasm_set = 0x21,
  wasm_tee = 0x22,
  wasm_i32 = 0x41,
  wasm_i64 = 0x42,
  wasm_f64 = 0x44,
  wasm_function_type = 0x60,
};

enum Section : uint8_t { types = 1, imports = 2, functions = 3, exports = 7, bodies = 10 };

/// By Type. The first is that of a block with no result.
constexpr std::array<uint8_t, 4> type_codes{0x40, 0x7f, 0x7e, 0x7c};
/// By Width. A float is stored from its bits.
constexpr std::array<uint8_t, 8> load_codes{0x2c, 0x2d, 0x2e, 0x2f, 0x28, 0x29, 0x2a, 0x2b};
constexpr std::array<uint8_t, 8> store_codes{0x3a, 0x3a, 0x3b, 0x3b, 0x36, 0x37, 0x36, 0x39};
constexpr std::string_view promote = "\xbb";

/// The code of an operation on an i32, an i64 and an f64.
std::array<std::string_view, 3> codes_of(Op op) {
  switch (op) {
    case Op::add: return {"\x6a", "\x7c", "\xa0"};
    case Op::sub: return {"\x6b", "\x7d", "\xa1"};
    case Op::mul: return {"\x6c", "\x7e", "\xa2"};
    case Op::div: return {"", "", "\xa3"};
    case Op::rem: return {"\x6f"};
    case Op::bit_and: return {"\x71", "\x83"};
    case Op::bit_or: return {"\x72", "\x84"};
    case Op::bit_xor: return {"\x73", "\x85"};
    case Op::shl: return {"\x74", "\x86"};
    case Op::sar: return {"\x75", "\x87"};
    case Op::shr: return {"\x76", "\x88"};
    case Op::min: return {"", "", "\xa4"};
    case Op::max: return {"", "", "\xa5"};
    case Op::eq: return {"\x46", "\x51", "\x61"};
    case Op::ne: return {"\x47", "\x52", "\x62"};
    case Op::lt: return {"\x48", "\x53", "\x63"};
    case Op::le: return {"\x4c", "\x57", "\x65"};
    case Op::below: return {"\x49", "\x54"};
    case Op::is_zero: return {"\x45", "\x50"};
    case Op::neg: return {"", "", "\x9a"};
    case Op::abs: return {"", "", "\x99"};
    case Op::floor: return {"", "", "\x9c"};
    case Op::ceil: return {"", "", "\x9b"};
    case Op::trunc: return {"", "", "\x9d"};
    case Op::sqrt: return {"", "", "\x9f"};
    case Op::round32: return {"", "", "\xb6\xbb"};
    case Op::low: return {"", "\xa7"};
    case Op::widen: return {"\xac"};
    case Op::widen_unsigned: return {"\xad"};
    case Op::to_float: return {"\xb7"};
    case Op::unsigned_to_float: return {"\xb8"};
    case Op::truncate: return {"", "", "\xfc\x02"};
    case Op::truncate_wide: return {"", "", "\xfc\x06"};
    case Op::bits: return {"", "", "\xbd"};
    case Op::bits32: return {"", "", "\xb6\xbc"};
    case Op::from_bits: return {"", "\xbf"};
    default: return {};
  }
}

struct Import {
  int64_t address;
  Type result;
  std::vector<Type> parameters;
};

void write_type(Bytes& out, Type result, const std::vector<Type>& parameters) {
  out.byte(wasm_function_type).number(parameters.size());
  for (const Type type : parameters) out.byte(type_codes[static_cast<size_t>(type)]);
  out.number(result == Type::none ? 0 : 1);
  if (result != Type::none) out.byte(type_codes[static_cast<size_t>(result)]);
}

/// Writes the one function. Its exits are blocks around all the rest, and each has its code after
/// its block's end.
class Body {
 public:
  Body(const Ir& ir, const Schedule& schedule)
      : ir_(ir), schedule_(schedule), levels_(ir.label_count()), exit_levels_(ir.exits.size()) {
    declare_locals();
    for (const size_t exit : schedule.exits) exit_levels_[exit] = open(wasm_block);
    write_statements();
    code.byte(wasm_unreachable);
    for (auto exit = schedule.exits.rbegin(); exit != schedule.exits.rend(); ++exit) {
      close();
      write_exit(ir.exits[*exit]);
    }
    code.byte(wasm_end);
  }

  Bytes code;
  std::vector<Import> imported;

 private:
  static constexpr uint32_t parameter_count = 3;
  /// An i32 for a count of references.
  static constexpr uint32_t spare_local = parameter_count;

  void declare_locals() {
    code.number(4).number(1).byte(type_codes[1]);
    uint32_t next = spare_local + 1;
    for (size_t type = 1; type < type_codes.size(); ++type) {
      code.number(schedule_.local_counts[type]).byte(type_codes[type]);
      first_locals_[type] = next;
      next += schedule_.local_counts[type];
    }
  }

  void write_statements() {
    auto next_nest = schedule_.nests.begin();
    std::vector<size_t> ends;
    for (size_t node = 1; node <= ir_.size(); ++node) {
      for (; !ends.empty() && ends.back() == node; ends.pop_back()) close();
      for (; next_nest != schedule_.nests.end() && next_nest->start == node; ++next_nest) {
        levels_[next_nest->label] = open(next_nest->is_loop ? wasm_loop : wasm_block);
        ends.push_back(next_nest->end);
      }
      if (node == ir_.size() || schedule_.uses[node] != Schedule::Use::alone) continue;
      const Instruction& instruction = ir_.at(node);
      if (instruction.op == Op::variable) continue;
      write(instruction);
      if (instruction.type != Type::none) code.byte(wasm_set).number(local_of(node));
    }
  }

  void write_exit(const Exit& exit) {
    const JSEngine& engine = *JS_GetEngine();
    auto address = reinterpret_cast<uintptr_t>(engine.saved);
    for (const Node saved : exit.saved) {
      const Type type = ir_.at(saved).type;
      i32(0);
      push(saved);
      store(type == Type::i32 ? Width::i32 : type == Type::i64 ? Width::i64 : Width::f64, address);
      address += sizeof(uint64_t);
    }
    code.byte(wasm_get).number(0).byte(wasm_get).number(1);
    i32(static_cast<int64_t>(reinterpret_cast<uintptr_t>(exit.recipe)));
    call({reinterpret_cast<intptr_t>(engine.exit), Type::i64, {Type::i32, Type::i32, Type::i32}});
    code.byte(wasm_return);
  }

  void push(Node node) {
    if (schedule_.uses[node] == Schedule::Use::inside) {
      write(ir_.at(node));
    } else {
      code.byte(wasm_get).number(local_of(node));
    }
  }

  void write(const Instruction& instruction) {
    const auto [a, b, c, d, e] = instruction.nodes;
    const auto immediate = static_cast<size_t>(instruction.immediate);
    switch (instruction.op) {
      case Op::choose: return write_choice(instruction.type, a, b, c);
      case Op::retain:
      case Op::release: return write_count(a, b);
      case Op::assign:
        push(b);
        code.byte(wasm_set).number(local_of(a));
        return;
      default: break;
    }
    for (const Node operand : instruction.operands()) push(operand);
    switch (instruction.op) {
      case Op::constant: return write_constant(instruction);
      case Op::parameter: code.byte(wasm_get).number(immediate); return;
      case Op::read:
      case Op::label: return;
      case Op::load: return load(instruction.width, immediate);
      case Op::store: return store(instruction.width, immediate);
      case Op::ask:
      case Op::call: return write_call(instruction);
      case Op::jump: return branch(wasm_br, levels_[immediate]);
      case Op::jump_if: return branch(wasm_br_if, levels_[immediate]);
      case Op::guard:
        apply(Op::is_zero, Type::i32);
        return branch(wasm_br_if, exit_levels_[immediate]);
      case Op::leave: return branch(wasm_br, exit_levels_[immediate]);
      case Op::give: code.byte(wasm_return); return;
      default: return apply(instruction.op, ir_.at(a).type);
    }
  }

  void write_constant(const Instruction& constant) {
    if (constant.type == Type::f64) {
      code.byte(wasm_f64);
      for (int shift = 0; shift < 64; shift += 8) {
        code.byte(static_cast<uint8_t>(constant.immediate >> shift));
      }
    } else {
      code.byte(constant.type == Type::i32 ? wasm_i32 : wasm_i64).signed_number(constant.immediate);
    }
  }

  void write_choice(Type type, Node condition, Node yes, Node no) {
    const auto is_ready = [&](Node node) {
      return schedule_.uses[node] == Schedule::Use::alone || ir_.at(node).op == Op::constant;
    };
    if (is_ready(yes) && is_ready(no)) {
      for (const Node operand : {yes, no, condition}) push(operand);
      code.byte(wasm_select);
      return;
    }
    push(condition);
    open(wasm_if, type);
    push(yes);
    code.byte(wasm_else);
    push(no);
    close();
  }

  void write_call(const Instruction& instruction) {
    Import callee{.address = instruction.immediate, .result = instruction.type};
    for (const Node operand : instruction.operands()) {
      callee.parameters.push_back(ir_.at(operand).type);
    }
    call(std::move(callee));
  }

  /// Adds a reference or, given the runtime, takes one away.
  void write_count(Node value, Node runtime) {
    const bool is_boxed = ir_.at(value).type == Type::i64;
    if (is_boxed) {
      code.byte(wasm_i64).signed_number((int64_t{JS_TAG_FIRST} << 32) - 1);
      push(value);
      apply(Op::below, Type::i64);
      open(wasm_if);
    }
    for (int copy = 0; copy < 2; ++copy) {
      push(value);
      if (is_boxed) apply(Op::low, Type::i64);
    }
    load(Width::i32, 0);
    i32(runtime == 0 ? 1 : -1);
    apply(Op::add, Type::i32);
    if (runtime != 0) code.byte(wasm_tee).number(spare_local);
    store(Width::i32, 0);
    if (runtime != 0) write_free(value, runtime);
    if (is_boxed) close();
  }

  void write_free(Node value, Node runtime) {
    code.byte(wasm_get).number(spare_local);
    apply(Op::is_zero, Type::i32);
    open(wasm_if);
    push(runtime);
    push(value);
    if (ir_.at(value).type == Type::i32) {
      apply(Op::widen_unsigned, Type::i32);
      code.byte(wasm_i64).signed_number(int64_t{JS_TAG_OBJECT} << 32);
      apply(Op::bit_or, Type::i64);
    }
    const auto address = reinterpret_cast<intptr_t>(JS_GetEngine()->free_value);
    call({address, Type::none, {Type::i32, Type::i64}});
    close();
  }

  void call(Import callee) {
    const auto known = std::ranges::find(imported, callee.address, &Import::address);
    code.byte(wasm_call).number(static_cast<uint64_t>(known - imported.begin()));
    if (known == imported.end()) imported.push_back(std::move(callee));
  }

  void apply(Op op, Type type) { code.raw(codes_of(op)[static_cast<size_t>(type) - 1]); }
  void i32(int64_t value) { code.byte(wasm_i32).signed_number(static_cast<int32_t>(value)); }
  void load(Width width, uint64_t offset) {
    code.byte(load_codes[static_cast<size_t>(width)]).number(0).number(offset);
    if (width == Width::f32) code.raw(promote);
  }
  void store(Width width, uint64_t offset) {
    code.byte(store_codes[static_cast<size_t>(width)]).number(0).number(offset);
  }
  size_t open(Wasm kind, Type result = Type::none) {
    code.byte(kind).byte(type_codes[static_cast<size_t>(result)]);
    return ++level_;
  }
  void close() {
    code.byte(wasm_end);
    --level_;
  }
  void branch(Wasm kind, size_t level) { code.byte(kind).number(level_ - level); }
  [[nodiscard]] uint32_t local_of(size_t node) const {
    return first_locals_[static_cast<size_t>(ir_.at(node).type)] + schedule_.locals[node];
  }

  const Ir& ir_;
  const Schedule& schedule_;
  std::array<uint32_t, 4> first_locals_{};
  /// How many blocks are open, and how many were at each label and exit.
  size_t level_ = 0;
  std::vector<size_t> levels_;
  std::vector<size_t> exit_levels_;
};

}  // namespace

std::vector<uint8_t> write_module(const Ir& ir, const Schedule& schedule) {
  constexpr uint8_t a_function = 0;
  constexpr std::string_view any_memory = "\x02\x00\x00"sv;
  const Body body(ir, schedule);
  // Each import has a type of its own number, and the function has the next of both.
  const size_t own = body.imported.size();
  Bytes type_list;
  Bytes import_list;
  type_list.number(own + 1);
  import_list.number(own + 1).name("core").name("memory").raw(any_memory);
  for (size_t i = 0; i < own; ++i) {
    const Import& import = body.imported[i];
    write_type(type_list, import.result, import.parameters);
    import_list.name("core").name(std::to_string(import.address)).byte(a_function).number(i);
  }
  write_type(type_list, Type::i64, {Type::i32, Type::i32, Type::i32});

  Bytes module;
  module.raw("\0asm\1\0\0\0"sv);
  module.byte(types).sized(type_list);
  module.byte(imports).sized(import_list);
  module.byte(functions).sized(Bytes().number(1).number(own));
  module.byte(exports).sized(Bytes().number(1).name("run").byte(a_function).number(own));
  module.byte(bodies).sized(Bytes().number(1).sized(body.code));
  return std::move(module.data);
}

}  // namespace gg::compiler

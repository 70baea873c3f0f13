#include "compiler/ir/ir.hpp"

#include <algorithm>
#include <bit>

#include "compiler/obstacle.hpp"

namespace gg::compiler {
namespace {

constexpr size_t bucket_count = 2048;
/// It bounds the pause to compile one function.
constexpr size_t max_instructions = 9000;

Instruction make(Op op, Type type, std::initializer_list<Node> operands, int64_t immediate = 0) {
  Instruction instruction{.op = op,
                          .type = type,
                          .count = static_cast<uint8_t>(operands.size()),
                          .immediate = immediate};
  std::ranges::copy(operands, instruction.nodes.begin());
  return instruction;
}

Type result_type(Op op, Type operand) {
  if (op >= Op::eq && op <= Op::is_zero) return Type::i32;
  switch (op) {
    case Op::low:
    case Op::truncate:
    case Op::bits32: return Type::i32;
    case Op::widen:
    case Op::widen_unsigned:
    case Op::truncate_wide:
    case Op::bits: return Type::i64;
    case Op::to_float:
    case Op::unsigned_to_float:
    case Op::from_bits: return Type::f64;
    default: return operand;
  }
}

size_t bucket_of(const Instruction& instruction) {
  auto hash = static_cast<uint64_t>(instruction.immediate) + instruction.epoch;
  hash = (hash * 31) + static_cast<uint64_t>(instruction.op);
  for (const Node operand : instruction.operands()) hash = (hash * 8191) + operand;
  return ((hash * 0x9e3779b97f4a7c15) >> 40) % bucket_count;
}

/// For integers, which are held with their sign extended.
std::optional<int64_t> evaluate(Op op, int64_t a, int64_t b) {
  const auto bits = static_cast<uint64_t>(a);
  switch (op) {
    case Op::add: return static_cast<int64_t>(bits + static_cast<uint64_t>(b));
    case Op::sub: return static_cast<int64_t>(bits - static_cast<uint64_t>(b));
    case Op::bit_and: return a & b;
    case Op::bit_or: return a | b;
    case Op::eq: return a == b;
    case Op::ne: return a != b;
    case Op::lt: return a < b;
    case Op::le: return a <= b;
    case Op::below: return bits < static_cast<uint64_t>(b);
    case Op::is_zero: return a == 0;
    case Op::low:
    case Op::widen: return a;
    case Op::widen_unsigned: return static_cast<uint32_t>(a);
    case Op::to_float: return std::bit_cast<int64_t>(static_cast<double>(a));
    default: return std::nullopt;
  }
}

}  // namespace

Ir::Ir() : list_(1), places_(1), buckets_(bucket_count), parents_{0}, has_run_{true} {}

Node Ir::append(const Instruction& instruction) {
  if (list_.size() >= max_instructions) throw GiveUp{Obstacle::too_large};
  const bool is_everywhere = instruction.op <= Op::parameter;
  list_.push_back(instruction);
  places_.push_back({.scope = is_everywhere ? Scope{0} : scope_, .earlier = 0});
  return static_cast<Node>(list_.size() - 1);
}

Node Ir::share(const Instruction& instruction) {
  Node& latest = buckets_[bucket_of(instruction)];
  for (Node node = latest; node != 0; node = places_[node].earlier) {
    Instruction same = list_[node];
    // A guard that has passed passes again, whichever its exit.
    if (same.op == Op::guard) same.immediate = instruction.immediate;
    if (same == instruction && has_run_[places_[node].scope]) return node;
  }
  const Node node = append(instruction);
  places_[node].earlier = latest;
  return latest = node;
}

Node Ir::i32(int64_t value) {
  return share(make(Op::constant, Type::i32, {}, static_cast<int32_t>(value)));
}

Node Ir::i64(int64_t value) { return share(make(Op::constant, Type::i64, {}, value)); }

Node Ir::f64(double value) {
  return share(make(Op::constant, Type::f64, {}, std::bit_cast<int64_t>(value)));
}

Node Ir::parameter(int number) { return share(make(Op::parameter, Type::i32, {}, number)); }

std::optional<int64_t> Ir::constant(Node node) const {
  if (node == 0 || list_[node].op != Op::constant) return std::nullopt;
  return list_[node].immediate;
}

Node Ir::fold(Op op, Node a, Node b) {
  const Instruction first = list_[a];
  const std::optional<int64_t> right = constant(b);
  if (first.type == Type::f64) {
    const bool undoes = op == Op::truncate && first.op == Op::to_float;
    return undoes ? first.nodes[0] : 0;
  }
  if (right == 0 && (op == Op::add || op == Op::sub || op == Op::bit_or)) return a;
  if (first.op != Op::constant || (b != 0 && !right)) return 0;
  const std::optional<int64_t> result =
      op == Op::sar ? first.immediate >> (*right & (first.type == Type::i32 ? 31 : 63))
                    : evaluate(op, first.immediate, right.value_or(0));
  if (!result) return 0;
  const Type type = result_type(op, first.type);
  return type == Type::i32 ? i32(*result) : share(make(Op::constant, type, {}, *result));
}

Node Ir::operator()(Op op, Node a, Node b) {
  if (const Node folded = fold(op, a, b)) return folded;
  const Type type = result_type(op, list_[a].type);
  return share(b == 0 ? make(op, type, {a}) : make(op, type, {a, b}));
}

Node Ir::choose(Node condition, Node yes, Node no) {
  if (const auto known = constant(condition)) return *known != 0 ? yes : no;
  if (yes == no) return yes;
  if (list_[yes].type == Type::i32 && constant(yes) == 1 && constant(no) == 0) return condition;
  return share(make(Op::choose, list_[yes].type, {condition, yes, no}));
}

Node Ir::load(Width width, Node base, uint32_t offset, Epoch epoch) {
  const Type type = width >= Width::f32 ? Type::f64 : width == Width::i64 ? Type::i64 : Type::i32;
  Instruction instruction = make(Op::load, type, {base}, offset);
  instruction.width = width;
  instruction.epoch = epoch;
  return share(instruction);
}

Node Ir::ask(Type type, uintptr_t function, std::initializer_list<Node> arguments, Epoch epoch) {
  Instruction instruction = make(Op::ask, type, arguments, static_cast<int64_t>(function));
  instruction.epoch = epoch;
  return share(instruction);
}

Node Ir::variable(Type type) { return append(make(Op::variable, type, {})); }

Node Ir::read(Node variable) { return append(make(Op::read, list_[variable].type, {variable})); }

void Ir::assign(Node variable, Node value) {
  append(make(Op::assign, Type::none, {variable, value}));
}

void Ir::store(Width width, Node base, uint32_t offset, Node value) {
  Instruction instruction = make(Op::store, Type::none, {base, value}, offset);
  instruction.width = width;
  append(instruction);
}

Node Ir::call(Type type, uintptr_t function, std::initializer_list<Node> arguments) {
  return append(make(Op::call, type, arguments, static_cast<int64_t>(function)));
}

void Ir::retain(Node value) { append(make(Op::retain, Type::none, {value})); }

void Ir::release(Node value, Node runtime) {
  append(make(Op::release, Type::none, {value, runtime}));
}

Label Ir::label() {
  label_uses_.push_back(0);
  return static_cast<Label>(label_uses_.size() - 1);
}

void Ir::place(Label label) {
  const auto number = static_cast<uint16_t>(label);
  if (list_.back().op == Op::jump && list_.back().immediate == number) {
    list_.pop_back();
    places_.pop_back();
    if (--label_uses_[number] == 0) return;
  }
  append(make(Op::label, Type::none, {}, number));
}

void Ir::jump(Label label) {
  ++label_uses_[static_cast<size_t>(label)];
  append(make(Op::jump, Type::none, {}, static_cast<int64_t>(label)));
}

void Ir::jump_if(Node condition, Label label) {
  ++label_uses_[static_cast<size_t>(label)];
  append(make(Op::jump_if, Type::none, {condition}, static_cast<int64_t>(label)));
}

void Ir::guard(Node condition, size_t exit) {
  if (constant(condition).value_or(0) != 0) return;
  const size_t before = list_.size();
  const Node node = share(make(Op::guard, Type::none, {condition}));
  if (node >= before) list_[node].immediate = static_cast<int64_t>(exit);
}

void Ir::leave(size_t exit) { append(make(Op::leave, Type::none, {}, static_cast<int64_t>(exit))); }

void Ir::give(Node value) { append(make(Op::give, Type::none, {value})); }

void Ir::enter(Scope parent) {
  const Scope shared = common(scope_, parent);
  for (Scope left = scope_; left != shared; left = parents_[left]) has_run_[left] = false;
  for (Scope came = parent; came != shared; came = parents_[came]) has_run_[came] = true;
  if (parents_.size() >= max_instructions) throw GiveUp{Obstacle::too_large};
  scope_ = static_cast<Scope>(parents_.size());
  parents_.push_back(parent);
  has_run_.push_back(true);
}

Scope Ir::common(Scope a, Scope b) const {
  // A parent has a lower number than its children.
  while (a != b) {
    Scope& later = a > b ? a : b;
    later = parents_[later];
  }
  return a;
}

}  // namespace gg::compiler

#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace gg::compiler {

/// An instruction, and the value that it gives. 0 is none.
using Node = uint16_t;
/// A stretch of instructions with one way in. Those of its ancestors have always run before it.
using Scope = uint16_t;
/// Memory may have changed between two epochs. 0 is for what never does.
using Epoch = uint16_t;
enum class Label : uint16_t {};

enum class Type : uint8_t { none, i32, i64, f64 };
/// What a load or a store moves.
enum class Width : uint8_t { i8, u8, i16, u16, i32, i64, f32, f64 };

/// `a`, `b` and `c` are the operands, and `k` the immediate.
enum class Op : uint8_t {
  // These have no effect, so they may be shared, moved or dropped.
  constant,   ///< The bits `k`.
  parameter,  ///< Number `k`.
  read,       ///< What the variable `a` holds now.
  load,       ///< From `a + k`.
  choose,     ///< `a ? b : c`. What only one side uses is computed only for that side.
  ask,        ///< Calls the function at `k`, which only reads.
  // As in WebAssembly, for the type of `a`. Integers are signed unless the name says otherwise.
  add,
  sub,
  mul,
  div,
  rem,
  bit_and,
  bit_or,
  bit_xor,
  shl,
  sar,
  shr,
  min,
  max,
  eq,
  ne,
  lt,
  le,
  below,  ///< Unsigned.
  is_zero,
  neg,
  abs,
  floor,
  ceil,
  trunc,
  sqrt,
  round32,  ///< To the nearest float.
  low,      ///< The low half of an i64.
  widen,
  widen_unsigned,
  to_float,
  unsigned_to_float,
  truncate,       ///< To an i32, saturating.
  truncate_wide,  ///< To an i64, saturating.
  bits,
  bits32,  ///< Of the nearest float.
  from_bits,

  // These stay where they are.
  variable,  ///< Carries a value across a label.
  assign,    ///< The variable `a` takes `b`.
  store,     ///< `b` to `a + k`.
  call,      ///< The function at `k`.
  retain,    ///< Adds a reference to `a`: an object, or any boxed value.
  release,   ///< Takes one from `a`, and frees it in the runtime `b` if that was the last.
  label,     ///< Number `k`. One that is jumped back to heads a loop, and has no other way in.
  jump,      ///< To the label `k`.
  jump_if,   ///< The same, if `a`.
  guard,     ///< Takes the exit `k` unless `a`.
  leave,     ///< Takes the exit `k`.
  give,      ///< Returns `a`.
};

struct Instruction {
  Op op = Op::constant;
  Type type = Type::none;
  Width width = Width::i32;
  uint8_t count = 0;
  std::array<Node, 5> nodes{};
  Epoch epoch = 0;
  int64_t immediate = 0;

  bool operator==(const Instruction&) const = default;
  [[nodiscard]] bool is_pure() const { return op < Op::variable; }
  [[nodiscard]] std::span<const Node> operands() const { return std::span(nodes).first(count); }
};

/// A way out to the interpreter: the words to save, and the address of the JSExit that reads them.
struct Exit {
  std::vector<Node> saved;
  const void* recipe = nullptr;
};

/// A function in SSA form, as a list. Adding to it folds constants, and gives back an earlier
/// instruction where that computes the same.
class Ir {
 public:
  Ir();

  [[nodiscard]] Node i32(int64_t value);
  [[nodiscard]] Node i64(int64_t value);
  [[nodiscard]] Node f64(double value);
  [[nodiscard]] Node parameter(int number);
  /// Any of the operations that WebAssembly has.
  [[nodiscard]] Node operator()(Op op, Node a, Node b = 0);
  [[nodiscard]] Node choose(Node condition, Node yes, Node no);
  /// Of two conditions, which are each 0 or 1.
  [[nodiscard]] Node both(Node a, Node b) { return choose(a, b, i32(0)); }
  [[nodiscard]] Node either(Node a, Node b) { return choose(a, i32(1), b); }
  [[nodiscard]] Node load(Width width, Node base, uint32_t offset, Epoch epoch);
  [[nodiscard]] Node ask(Type type, uintptr_t function, std::initializer_list<Node> arguments,
                         Epoch epoch);

  [[nodiscard]] Node variable(Type type);
  [[nodiscard]] Node read(Node variable);
  void assign(Node variable, Node value);
  void store(Width width, Node base, uint32_t offset, Node value);
  Node call(Type type, uintptr_t function, std::initializer_list<Node> arguments);
  void retain(Node value);
  void release(Node value, Node runtime);

  [[nodiscard]] Label label();
  void place(Label label);
  void jump(Label label);
  void jump_if(Node condition, Label label);
  void guard(Node condition, size_t exit);
  void leave(size_t exit);
  void give(Node value);

  /// Starts a scope that is reached only after `parent`.
  void enter(Scope parent);
  [[nodiscard]] Scope scope() const { return scope_; }
  /// The nearest scope that is before both.
  [[nodiscard]] Scope common(Scope a, Scope b) const;

  [[nodiscard]] const Instruction& at(size_t node) const { return list_[node]; }
  [[nodiscard]] size_t size() const { return list_.size(); }
  [[nodiscard]] size_t label_count() const { return label_uses_.size(); }
  [[nodiscard]] std::optional<int64_t> constant(Node node) const;

  std::vector<Exit> exits;

 private:
  struct Place {
    Scope scope;
    /// The instruction before it in its bucket.
    Node earlier;
  };

  Node append(const Instruction& instruction);
  Node share(const Instruction& instruction);
  [[nodiscard]] Node fold(Op op, Node a, Node b);

  std::vector<Instruction> list_;
  std::vector<Place> places_;
  std::vector<Node> buckets_;
  std::vector<uint16_t> label_uses_;
  /// For each scope, its parent, and whether it is the current one or before it.
  std::vector<Scope> parents_;
  std::vector<bool> has_run_;
  Scope scope_ = 0;
};

/// One line for each instruction, with constants in place.
[[nodiscard]] std::string to_text(const Ir& ir);

}  // namespace gg::compiler

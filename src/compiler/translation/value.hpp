#pragma once

#include "compiler/bytecode/site.hpp"
#include "compiler/ir/ir.hpp"

namespace gg::compiler {

/// How compiled code holds a value.
enum class Form : uint8_t {
  /// A JSValue, in an i64.
  boxed,
  integer,
  boolean,
  /// An f64. The interpreter would have an integer if it is whole and its `flag` is 1.
  number,
  /// Its address.
  object,
  /// The index of a `for…of` over the array in the slot before, whose iterator was never made.
  cursor,
  /// An object that has not been made. Its node is the id of an `Unmade`.
  unmade,
};

/// What a slot of a frame holds, at some point of the code.
struct Value {
  Form form = Form::boxed;
  /// Something keeps it alive for as long as the code runs.
  bool lasting = false;
  Kinds kinds = 0;
  Node node = 0;
  Node flag = 0;
  /// The same for all forms of one value, and 0 if it has no count of references.
  Node owner = 0;

  bool operator==(const Value&) const = default;
  [[nodiscard]] bool is_numeric() const { return form == Form::integer || form == Form::number; }
  [[nodiscard]] bool is(Kinds allowed) const { return within(kinds, allowed); }
  [[nodiscard]] bool may_be(Kinds some) const { return (kinds & some) != 0; }
  /// Whether somebody has to hold a reference for it to stay alive.
  [[nodiscard]] bool is_mortal() const { return owner != 0 && !lasting; }
};

[[nodiscard]] Value integer(Node node);
[[nodiscard]] Value boolean(Node node);
[[nodiscard]] Value object(Node address);
[[nodiscard]] Value boxed(Node node, Kinds kinds = kind::value);
[[nodiscard]] Value lasting(Value value);

/// Converts between forms. None of it has an effect.
class Values {
 public:
  explicit Values(Ir& ir) : ir_(ir) {}

  [[nodiscard]] Value undefined() { return boxed(constant(JS_TAG_UNDEFINED), kind::undefined); }
  [[nodiscard]] Value null() { return boxed(constant(JS_TAG_NULL), kind::null); }
  [[nodiscard]] Value unset() { return boxed(constant(JS_TAG_UNINITIALIZED), kind::unset); }
  /// `handler` is an offset in the bytecode, or 0 for a `for…of`.
  [[nodiscard]] Value marker(int32_t handler);
  [[nodiscard]] Value text(Node address);
  [[nodiscard]] Value number(Node node, Node flag);
  [[nodiscard]] Value real(Node node) { return number(node, ir_.i32(0)); }
  /// An integer whenever it can be, as the results of `Math` are.
  [[nodiscard]] Value normal(Node node) { return number(node, ir_.i32(1)); }

  /// A JSValue with no payload.
  [[nodiscard]] Node constant(int tag) { return ir_.i64(int64_t{tag} << 32); }
  [[nodiscard]] Node box(const Value& value);
  /// A boxed value that is known to be of `kinds`, in the form that suits them.
  [[nodiscard]] Value unbox(const Value& value, Kinds kinds);
  /// Whether `unbox` has a form for these.
  [[nodiscard]] static bool can_unbox(Kinds kinds);
  /// Whether a value is of `kinds`, for which `can_unbox` holds.
  [[nodiscard]] Node has_kinds(const Value& value, Kinds kinds);
  [[nodiscard]] Node is_counted(Node boxed_value);

  /// These take a numeric value.
  [[nodiscard]] Node as_double(const Value& value);
  [[nodiscard]] Node is_integer(const Value& value);
  /// JavaScript's ToInt32.
  [[nodiscard]] Node as_int32(const Value& value);

 private:
  [[nodiscard]] Node tag_of(Node boxed_value);
  [[nodiscard]] Node with_tag(int tag, Node payload);

  Ir& ir_;
};

}  // namespace gg::compiler

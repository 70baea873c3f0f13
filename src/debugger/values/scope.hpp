#pragma once

#include "debugger/time/tracer.hpp"

namespace gg::debugger {

/// A call on the stack.
struct Level {
  JSActivation* call = nullptr;
  const Function* function = nullptr;
  uint32_t pc = 0;
  /// The one being passed, if that is the moment.
  const Mark* mark = nullptr;

  [[nodiscard]] Position position(JSContext* context) const;
};

/// The first `most`, from the innermost. What `eval` compiled is left out.
[[nodiscard]] std::vector<Level> stack_at(const Tracer& here, size_t most);

struct Variable {
  /// As the bundle has it.
  std::string_view name;
  /// Null if there is no such variable.
  JSValue* slot = nullptr;
};

/// The variables that can be named at a level or, with none, at the top of a script.
class Scope {
 public:
  Scope(Timeline& timeline, Side side, std::optional<Level> level);

  /// From the innermost, without the compiler's own.
  [[nodiscard]] std::vector<Variable> locals() const;
  /// Those of the functions around it that it uses, but for the script's top level.
  [[nodiscard]] std::vector<Variable> captured() const;
  /// Null if there is none of that name.
  [[nodiscard]] JSValue* top(std::string_view name) const;
  /// The innermost local or captured variable that has one of these names.
  [[nodiscard]] Variable inner(std::span<const std::string> names) const;
  /// Borrowed.
  [[nodiscard]] JSValue self() const;

 private:
  /// Calls `visit` with each local that is in scope, until it returns true.
  template <class Visit>
  bool find_local(Visit visit) const;

  const Function* top_;
  JSValue module_;
  std::optional<Level> level_;
};

/// `Expression` of runtime/host/contract/debugging.ts.
struct Expression {
  struct Name {
    std::string name;
    std::vector<std::string> locals;
    std::string top;

    /// None for a global.
    [[nodiscard]] Variable variable_in(const Scope& scope) const;
  };

  std::string code;
  std::vector<Name> names;
};

/// An expression, as a function of copies of the variables that it names. It is compiled when it is
/// first evaluated, and is good for that one place in the code until an image is loaded.
class Evaluator {
 public:
  explicit Evaluator(const Expression& expression) : expression_(&expression) {}

  /// For work that is done `aside`.
  [[nodiscard]] Value evaluate(Room& room, const Scope& scope);

 private:
  const Expression* expression_;
  /// Neither is ever freed: the image that is next loaded has no trace of them.
  JSValue function_ = JS_UNDEFINED;
  JSValue read_private_ = JS_UNDEFINED;
};

/// The symbols of an object's own private fields of that name, borrowed. Each of its classes may
/// have one, and a parent's comes first.
[[nodiscard]] std::vector<JSValue> private_keys(JSContext* context, JSValueConst object,
                                                std::string_view name);

}  // namespace gg::debugger

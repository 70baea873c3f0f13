#pragma once

#include "compiler/translation/job.hpp"
#include "compiler/translation/state.hpp"

namespace gg::compiler {

/// The function being compiled, or a call that is inlined in it.
struct Frame {
  /// Slots, from `base`.
  enum : uint8_t { callee, self, new_target, first_local };

  const Function* function;
  size_t base;
  JSLink link;
  /// The instruction that it is at.
  size_t at = 0;
  /// The locals that stay in the interpreter's frame. Their slots are unused.
  Locals in_memory;
  /// Its `State::run_start`, while it is calling.
  Node run_start = 0;
  /// It is making a tail call.
  bool returning = false;
};

/// What a call to the engine may do, besides charging and throwing.
enum class Effect : uint8_t {
  /// It runs no script, and changes nothing that compiled code reads.
  inert,
  any,
};

/// Runs bytecode on symbols in place of values, and writes what must be left for later as IR.
///
/// An instruction makes all its guards first, and only then changes the state.
class Machine {
 public:
  Machine(const Job& to_do, Translation& out);

  [[nodiscard]] Frame& frame() { return frames.back(); }
  [[nodiscard]] const Bytecode& bytecode() { return frame().function->code[frame().at]; }
  [[nodiscard]] const Site& site() { return frame().function->sites[frame().at]; }
  /// Whether the result has only ever been an integer.
  [[nodiscard]] bool gives_integers() {
    return !frame().returning && frame().function->sites[frame().at + 1].top == kind::integer;
  }

  [[nodiscard]] Value& slot(size_t index) { return state.slots[frame().base + index]; }
  [[nodiscard]] Value& top(size_t depth = 0) {
    return state.slots.rbegin()[static_cast<int>(depth)];
  }
  [[nodiscard]] size_t stack_count();
  void push(Value value) { state.slots.push_back(value); }
  Value pop();
  void drop(size_t count) { state.slots.resize(state.slots.size() - count); }
  /// Puts a result in the place of its operands.
  void replace(size_t count, Value result);

  [[nodiscard]] Node load(Memory memory, Width width, Node base, uint32_t offset);
  /// Of what the engine has just written.
  [[nodiscard]] Node load_anew(Width width, Node base, uint32_t offset);
  [[nodiscard]] Node load_address(Memory memory, Node base, uint32_t offset) {
    return load(memory, Width::i32, base, offset);
  }
  [[nodiscard]] Node class_of(Node object);
  /// The JSFunctionBytecode of a script function.
  [[nodiscard]] Node code_of(const Value& function);
  /// The prototype of a built-in class.
  [[nodiscard]] Value prototype_of_class(uint32_t class_id);
  void store(Memory memory, Width width, Node base, uint32_t offset, Node value);
  /// Says that a part of memory may have changed.
  void clobber(Memory memory);
  void clobber_all();
  [[nodiscard]] Epoch epoch(Memory memory) const {
    return state.epochs[static_cast<size_t>(memory)];
  }
  [[nodiscard]] Epoch new_epoch() { return ++last_epoch_; }

  // exits.cpp
  /// Makes sure that there is an exit, before an instruction has changed anything.
  void checkpoint();
  void guard(Node condition);
  /// A value in the form for `seen`, behind a guard, if there is one.
  [[nodiscard]] Value narrow(const Value& value, Kinds seen);
  /// For code that has never been seen to run.
  void leave_unexpectedly();
  /// Hands over to the interpreter at the present instruction.
  void leave();
  /// Ends an instruction that called the engine. It leaves if that threw, or spent the budget.
  void go_on(Node outcome);
  /// Leaves if the budget could run out before the code next looks.
  void guard_budget();

  // references.cpp
  /// Books a reference that the code has been given.
  Value hold(Value value);
  /// A reference for the heap or the engine to keep. The value must have left its slot, and be
  /// made.
  [[nodiscard]] Node hand_over(const Value& value);
  void retain(const Value& value);
  void release(const Value& value);
  /// Holds every value that is only borrowed.
  void secure();
  /// Releases what nothing points at.
  void sweep();
  /// Pops a value into a place that holds a reference. Its guards are its own.
  void overwrite(Memory memory, Node base, uint32_t offset, bool may_be_counted);
  [[nodiscard]] Value unmade(Unmade contents);
  /// Makes an object exist, if it is unmade. Every slot that had it then has its address.
  void make(Value value);
  void make_top(size_t count);
  /// Before calling the engine: makes the top operands, and the functions of the frames.
  void make_visible(size_t operands);

  // engine_calls.cpp
  void charge(int operations);
  /// Charges the straight run that ends at an offset.
  void end_run(uint32_t pc);
  [[nodiscard]] Node budget_left();
  /// The address of room for values, for one call.
  [[nodiscard]] Node operand_space(size_t count);
  /// Calls a function that needs the frames and the budget in memory. `go_on` must follow.
  template <class Result, class... Parameters>
  Node call_engine(Effect effect, Result (*function)(Parameters...),
                   std::initializer_list<Node> arguments) {
    return call_engine(effect, reinterpret_cast<uintptr_t>(function), arguments);
  }
  /// Has the interpreter run the present instruction. It leaves the lowest `kept` operands alone.
  void interpret(Effect effect, size_t pops, size_t pushes, size_t kept = 0);
  void interpret(Effect effect = Effect::any);
  /// The same for an instruction on a local that is not in memory.
  void interpret_on_local(Effect effect);

  const Job& job;
  Ir& ir;
  Values values;
  const JSEngine& engine;
  State state;
  std::vector<Frame> frames;
  /// The JSContext, the JSRuntime, the JSCall and the JSStackFrame of the outermost frame.
  Node context;
  Node runtime;
  Node call;
  Node stack_frame;
  Translation& translation;

 private:
  [[nodiscard]] size_t add_exit(uint32_t pc, Node outcome, bool planned);
  Node call_engine(Effect effect, uintptr_t function, std::initializer_list<Node> arguments);
  /// Writes the budget, and each frame with its place.
  void publish(uint32_t pc);
  /// Adds the levels of the inlined frames to the runtime's, or takes them off.
  void count_levels(bool add);
  Node step(Effect effect, Node operands, uint32_t plan);

  Epoch last_epoch_ = 0;
  Node last_unmade_ = 0;
  /// The most that the code could charge between two looks at the budget.
  int most_charged_ = 0;
};

template <class Function>
[[nodiscard]] uintptr_t address_of(Function* function) {
  return reinterpret_cast<uintptr_t>(function);
}

inline constexpr uint32_t value_size = 8;

}  // namespace gg::compiler

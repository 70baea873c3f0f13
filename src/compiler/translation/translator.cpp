#include "compiler/translation/translator.hpp"

#include <utility>

#include "compiler/translation/instructions.hpp"

namespace gg::compiler {
namespace {

/// Guesses only widen, so this is reached only by a long chain of variables that feed each other.
constexpr int max_guesses = 8;

void push_frame_head(Machine& machine) {
  const auto passed = [&](uint32_t offset) {
    return lasting(boxed(machine.load(Memory::fixed, Width::i64, machine.call, offset)));
  };
  const JSEngine& engine = machine.engine;
  machine.push(lasting(
      object(machine.load_address(Memory::fixed, machine.stack_frame, engine.frame.function))));
  machine.push(passed(engine.call.self));
  machine.push(passed(engine.call.new_target));
}

/// The caller keeps the arguments alive, and the frame is still blank.
void enter_function(Machine& machine) {
  Ir& ir = machine.ir;
  const Source& source = machine.job.function.source;
  const Node count = machine.load_address(Memory::fixed, machine.call, machine.engine.call.count);
  const Node arguments =
      machine.load_address(Memory::fixed, machine.call, machine.engine.call.arguments);
  const Value undefined = machine.values.undefined();
  const Locals& captured = machine.frame().in_memory = machine.job.function.captured;
  for (uint32_t i = 0; i < source.local_count(); ++i) {
    Value value = undefined;
    if (std::cmp_less(i, source.argument_count)) {
      const Node given = machine.load(Memory::fixed, Width::i64, arguments, i * value_size);
      value = lasting(boxed(ir.choose(ir(Op::lt, ir.i32(i), count), given, undefined.node)));
    }
    if (captured[i]) {
      ir.store(Width::i64, address_of_local(machine, i), 0, machine.hand_over(value));
    }
    machine.push(captured[i] ? undefined : value);
  }
  charge_frame(machine, source);
}

/// Takes over from the interpreter the locals that the loop uses, and the stack.
void enter_loop(Machine& machine, size_t first, size_t last) {
  const Function& function = machine.job.function;
  Locals used;
  for (size_t i = first; i <= last; ++i) {
    const Bytecode& bytecode = function.code[i];
    if (bytecode.reads_local() || bytecode.writes_local()) {
      used.set(static_cast<size_t>(bytecode.operand));
    }
  }
  const Locals in_memory = machine.frame().in_memory = function.captured | ~used;
  const std::vector<Kinds>& seen = function.sites[first].frame;
  for (size_t i = 0; i < seen.size(); ++i) {
    if (i < function.source.local_count() && in_memory[i]) {
      machine.push(machine.values.undefined());
      continue;
    }
    // Which slots of the stack have markers follows from the bytecode, and is no guess.
    const Kinds kinds = seen[i] == kind::marker ? kind::marker : kind::variable;
    const Node value = machine.load_anew(Width::i64, address_of_local(machine, i), 0);
    machine.push(machine.hold(boxed(value, kinds)));
  }
}

}  // namespace

void Translator::attempt() {
  try {
    walk_all();
    is_done = !std::exchange(guesses_.widened, false);
    if (!is_done && ++wrong_guesses_ == max_guesses) throw GiveUp{Obstacle::too_large};
  } catch (const GiveUp&) {
    // It may fit without its callees.
    if (!std::exchange(job.inlines, false)) throw;
    guesses_ = {};
    wrong_guesses_ = 0;
  }
}

void Translator::walk_all() {
  const Function& function = job.function;
  const size_t first = job.loop.value_or(0);
  const size_t last = job.loop ? function.end_of_loop(first) : function.code.size() - 1;
  translation = {.functions = {&function}};
  Machine machine(job, translation);
  machine.frames.push_back({.function = &function, .base = 0, .link = JS_LINK_PLAIN});
  machine.state.run_start = machine.ir.i32(function.code[first].pc);
  push_frame_head(machine);
  if (job.loop) {
    enter_loop(machine, first, last);
  } else {
    enter_function(machine);
  }
  (void)walk(machine, guesses_, first, last);
}

}  // namespace gg::compiler

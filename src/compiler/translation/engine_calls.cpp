// Charges, and calls to those parts of the engine that look at the budget or at the stack.

#include <algorithm>
#include <utility>

#include "compiler/translation/machine.hpp"

namespace gg::compiler {
namespace {

/// A straight run costs one operation, and one more for each 2^4 bytes.
constexpr int run_shift = 4;
/// So many fit in a JS_StepPlan.
constexpr size_t max_operands = 255;

}  // namespace

void Machine::charge(int operations) {
  state.owed += operations;
  most_charged_ += operations;
  if (most_charged_ > JS_BUDGET_RESERVE / 2) throw GiveUp{Obstacle::too_large};
}

void Machine::end_run(uint32_t pc) {
  if (job.observed) {
    publish(pc);
    ir.call(Type::none, address_of(engine.observe_run), {context, state.run_start, ir.i32(pc)});
  }
  const Node length = ir(Op::sar, ir(Op::sub, ir.i32(pc), state.run_start), ir.i32(run_shift));
  if (const auto known = ir.constant(length)) {
    charge(1 + static_cast<int>(*known));
    return;
  }
  most_charged_ += static_cast<int>(frame().function->longest_run >> run_shift);
  charge(1);
  state.budget = ir(Op::sub, state.budget, ir(Op::widen_unsigned, length));
}

Node Machine::budget_left() { return ir(Op::sub, state.budget, ir.i64(state.owed)); }

Node Machine::operand_space(size_t count) {
  if (count > max_operands) throw GiveUp{Obstacle::too_large};
  const auto offset = static_cast<uint32_t>(frames.size() - 1) * engine.frame.size;
  translation.scratch_bytes =
      std::max(translation.scratch_bytes, offset + (static_cast<uint32_t>(count) * value_size));
  return ir(Op::add, ir.parameter(2), ir.i32(offset));
}

void Machine::publish(uint32_t pc) {
  (void)operand_space(0);
  ir.store(Width::i64, runtime, engine.runtime.budget, budget_left());
  Node record = stack_frame;
  for (size_t level = 0; level < frames.size(); ++level) {
    const Frame& each = frames[level];
    const Value& function = state.slots[each.base + Frame::callee];
    if (level > 0) {
      const Node outer = record;
      const auto offset = static_cast<uint32_t>(level - 1) * engine.frame.size;
      record = ir(Op::add, ir.parameter(2), ir.i32(offset));
      ir.store(Width::i32, record, engine.frame.previous, outer);
      ir.store(Width::i64, record, engine.frame.function, values.box(function));
      ir.store(Width::i32, record, engine.frame.mode, ir.i32(each.function->source.mode));
    }
    if (each.link == JS_LINK_WALK) continue;
    const Node bytes = load_address(Memory::fixed, code_of(function), engine.code.bytes);
    const uint32_t place = level + 1 == frames.size() ? pc : each.function->code[each.at].next;
    ir.store(Width::i32, record, engine.frame.pc, ir(Op::add, bytes, ir.i32(place)));
  }
  if (frames.size() > 1) ir.store(Width::i32, runtime, engine.runtime.frame, record);
}

void Machine::count_levels(bool add) {
  int plain = 0;
  int nested = 0;
  for (const Frame& each : std::span(frames).subspan(1)) {
    const bool is_apart = each.link == JS_LINK_PLAIN && job.program.plain_calls_are_apart;
    (is_apart ? plain : nested) += each.link == JS_LINK_WALK ? 2 : 1;
  }
  const std::array<std::pair<uint32_t, int>, 2> counters{
      {{engine.runtime.calls, plain}, {engine.runtime.depth, nested}}};
  for (const auto& [offset, levels] : counters) {
    if (levels == 0) continue;
    const Node before = load_anew(Width::i32, runtime, offset);
    ir.store(Width::i32, runtime, offset, ir(Op::add, before, ir.i32(add ? levels : -levels)));
  }
}

Node Machine::call_engine(Effect effect, uintptr_t function,
                          std::initializer_list<Node> arguments) {
  if (effect == Effect::any) secure();
  publish(bytecode().next);
  count_levels(true);
  const Node outcome = ir.call(Type::i64, function, arguments);
  count_levels(false);
  if (frames.size() > 1) ir.store(Width::i32, runtime, engine.runtime.frame, stack_frame);
  state.budget = load_anew(Width::i64, runtime, engine.runtime.budget);
  state.owed = 0;
  state.exit.reset();
  if (effect == Effect::any) clobber_all();
  return outcome;
}

Node Machine::step(Effect effect, Node operands, uint32_t plan) {
  return call_engine(effect, engine.step, {context, call, operands, ir.i32(plan)});
}

void Machine::interpret(Effect effect, size_t pops, size_t pushes, size_t kept) {
  make_visible(pops);
  // The interpreter frees its operands, whatever its effect.
  secure();
  const Node operands = operand_space(std::max(pops, pushes));
  for (size_t i = pops; i-- > 0;) {
    const Node operand = i < kept ? values.box(top(kept - 1 - i)) : hand_over(pop());
    ir.store(Width::i64, operands, static_cast<uint32_t>(i) * value_size, operand);
  }
  const Node outcome =
      step(effect, operands,
           JS_StepPlan(bytecode().next - bytecode().pc, static_cast<uint32_t>(pops),
                       static_cast<uint32_t>(pushes), static_cast<uint32_t>(kept)));
  for (size_t i = kept; i < pushes; ++i) {
    const Node result = load_anew(Width::i64, operands, static_cast<uint32_t>(i) * value_size);
    push(hold(boxed(result)));
  }
  go_on(outcome);
}

void Machine::interpret(Effect effect) { interpret(effect, bytecode().pops, bytecode().pushes); }

void Machine::interpret_on_local(Effect effect) {
  const auto index = static_cast<size_t>(bytecode().operand);
  const uint32_t pops = bytecode().pops;
  make_visible(pops);
  make(slot(Frame::first_local + index));
  secure();
  const Node operands = operand_space(2);
  if (pops == 1) ir.store(Width::i64, operands, value_size, hand_over(pop()));
  const Value local = std::exchange(slot(Frame::first_local + index), values.undefined());
  ir.store(Width::i64, operands, 0, hand_over(local));

  // For this one instruction, the frame's variables lie so that this one is the first operand.
  const auto variable = bytecode().operand - frame().function->source.argument_count;
  const Node record =
      frames.size() == 1 ? stack_frame : ir(Op::sub, operands, ir.i32(engine.frame.size));
  const Node variables = load_anew(Width::i32, record, engine.frame.variables);
  ir.store(Width::i32, record, engine.frame.variables,
           ir(Op::sub, operands, ir.i32(int64_t{variable} * value_size)));
  const Node outcome =
      step(effect, operands, JS_StepPlan(bytecode().next - bytecode().pc, pops + 1, 1, 1));
  ir.store(Width::i32, record, engine.frame.variables, variables);
  slot(Frame::first_local + index) = hold(boxed(load_anew(Width::i64, operands, 0)));
  go_on(outcome);
}

}  // namespace gg::compiler

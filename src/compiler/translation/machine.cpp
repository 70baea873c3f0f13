#include "compiler/translation/machine.hpp"

namespace gg::compiler {

Machine::Machine(const Job& to_do, Translation& out)
    : job(to_do),
      ir(out.ir),
      values(ir),
      engine(*JS_GetEngine()),
      context(ir.parameter(0)),
      runtime(load_address(Memory::fixed, context, engine.context.runtime)),
      call(ir.parameter(1)),
      // A generator's frame is not in its call.
      stack_frame(job.loop ? load_address(Memory::fixed, runtime, engine.runtime.frame) : call),
      translation(out) {
  clobber_all();
  state.budget = load_anew(Width::i64, runtime, engine.runtime.budget);
}

size_t Machine::stack_count() {
  const size_t locals = frame().function->source.local_count();
  return state.slots.size() - frame().base - Frame::first_local - locals;
}

Value Machine::pop() {
  const Value value = top();
  drop(1);
  return value;
}

void Machine::replace(size_t count, Value result) {
  drop(count);
  push(result);
}

Node Machine::load(Memory memory, Width width, Node base, uint32_t offset) {
  return ir.load(width, base, offset, epoch(memory));
}

Node Machine::load_anew(Width width, Node base, uint32_t offset) {
  return ir.load(width, base, offset, new_epoch());
}

Node Machine::class_of(Node object) {
  return load(Memory::fixed, Width::u16, object, engine.object.class_id);
}

Node Machine::code_of(const Value& function) {
  if (function.form == Form::unmade) return state.contents_of(function).fields[0].node;
  return load_address(Memory::fixed, function.node, engine.object.code);
}

Value Machine::prototype_of_class(uint32_t class_id) {
  const Node all = load_address(Memory::fixed, context, engine.context.prototypes);
  return lasting(object(load_address(Memory::fixed, all, class_id * value_size)));
}

void Machine::store(Memory memory, Width width, Node base, uint32_t offset, Node value) {
  ir.store(width, base, offset, value);
  clobber(memory);
}

void Machine::clobber(Memory memory) {
  state.epochs[static_cast<size_t>(memory)] = new_epoch();
  state.exit.reset();
}

void Machine::clobber_all() {
  state.epochs.fill(new_epoch());
  state.epochs[static_cast<size_t>(Memory::fixed)] = 0;
  state.exit.reset();
}

}  // namespace gg::compiler

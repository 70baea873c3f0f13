// Counts of references, and objects that are made only once something else can see them.

#include <algorithm>
#include <utility>

#include "compiler/translation/machine.hpp"

namespace gg::compiler {

Value Machine::hold(Value value) {
  if (value.owner != 0) state.held.push_back(value);
  return value;
}

Node Machine::hand_over(const Value& value) {
  if (value.owner != 0 && (state.points_at(value) || !state.let_go(value))) retain(value);
  return values.box(value);
}

void Machine::retain(const Value& value) {
  ir.retain(value.node);
  state.exit.reset();
}

void Machine::release(const Value& value) {
  ir.release(value.node, runtime);
  state.exit.reset();
}

void Machine::secure() {
  state.drop_lost_objects();
  state.each_value([&](const Value& value) {
    if (value.is_mortal() && !state.holds(value)) retain(hold(value));
  });
}

void Machine::sweep() {
  state.drop_lost_objects();
  std::vector<Value> garbage;
  for (const Value& value : std::exchange(state.held, {})) {
    (state.points_at(value) && !state.holds(value) ? state.held : garbage).push_back(value);
  }
  if (garbage.empty()) return;
  secure();
  for (const Value& value : garbage) release(value);
}

void Machine::overwrite(Memory memory, Node base, uint32_t offset, bool may_be_counted) {
  const Node old = load(memory, Width::i64, base, offset);
  if (!may_be_counted) guard(ir(Op::is_zero, values.is_counted(old)));
  make_top(1);
  store(memory, Width::i64, base, offset, hand_over(pop()));
  // It is released by the next sweep, so what was borrowed through it stays good until then.
  if (may_be_counted) hold(boxed(old));
}

Value Machine::unmade(Unmade contents) {
  charge(JS_OBJECT_COST);
  contents.id = ++last_unmade_;
  state.unmade.push_back(std::move(contents));
  return {.form = Form::unmade, .kinds = kind::object, .node = last_unmade_};
}

void Machine::make(Value value) {
  if (value.form != Form::unmade) return;
  const Unmade contents = std::move(state.contents_of(value));
  std::erase_if(state.unmade, [&](const Unmade& other) { return other.id == value.node; });
  const size_t count = contents.fields.size();
  const Node fields = operand_space(count);
  for (size_t i = 0; i < count; ++i) {
    ir.store(Width::i64, fields, static_cast<uint32_t>(i) * value_size,
             hand_over(contents.fields[i]));
  }
  Node address = 0;
  if (contents.kind == JS_UNMADE_OBJECT) {
    const Node plan =
        ir.i32(static_cast<int64_t>(address_of(job.program.plan_for(contents.names))));
    address = ir.call(Type::i32, address_of(engine.make_object),
                      {context, plan, contents.origin.node, fields});
  } else {
    const auto maker = contents.kind == JS_UNMADE_ARRAY ? engine.make_array : engine.make_closure;
    address = ir.call(Type::i32, address_of(maker),
                      {context, ir.i32(static_cast<int64_t>(count)), fields});
  }
  std::ranges::replace(state.slots, value, hold(object(address)));
  state.exit.reset();
}

void Machine::make_top(size_t count) {
  for (size_t depth = 0; depth < count; ++depth) make(top(depth));
}

void Machine::make_visible(size_t operands) {
  make_top(operands);
  for (const Frame& each : frames) make(state.slots[each.base + Frame::callee]);
}

}  // namespace gg::compiler

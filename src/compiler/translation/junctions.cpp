#include "compiler/translation/junctions.hpp"

#include <algorithm>

namespace gg::compiler {
namespace {

Type type_of(Form form) {
  return form == Form::boxed ? Type::i64 : form == Form::number ? Type::f64 : Type::i32;
}

bool is_mortal(const Mould& mould) { return (mould.kinds & kind::counted) != 0 && !mould.lasting; }

/// Whether all the paths have this object unmade, alike, and in the same slots.
bool stays_unmade(const Unmade& object, const std::vector<Edge>& edges) {
  const auto is_it = [&](const Value& value) {
    return value.form == Form::unmade && value.node == object.id;
  };
  return std::ranges::all_of(edges, [&](const Edge& edge) {
    return std::ranges::find(edge.state.unmade, object) != edge.state.unmade.end() &&
           std::ranges::equal(edge.state.slots, edges[0].state.slots, {}, is_it, is_it);
  });
}

bool has_garbage(const State& state) {
  return std::ranges::any_of(state.held, [&](const Value& value) {
    return !state.points_at(value) ||
           std::ranges::count(state.held, value.owner, &Value::owner) > 1;
  });
}

/// What is not in the slots.
State common_state(Machine& machine, const std::vector<Edge>& edges) {
  State shared = edges[0].state;
  std::erase_if(shared.unmade, [&](const Unmade& object) { return !stays_unmade(object, edges); });
  shared.held.clear();
  const Epoch fresh = machine.new_epoch();
  for (const auto& [state, label] : edges) {
    if (state.budget != shared.budget || state.owed != shared.owed) shared.budget = 0;
    if (state.run_start != shared.run_start) shared.run_start = 0;
    shared.scope = machine.ir.common(shared.scope, state.scope);
    for (size_t part = 0; part < shared.epochs.size(); ++part) {
      if (state.epochs[part] != shared.epochs[part]) shared.epochs[part] = fresh;
    }
  }
  return shared;
}

Junction junction_of(Machine& machine, const std::vector<Edge>& edges) {
  State shared = common_state(machine, edges);
  const auto on_any_path = [&](auto test) {
    return std::ranges::any_of(edges, test, &Edge::state);
  };
  // Then one path frees something on its way, and nothing may stay borrowed.
  const bool frees = on_any_path(has_garbage);

  Moulds moulds(shared.slots.size());
  std::vector<bool> held(shared.slots.size());
  for (size_t i = 0; i < shared.slots.size(); ++i) {
    Value& first = shared.slots[i];
    const bool is_made_here =
        first.form == Form::unmade &&
        std::ranges::find(shared.unmade, first.node, &Unmade::id) == shared.unmade.end();
    if (!is_made_here &&
        !on_any_path([&](const State& state) { return state.slots[i] != first; })) {
      continue;
    }
    Mould mould = Mould::of(first);
    for (const Edge& edge : edges) mould = mould.with(Mould::of(edge.state.slots[i]));
    moulds[i] = mould;
    held[i] = (frees && is_mortal(mould)) || on_any_path([&](const State& state) {
                return state.slots[i].form == Form::unmade || state.holds(state.slots[i]);
              });
    first = {};
  }
  shared.each_value([&](const Value& value) {
    if (value.owner == 0 || shared.holds(value)) return;
    if ((frees && value.is_mortal()) ||
        on_any_path([&](const State& state) { return state.holds(value); })) {
      shared.held.push_back(value);
    }
  });
  return {machine, std::move(shared), moulds, held};
}

void follow(Machine& machine, Edge& edge) {
  machine.ir.place(edge.label);
  machine.ir.enter(edge.state.scope);
  machine.state = std::move(edge.state);
}

Moulds& guess_for(Machine& machine, Guesses& guesses) {
  std::vector<size_t> places;
  for (const Frame& frame : machine.frames) places.push_back(frame.at);
  Moulds& moulds = guesses.loops[places];
  moulds.resize(machine.state.slots.size());
  return moulds;
}

/// Any value that the loop does not change is checked before it, once, and kept alive all through.
Junction loop_junction(Machine& machine, Moulds& moulds, const Locals& written) {
  State& state = machine.state;
  const Frame& frame = machine.frame();
  const size_t first_local = frame.base + Frame::first_local;
  const size_t locals = frame.function->source.local_count();
  const Locals& live = frame.function->live_at(frame.at);
  const std::vector<Kinds>& seen = machine.site().frame;
  machine.checkpoint();
  for (size_t i = 0; i < locals; ++i) {
    if (!live[i] || frame.in_memory[i]) continue;
    Value& local = state.slots[first_local + i];
    const Value narrowed = i < seen.size() ? machine.narrow(local, seen[i]) : local;
    if (!written[i]) continue;
    local = narrowed;
    if (!moulds[first_local + i]) moulds[first_local + i] = Mould::of(local);
  }
  // A closure cannot change, so it may stay unmade unless the loop is found to make it.
  for (size_t i = 0; i < state.slots.size(); ++i) {
    if (moulds[i] || state.contents_if(JS_UNMADE_CLOSURE, state.slots[i]) == nullptr) {
      machine.make(state.slots[i]);
    }
  }
  machine.sweep();
  machine.secure();
  machine.clobber_all();

  State shared = state;
  shared.scope = machine.ir.scope();
  shared.budget = shared.run_start = 0;
  std::vector<bool> held(moulds.size());
  for (size_t i = 0; i < moulds.size(); ++i) {
    const Mould entering = Mould::of(state.slots[i]);
    if (!moulds[i] && !(entering.form == Form::cursor && i >= frame.base)) continue;
    moulds[i] = moulds[i].value_or(entering).with(entering);
    held[i] = is_mortal(*moulds[i]);
    shared.slots[i] = {};
  }
  std::erase_if(shared.held, [&](const Value& value) { return !shared.points_at(value); });
  return {machine, std::move(shared), moulds, held};
}

}  // namespace

Mould Mould::of(const Value& value) {
  if (value.form == Form::unmade) return {Form::object, kind::object, false};
  return {value.form, value.kinds, !value.is_mortal()};
}

Mould Mould::with(const Mould& other) const {
  const auto both = static_cast<Kinds>(kinds | other.kinds);
  const bool are_numbers =
      form != Form::boxed && other.form != Form::boxed && within(both, kind::number);
  return {.form = form == other.form ? form
                  : are_numbers      ? Form::number
                                     : Form::boxed,
          .kinds = both,
          .lasting = lasting && other.lasting};
}

Junction::Junction(Machine& machine, State state, const Moulds& moulds,
                   const std::vector<bool>& held)
    : shared(std::move(state)) {
  Ir& ir = machine.ir;
  for (size_t slot = 0; slot < moulds.size(); ++slot) {
    if (!moulds[slot]) continue;
    const Mould& mould = *moulds[slot];
    const bool has_flag = mould.form == Form::number && mould.kinds != kind::real;
    carried_.push_back({.slot = slot,
                        .mould = mould,
                        .held = held[slot],
                        .variable = ir.variable(type_of(mould.form)),
                        .flag = has_flag ? ir.variable(Type::i32) : Node{0}});
  }
  if (shared.budget == 0) budget_ = ir.variable(Type::i64);
  if (shared.run_start == 0) run_start_ = ir.variable(Type::i32);
}

void Junction::flow_in(Machine& machine) const {
  Ir& ir = machine.ir;
  State& state = machine.state;
  for (const Carried& each : carried_) machine.make(state.slots[each.slot]);

  const auto bring = [&](const Value& value) {
    if (value.owner != 0 && !state.let_go(value)) machine.retain(value);
  };
  for (const Value& value : shared.held) bring(value);
  for (const Carried& each : carried_) {
    if (each.held) bring(state.slots[each.slot]);
  }
  for (const Value& value : state.held) machine.release(value);

  for (const Carried& each : carried_) {
    const Value& value = state.slots[each.slot];
    const Form form = each.mould.form;
    ir.assign(each.variable, form == Form::boxed    ? machine.values.box(value)
                             : form == Form::number ? machine.values.as_double(value)
                                                    : value.node);
    if (each.flag != 0) ir.assign(each.flag, value.form == Form::integer ? ir.i32(1) : value.flag);
  }
  if (budget_ != 0) ir.assign(budget_, machine.budget_left());
  if (run_start_ != 0) ir.assign(run_start_, state.run_start);
}

void Junction::take_over(Machine& machine) const {
  Ir& ir = machine.ir;
  State& state = machine.state = shared;
  ir.enter(shared.scope);
  for (const auto& [slot, mould, held, variable, flag] : carried_) {
    Value value{.form = mould.form, .kinds = mould.kinds, .node = ir.read(variable)};
    if (mould.form == Form::number) value.flag = flag != 0 ? ir.read(flag) : ir.i32(0);
    if (value.may_be(kind::counted)) {
      value.owner = value.node;
      value.lasting = mould.lasting;
    }
    state.slots[slot] = held ? machine.hold(value) : value;
  }
  if (budget_ != 0) {
    state.budget = ir.read(budget_);
    state.owed = 0;
  }
  if (run_start_ != 0) state.run_start = ir.read(run_start_);
}

Edge depart(Machine& machine) {
  Edge edge{.state = std::move(machine.state), .label = machine.ir.label()};
  edge.state.scope = machine.ir.scope();
  machine.ir.jump(edge.label);
  return edge;
}

Edge depart_if(Machine& machine, Node condition) {
  Edge edge{.state = machine.state, .label = machine.ir.label()};
  edge.state.scope = machine.ir.scope();
  machine.ir.jump_if(condition, edge.label);
  machine.ir.enter(edge.state.scope);
  return edge;
}

bool arrive(Machine& machine, std::vector<Edge> edges) {
  if (edges.empty()) return false;
  if (edges.size() == 1) {
    follow(machine, edges[0]);
    return true;
  }
  // The last to have left is likeliest to be just above.
  std::ranges::reverse(edges);
  for (Edge& edge : edges) edge.state.drop_lost_objects();
  Junction junction = junction_of(machine, edges);
  const Label after = machine.ir.label();
  for (Edge& edge : edges) {
    follow(machine, edge);
    junction.flow_in(machine);
    if (machine.state.exit != junction.shared.exit) junction.shared.exit.reset();
    machine.ir.jump(after);
  }
  machine.ir.place(after);
  junction.take_over(machine);
  return true;
}

LoopHead::LoopHead(Machine& machine, Guesses& guesses, const Locals& written)
    : moulds_(guess_for(machine, guesses)),
      junction_(loop_junction(machine, moulds_, written)),
      label_(machine.ir.label()) {
  junction_.flow_in(machine);
  machine.ir.place(label_);
  junction_.take_over(machine);
  machine.checkpoint();
  machine.guard_budget();
}

void LoopHead::jump_back(Machine& machine, Guesses& guesses) {
  const std::vector<Value>& slots = machine.state.slots;
  for (size_t i = 0; i < slots.size(); ++i) {
    std::optional<Mould>& guess = moulds_[i];
    if (!guess && slots[i] == junction_.shared.slots[i]) continue;
    const Mould wider = guess.value_or(Mould::of(slots[i])).with(Mould::of(slots[i]));
    guesses.widened |= guess != wider;
    guess = wider;
  }
  if (guesses.widened) return;
  junction_.flow_in(machine);
  machine.ir.jump(label_);
}

}  // namespace gg::compiler

// The ways from compiled code to the interpreter. compiled_exits.h reads what is written here.

#include <algorithm>

#include "compiler/translation/machine.hpp"

namespace gg::compiler {
namespace {

/// Lists the words that an exit saves, each once, and describes values by them.
class Saver {
 public:
  Saver(Machine& machine, Recipe& recipe) : machine_(machine), recipe_(recipe) {}

  uint16_t word(Node node) {
    const auto known = std::ranges::find(words, node);
    const auto at = static_cast<uint16_t>(known - words.begin());
    if (known == words.end()) words.push_back(node);
    return at;
  }

  void save(const Value& value) { recipe_.values.push_back(describe(value)); }

  /// Objects are put in the last words, from the end.
  void save(const Unmade& object) {
    const auto at = static_cast<uint16_t>(JS_MAX_SAVED - 1 - ids_.size());
    ids_.push_back(object.id);
    recipe_.objects.push_back({.plan = machine_.job.program.plan_for(object.names),
                               .kind = static_cast<uint16_t>(object.kind),
                               .count = static_cast<uint16_t>(object.fields.size()),
                               .at = at});
    save(object.kind == JS_UNMADE_OBJECT ? object.origin : machine_.values.undefined());
    for (const Value& field : object.fields) save(field);
  }

  std::vector<Node> words;

 private:
  JSSaved describe(const Value& value) {
    if (value.kinds == kind::undefined) return {JS_SAVED_UNDEFINED};
    switch (value.form) {
      case Form::boxed: return {JS_SAVED_VALUE, word(value.node)};
      case Form::integer: return {JS_SAVED_INTEGER, word(value.node)};
      case Form::boolean: return {JS_SAVED_BOOLEAN, word(value.node)};
      case Form::number: return {JS_SAVED_NUMBER, word(value.node), word(value.flag)};
      case Form::object: return {JS_SAVED_OBJECT, word(value.node)};
      case Form::cursor: return {JS_SAVED_CURSOR, word(value.node)};
      case Form::unmade: break;
    }
    const auto index = static_cast<size_t>(std::ranges::find(ids_, value.node) - ids_.begin());
    return {JS_SAVED_OBJECT, recipe_.objects[index].at};
  }

  Machine& machine_;
  Recipe& recipe_;
  std::vector<Node> ids_;
};

}  // namespace

size_t Machine::add_exit(uint32_t pc, Node outcome, bool planned) {
  Recipe& recipe = *translation.recipes.emplace_back(std::make_unique<Recipe>());
  recipe.values.reserve(state.slots.size() + state.held.size() + 1);
  Saver saver(*this, recipe);
  state.drop_lost_objects();
  (void)saver.word(budget_left());
  saver.save(outcome == 0 ? values.undefined() : boxed(outcome));
  for (const Unmade& object : state.unmade) saver.save(object);

  for (size_t level = 0; level < frames.size(); ++level) {
    const Frame& each = frames[level];
    const bool is_innermost = level + 1 == frames.size();
    const size_t locals = each.function->source.local_count();
    const size_t first_local = each.base + Frame::first_local;
    const size_t end = is_innermost ? state.slots.size() : frames[level + 1].base;
    for (size_t i = each.base; i < end; ++i) {
      const bool is_in_place = i < first_local
                                   ? level == 0
                                   : i < first_local + locals && each.in_memory[i - first_local];
      if (is_in_place) {
        recipe.values.push_back({JS_SAVED_IN_PLACE});
      } else {
        saver.save(state.slots[i]);
      }
    }
    recipe.frames.push_back(
        {.pc = is_innermost ? pc : each.function->code[each.at].next,
         .run_start = saver.word(is_innermost ? state.run_start : each.run_start),
         .stack_count = static_cast<uint16_t>(end - first_local - locals),
         .link = static_cast<uint8_t>(each.link),
         .returning = static_cast<uint8_t>(each.returning)});
  }

  for (const Value& value : state.held) saver.save(value);
  for (const JSUnmade& object : recipe.objects)
    recipe.values.push_back({JS_SAVED_OBJECT, object.at});
  if (saver.words.size() + recipe.objects.size() > JS_MAX_SAVED) throw GiveUp{Obstacle::too_large};
  recipe.exit = {.owner = planned ? nullptr : job.owner,
                 .objects = recipe.objects.data(),
                 .frames = recipe.frames.data(),
                 .values = recipe.values.data(),
                 .object_count = static_cast<uint16_t>(recipe.objects.size()),
                 .frame_count = static_cast<uint16_t>(frames.size()),
                 .held_count = static_cast<uint16_t>(state.held.size() + recipe.objects.size())};
  ir.exits.push_back({.saved = std::move(saver.words), .recipe = &recipe.exit});
  return ir.exits.size() - 1;
}

void Machine::checkpoint() {
  if (!state.exit) state.exit = add_exit(bytecode().pc, 0, false);
}

void Machine::guard(Node condition) { ir.guard(condition, state.exit.value()); }

Value Machine::narrow(const Value& value, Kinds seen) {
  const Kinds kinds = value.kinds & seen;
  if (value.form == Form::number && seen == kind::integer && kinds != 0) {
    guard(values.is_integer(value));
    return integer(ir(Op::truncate, value.node));
  }
  if (value.form != Form::boxed || !Values::can_unbox(kinds)) return value;
  guard(values.has_kinds(value, kinds));
  const Value narrowed = values.unbox(value, kinds);
  for (Value& reference : state.held) {
    if (reference.owner == value.owner) reference = narrowed;
  }
  std::erase_if(state.held, [](const Value& reference) { return reference.owner == 0; });
  return narrowed;
}

void Machine::leave_unexpectedly() {
  checkpoint();
  ir.leave(*state.exit);
}

void Machine::leave() { ir.leave(add_exit(bytecode().pc, 0, true)); }

void Machine::go_on(Node outcome) {
  sweep();
  state.exit = add_exit(bytecode().next, outcome, false);
  guard(ir(Op::ne, outcome, values.constant(JS_TAG_EXCEPTION)));
  guard_budget();
}

void Machine::guard_budget() { guard(ir(Op::le, ir.i64(JS_BUDGET_RESERVE), budget_left())); }

}  // namespace gg::compiler

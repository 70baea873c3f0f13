// `map`, `filter` and their kin, as loops with the callback inlined. The built-in has a frame of
// its own here, from which an exit goes on in js_finish_walk.

#include <utility>

#include "compiler/translation/instructions.hpp"

namespace gg::compiler {
namespace {

/// Operations, for looking whether an element is there, and for giving the result one.
constexpr int element_cost = 2;

bool makes_array(JSBuiltIn built_in) {
  return built_in == JS_BUILT_IN_MAP || built_in == JS_BUILT_IN_FILTER;
}

class ArrayWalk {
 public:
  ArrayWalk(Machine& machine, Guesses& guesses)
      : m_(machine),
        guesses_(guesses),
        built_in_(static_cast<JSBuiltIn>(machine.site().target.built_in)) {}

  /// Replaces the call's operands with the built-in's frame.
  void start(const Call& call, const Function& callee) {
    Ir& ir = m_.ir;
    const size_t count = call.argument_count;
    const Node array = call.self.node;
    const Value callback = m_.top(count - 1);
    const bool starts_from_first = built_in_ == JS_BUILT_IN_REDUCE && count == 1;
    guard_callee(m_, callback, callee);
    m_.guard(ir(Op::eq, m_.class_of(array), ir.i32(m_.engine.classes.array)));
    m_.guard(has_no_holes(m_, array));
    const Node length = count_of(m_, array);
    if (starts_from_first) m_.guard(length);
    if (makes_array(built_in_)) {
      m_.guard(ir.ask(Type::i32, address_of(m_.engine.has_plain_species), {m_.context, array},
                      m_.new_epoch()));
    }

    m_.charge(1 + (starts_from_first ? element_cost : 0));
    const Value result = starts_from_first ? element_of(m_, array, ir.i32(0)) : first_result();
    m_.drop(call.operands);
    m_.frame().run_start = std::exchange(m_.state.run_start, ir.i32(0));
    m_.frames.push_back(
        {.function = &Function::of_walks(), .base = m_.state.slots.size(), .link = JS_LINK_WALK});
    for (const Value& value :
         {call.function, call.self, callback, integer(length),
          integer(ir.i32(starts_from_first ? 1 : 0)), result, m_.values.undefined()}) {
      m_.push(value);
    }
  }

  /// Whether it can end.
  bool loop(const Function& callee) {
    Ir& ir = m_.ir;
    Locals written;
    written.set(JS_WALK_INDEX - JS_WALK_LENGTH);
    written.set(JS_WALK_RESULT - JS_WALK_LENGTH, built_in_ == JS_BUILT_IN_REDUCE);
    LoopHead head(m_, guesses_, written);
    const Node index = m_.slot(JS_WALK_INDEX).node;
    end_if(ir(Op::le, m_.slot(JS_WALK_LENGTH).node, index), m_.slot(JS_WALK_RESULT));
    if (call_back(callee, index)) {
      take_answer(index);
      m_.slot(JS_WALK_ELEMENT) = m_.values.undefined();
      m_.slot(JS_WALK_INDEX) = integer(ir(Op::add, index, ir.i32(1)));
      head.jump_back(m_, guesses_);
    }
    m_.frames.pop_back();
    return arrive(m_, std::move(ends_));
  }

 private:
  Value first_result() {
    switch (built_in_) {
      case JS_BUILT_IN_EVERY: return boolean(m_.ir.i32(1));
      case JS_BUILT_IN_SOME: return boolean(m_.ir.i32(0));
      case JS_BUILT_IN_FIND_INDEX: return integer(m_.ir.i32(-1));
      case JS_BUILT_IN_REDUCE: return m_.top();
      case JS_BUILT_IN_MAP:
      case JS_BUILT_IN_FILTER:
        m_.charge(JS_SPECIES_COST);
        return m_.unmade({.kind = JS_UNMADE_ARRAY});
      default: return m_.values.undefined();
    }
  }

  bool call_back(const Function& callee, Node index) {
    const Node array = m_.slot(JS_WALK_ARRAY).node;
    m_.guard(m_.ir(Op::below, index, count_of(m_, array)));
    if (built_in_ < JS_BUILT_IN_FIND) m_.charge(element_cost);
    m_.slot(JS_WALK_ELEMENT) = element_of(m_, array, index);
    const bool reduces = built_in_ == JS_BUILT_IN_REDUCE;
    if (reduces) m_.push(std::exchange(m_.slot(JS_WALK_RESULT), m_.values.undefined()));
    for (const JSWalkSlot slot : {JS_WALK_ELEMENT, JS_WALK_INDEX, JS_WALK_ARRAY})
      m_.push(m_.slot(slot));
    const Value undefined = m_.values.undefined();
    const size_t count = reduces ? 4 : 3;
    return inline_call(m_, guesses_,
                       {.function = m_.slot(JS_WALK_CALLBACK),
                        .self = undefined,
                        .new_target = undefined,
                        .argument_count = count,
                        .operands = count,
                        .link = JS_LINK_NESTED},
                       callee);
  }

  void take_answer(Node index) {
    Ir& ir = m_.ir;
    if (built_in_ == JS_BUILT_IN_MAP) return append_top();
    const Value answer = m_.pop();
    if (built_in_ == JS_BUILT_IN_REDUCE) m_.slot(JS_WALK_RESULT) = answer;
    if (built_in_ == JS_BUILT_IN_REDUCE || built_in_ == JS_BUILT_IN_FOR_EACH) return;
    const Node is_true = truth_of(m_, answer);
    switch (built_in_) {
      case JS_BUILT_IN_EVERY: return end_if(ir(Op::is_zero, is_true), boolean(ir.i32(0)));
      case JS_BUILT_IN_SOME: return end_if(is_true, boolean(ir.i32(1)));
      case JS_BUILT_IN_FIND: return end_if(is_true, m_.slot(JS_WALK_ELEMENT));
      case JS_BUILT_IN_FIND_INDEX: return end_if(is_true, integer(index));
      default: break;
    }
    Edge left_out = depart_if(m_, ir(Op::is_zero, is_true));
    m_.push(m_.slot(JS_WALK_ELEMENT));
    append_top();
    arrive(m_, {std::move(left_out), depart(m_)});
  }

  /// No script has seen the result, so no read of another array is affected.
  void append_top() {
    m_.make_top(1);
    m_.ir.call(Type::none, address_of(m_.engine.append),
               {m_.context, m_.slot(JS_WALK_RESULT).node, m_.hand_over(m_.pop())});
    m_.state.exit.reset();
    m_.charge(element_cost);
  }

  void end_if(Node condition, Value result) {
    State& state = ends_.emplace_back(depart_if(m_, condition)).state;
    state.slots.resize(m_.frame().base);
    state.slots.push_back(result);
    state.run_start = m_.frames.rbegin()[1].run_start;
  }

  Machine& m_;
  Guesses& guesses_;
  JSBuiltIn built_in_;
  std::vector<Edge> ends_;
};

}  // namespace

const Function* inlined_callback(Machine& m, const Call& call) {
  const int built_in = m.site().target.built_in;
  const size_t most_arguments = built_in == JS_BUILT_IN_REDUCE ? 2 : 1;
  const bool suits = JS_CallsBack(built_in) != 0 && call.link == JS_LINK_PLAIN &&
                     !m.site().unusual && call.self.form == Form::object &&
                     call.argument_count > 0 && call.argument_count <= most_arguments;
  return suits ? inlined_callee(m, m.top(call.argument_count - 1)) : nullptr;
}

bool walk_array(Machine& m, Guesses& guesses, const Call& call, const Function& callback) {
  ArrayWalk walk(m, guesses);
  walk.start(call, callback);
  return walk.loop(callback);
}

}  // namespace gg::compiler

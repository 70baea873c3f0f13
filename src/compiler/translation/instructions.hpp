#pragma once

#include "compiler/translation/junctions.hpp"

// What each instruction does to the machine. Each must give the values and the charges that the
// interpreter's loop gives. Where its site has seen nothing simple, it has the engine do the work.

namespace gg::compiler {

// walk.cpp
/// Runs the innermost frame from an instruction, to the ends of that loop or of the function. It
/// gives the paths on which an inlined call has returned.
[[nodiscard]] std::vector<Edge> walk(Machine& machine, Guesses& guesses, size_t first, size_t last);

// instructions.cpp
/// Any but a jump, a return or `for_of_next`. False if it does not go on to the next.
bool run_instruction(Machine& machine, Guesses& guesses);

// variables.cpp
[[nodiscard]] Value text_of(Machine& machine, JSAtom atom);
void push_constant(Machine& machine);
void push_closure(Machine& machine);
void close_local(Machine& machine);
void get_local(Machine& machine);
void put_local(Machine& machine);
void get_captured(Machine& machine);
void put_captured(Machine& machine);
/// Where a local that stays in the frame is.
[[nodiscard]] Node address_of_local(Machine& machine, size_t local);

// numbers.cpp
void arithmetic(Machine& machine);
void count(Machine& machine);
void count_in_local(Machine& machine);
void negate(Machine& machine);
void bitwise(Machine& machine);

// conditions.cpp
[[nodiscard]] Node text_length(Machine& machine, const Value& text);
[[nodiscard]] Node truth_of(Machine& machine, const Value& value);
void compare(Machine& machine);
void test_kinds(Machine& machine, Kinds one, Kinds other = 0);
void test_instance(Machine& machine);
void name_type(Machine& machine);
/// What an operator may do to the top operands.
[[nodiscard]] Effect effect_on(Machine& machine, size_t operands);

// properties.cpp. Those that may call give what `run_instruction` does.
bool get_field(Machine& machine, Guesses& guesses);
bool put_field(Machine& machine, Guesses& guesses);
void define_field(Machine& machine);
void access_private_field(Machine& machine);
void get_global(Machine& machine);
/// The borrowed value of a data property that `holder` has at `slot`, behind guards.
[[nodiscard]] Value own_field(Machine& machine, Node holder, JSAtom name, uint16_t slot);

// elements.cpp
/// These take an array.
[[nodiscard]] Node count_of(Machine& machine, Node array);
[[nodiscard]] Node has_no_holes(Machine& machine, Node array);
[[nodiscard]] Value element_of(Machine& machine, Node array, Node index);
void get_element(Machine& machine);
void put_element(Machine& machine);
void start_iterating(Machine& machine);
/// The machine goes on with a value, and the edge at the end, if that can come.
[[nodiscard]] std::optional<Edge> iterate(Machine& machine);
void stop_iterating(Machine& machine);

// calls.cpp
/// A call, whose operands are the top `operands` slots and end with its arguments.
struct Call {
  Value function;
  Value self;
  Value new_target;
  size_t argument_count;
  size_t operands;
  JSLink link;
};
bool call_function(Machine& machine, Guesses& guesses, const Call& call);
bool construct(Machine& machine, Guesses& guesses);
/// Whether `call_function` serves for an accessor that was seen here.
[[nodiscard]] bool can_call_accessor(Machine& machine);
/// What a function is, if it is to be inlined here. It is a closure that was never made, or the
/// site has only seen one.
[[nodiscard]] const Function* inlined_callee(Machine& machine, const Value& function);
/// Any closure of the callee's code will do.
void guard_callee(Machine& machine, const Value& function, const Function& callee);
bool inline_call(Machine& machine, Guesses& guesses, const Call& call, const Function& callee);
/// Charges for starting a frame with many locals.
void charge_frame(Machine& machine, const Source& source);

// callbacks.cpp
/// The callback of the site's built-in, if the whole call can be a loop.
[[nodiscard]] const Function* inlined_callback(Machine& machine, const Call& call);
bool walk_array(Machine& machine, Guesses& guesses, const Call& call, const Function& callback);

// built_ins.cpp
/// Guards that the function is the site's.
void guard_native(Machine& machine, const Call& call);
/// Its result, if the site's built-in can be done in place.
[[nodiscard]] std::optional<Value> run_built_in(Machine& machine, const Call& call);

}  // namespace gg::compiler

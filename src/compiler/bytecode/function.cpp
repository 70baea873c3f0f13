#include "compiler/bytecode/function.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace gg::compiler {
namespace {

constexpr size_t max_function_bytes = 48 * 1024;
constexpr int max_stack_size = 128;
constexpr size_t max_inlined_instructions = 200;
/// With fewer, a call takes one level, whether it is plain or comes through C.
constexpr size_t inlined_frame_values = 64;
/// The operands of `special_object` that make `arguments` are below this.
constexpr int first_plain_special = 2;

Source::Constant constant_of(JSValueConst value) {
  const Kinds kinds = kinds_of(value);
  const double number = kinds == kind::real      ? JS_VALUE_GET_FLOAT64(value)
                        : kinds == kind::integer ? JS_VALUE_GET_INT(value)
                                                 : 0;
  return {.kinds = kinds, .bits = std::bit_cast<uint64_t>(number)};
}

using Sources = std::vector<Source>;

void add_source(void* list, const JSSource* from) {
  Sources& sources = *static_cast<Sources*>(list);
  if (from->parent != 0) sources[from->parent].constants[from->constant].bits = sources.size();
  Source& source =
      sources.emplace_back(Source{.bytes = {from->bytes, from->bytes + from->length},
                                  .argument_count = from->argument_count,
                                  .variable_count = from->variable_count,
                                  .stack_size = from->stack_size,
                                  .mode = from->mode,
                                  .is_plain = from->is_plain != 0,
                                  .is_derived_constructor = from->is_derived_constructor != 0,
                                  .has_no_prototype = from->has_no_prototype != 0,
                                  .parent = from->parent});
  for (int i = 0; i < from->constant_count; ++i) {
    source.constants.push_back(constant_of(from->constants[i]));
  }
}

void add_capture(void* list, JS_BOOL is_local, int index) {
  Sources& sources = *static_cast<Sources*>(list);
  const auto place = static_cast<uint32_t>(index);
  sources.back().captures.push_back({.is_local = is_local != 0, .index = place});
  if (is_local != 0 && place < max_locals) sources[sources.back().parent].captured.set(place);
}

/// These reach locals by name.
bool has_dynamic_scope(Opcode code) {
  return code == op_eval || code == op_apply_eval ||
         (code >= op_with_get_var && code <= op_with_get_ref);
}

bool needs_frame(const Bytecode& bytecode) {
  return bytecode.code == op_rest || bytecode.code == op_init_ctor || bytecode.code == op_gosub ||
         bytecode.code == op_close_loc ||
         (bytecode.code == op_special_object && bytecode.operand < first_plain_special);
}

}  // namespace

std::vector<Source> read_sources(JSValueConst module) {
  Sources sources(1);
  const JSSourceVisitor visitor{
      .function = add_source, .closes_over = add_capture, .opaque = &sources};
  JS_NumberFunctions(module, &visitor);
  return sources;
}

const Function& Function::of_walks() {
  static const Source source{.variable_count = JS_WALK_SLOTS - JS_WALK_LENGTH};
  static const Function function = [] {
    Function made(0, source);
    made.code.resize(1);
    made.sites.resize(1);
    return made;
  }();
  return function;
}

Function::Function(uint32_t function_number, const Source& text)
    : number(function_number), source(text), captured(text.captured) {
  if (number == 0) {
    obstacle = Obstacle::eval;
    return;
  }
  if (source.bytes.size() > max_function_bytes || source.local_count() > max_locals ||
      source.stack_size > max_stack_size) {
    obstacle = Obstacle::too_large;
    return;
  }
  uint32_t run_start = 0;
  for (uint32_t pc = 0; pc < source.bytes.size(); pc = code.back().next) {
    const Bytecode& last =
        code.emplace_back(decode(source.bytes.data(), pc, source.argument_count));
    if (has_dynamic_scope(last.code)) {
      obstacle = Obstacle::eval;
      code = {};
      return;
    }
    // An assignment by destructuring takes the local's address, as a closure does.
    if (last.code == op_make_loc_ref || last.code == op_make_arg_ref) {
      captured.set(static_cast<size_t>(last.operand));
    }
    longest_run = std::max(longest_run, last.next - run_start);
    if (last.jumps() || !last.falls_through()) run_start = last.next;
  }
  sites.resize(code.size());

  bool handles_exceptions = false;
  for (Bytecode& bytecode : code) {
    handles_exceptions |= bytecode.code == op_catch || bytecode.code == op_gosub;
    returns_a_value |= bytecode.code == op_return || bytecode.code == op_tail_call ||
                       bytecode.code == op_tail_call_method;
    if (!bytecode.jumps()) continue;
    const size_t target = index_of(static_cast<uint32_t>(bytecode.operand));
    bytecode.operand = static_cast<int32_t>(target);
    code[target].is_target = true;
  }
  can_be_inlined =
      source.is_plain && captured.none() && code.size() <= max_inlined_instructions &&
      source.local_count() + static_cast<size_t>(source.stack_size) < inlined_frame_values &&
      std::ranges::none_of(code, needs_frame);
  // A handler can be reached from anywhere, and the digest reads all of a frame that waits.
  if (source.is_plain && !handles_exceptions) find_live_locals();
}

size_t Function::index_of(uint32_t pc) const {
  return static_cast<size_t>(std::ranges::lower_bound(code, pc, {}, &Bytecode::pc) - code.begin());
}

void Function::learn(size_t index, const JSSighting& seen) {
  const Bytecode& bytecode = code[index];
  Site& site = sites[index];
  bool is_new = site.learn(seen);
  if (bytecode.code >= op_dec_loc && bytecode.code <= op_add_loc) {
    is_new |= site.learn_second(seen.variables[bytecode.operand - source.argument_count]);
  } else if (bytecode.pops > 1) {
    is_new |= site.learn_second(seen.stack[seen.stack_count - 2]);
  }
  if (bytecode.is_target) {
    is_new |= site.learn_frame(seen, source.argument_count, source.variable_count);
  }
  if (is_new) ++lessons;
}

const Locals& Function::live_at(size_t index) const {
  static const Locals all = Locals().set();
  return live_.empty() ? all : live_[index];
}

size_t Function::end_of_loop(size_t first) const {
  size_t last = code.size() - 1;
  while (last > first && !(code[last].jumps() && std::cmp_equal(code[last].operand, first))) --last;
  return last;
}

size_t Function::bytes_held() const {
  const auto targets = static_cast<size_t>(std::ranges::count(code, true, &Bytecode::is_target));
  return (code.size() * (sizeof(Bytecode) + sizeof(Site) + sizeof(Locals))) +
         (targets * source.local_count() * sizeof(Kinds));
}

void Function::find_live_locals() {
  // Each pass carries liveness round one more level of loops.
  constexpr int max_passes = 32;
  live_.resize(code.size() + 1);
  for (int pass = 0; pass < max_passes; ++pass) {
    bool changed = false;
    for (size_t i = code.size(); i-- > 0;) {
      const Bytecode& bytecode = code[i];
      const auto operand = static_cast<size_t>(bytecode.operand);
      Locals live = bytecode.falls_through() ? live_[i + 1] : Locals();
      if (bytecode.jumps()) live |= live_[operand];
      if (bytecode.writes_local()) live.reset(operand);
      if (bytecode.reads_local()) live.set(operand);
      changed |= std::exchange(live_[i], live) != live;
    }
    if (!changed) return;
  }
  live_ = {};
}

}  // namespace gg::compiler

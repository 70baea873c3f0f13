#include "compiler/bytecode/site.hpp"

#include <utility>

namespace gg::compiler {
namespace {

template <class Set>
bool grow(Set& set, Set more) {
  const auto both = static_cast<Set>(set | more);
  return std::exchange(set, both) != both;
}

bool differ(const JSPath& a, const JSPath& b) {
  return a.way != b.way || a.depth != b.depth || a.slot != b.slot || a.receiver != b.receiver;
}

bool differ(const JSTarget& a, const JSTarget& b) {
  return a.function != b.function || a.native != b.native || a.magic != b.magic;
}

}  // namespace

Kinds kinds_of(JSValueConst value) {
  switch (JS_VALUE_GET_NORM_TAG(value)) {
    case JS_TAG_INT: return kind::integer;
    case JS_TAG_FLOAT64: return kind::real;
    case JS_TAG_BOOL: return kind::boolean;
    case JS_TAG_NULL: return kind::null;
    case JS_TAG_UNDEFINED: return kind::undefined;
    case JS_TAG_OBJECT: return kind::object;
    case JS_TAG_STRING: return kind::text;
    case JS_TAG_UNINITIALIZED: return kind::unset;
    case JS_TAG_CATCH_OFFSET: return kind::marker;
    default: return kind::other;
  }
}

bool Site::learn(const JSSighting& seen) {
  bool is_new = grow(reached, true);
  if (is_new) target = seen.target;
  if (path.way == JS_WAY_NONE) path = seen.path;
  is_new |= grow(unusual, seen.unusual != 0);
  is_new |= grow(replaces_counted, seen.replaces_counted != 0);
  is_new |= grow(many_paths, seen.path.way != JS_WAY_NONE && differ(path, seen.path));
  is_new |= grow(many_targets, differ(target, seen.target));
  is_new |= grow(ways, static_cast<uint8_t>(1U << seen.path.way));
  if (seen.stack_count > 0) is_new |= grow(top, kinds_of(seen.stack[seen.stack_count - 1]));
  return is_new;
}

bool Site::learn_second(JSValueConst value) { return grow(second, kinds_of(value)); }

bool Site::learn_frame(const JSSighting& seen, int argument_count, int variable_count) {
  // The stack follows the variables.
  const int count = argument_count + variable_count + seen.stack_count;
  frame.resize(static_cast<size_t>(count));
  bool is_new = false;
  for (int i = 0; i < count; ++i) {
    const JSValue value =
        i < argument_count ? seen.arguments[i] : seen.variables[i - argument_count];
    is_new |= grow(frame[static_cast<size_t>(i)], kinds_of(value));
  }
  return is_new;
}

}  // namespace gg::compiler

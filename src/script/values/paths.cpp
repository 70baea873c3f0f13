#include "script/values/paths.hpp"

#include <cmath>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "script/values/parts.hpp"

namespace gg {
namespace {

constexpr int most_steps = 24;

std::string root_text(const JSPart& part) {
  if (part.kind != JS_PART_SLOT) return start_of(part.key);
  if (JS_IsUndefined(part.key) != 0) return part.slot;
  return "(" + std::string(part.slot) + " " + literal_of(part.key) + ")";
}

std::string step_text(const Reach::Step& step) {
  const JSPart& part = step.part;
  if (step.owner == 0) return root_text(part);
  switch (part.kind) {
    case JS_PART_GETTER: return access_text(part.key) + ".[[get]]";
    case JS_PART_SETTER: return access_text(part.key) + ".[[set]]";
    case JS_PART_MEMBER: return ".keys()" + access_text(part.key);
    case JS_PART_MAPPED:
      if (JS_IsObject(part.key) == 0) return ".get(" + literal_of(part.key) + ")";
      return step.entry ? ".values()[" + std::to_string(*step.entry) + "]" : ".get(...)";
    case JS_PART_CAPTURED:
    case JS_PART_LOCAL: return "::" + start_of(part.key);
    case JS_PART_SLOT:
      return ".[[" + std::string(part.slot) + "]]" +
             (JS_IsUndefined(part.key) != 0 ? "" : access_text(part.key));
    default: return access_text(part.key);
  }
}

std::string number_literal(double number) {
  if (std::isnan(number)) return "NaN";
  if (std::isinf(number)) return number < 0 ? "-Infinity" : "Infinity";
  return number == 0 && std::signbit(number) ? "-0" : number_text(number);
}

/// Past 64 bits, only the lowest.
std::string big_literal(JSValueConst big) {
  uint32_t low = 0;
  const uint32_t limbs = JS_PeekLimb(big, 0, &low);
  if (limbs == 1) return std::to_string(static_cast<int32_t>(low)) + "n";
  uint32_t high = 0;
  JS_PeekLimb(big, 1, &high);
  const uint64_t bits = (uint64_t{high} << 32) | low;
  return (limbs == 2 ? std::to_string(static_cast<int64_t>(bits)) : "0x..." + to_hex(bits)) + "n";
}

}  // namespace

std::string path_of(const Reach& reach, const Reach::Step& step) {
  std::string path = step_text(step);
  Reach::Number owner = step.owner;
  for (int steps = 1; owner != 0; owner = reach.origin(owner).owner) {
    if (++steps > most_steps && owner != reach.root_of(owner)) {
      path.insert(0, " ... ");
      owner = reach.root_of(owner);
    }
    path.insert(0, step_text(reach.origin(owner)));
  }
  return path;
}

std::string literal_of(JSValueConst value) {
  switch (JS_VALUE_GET_NORM_TAG(value)) {
    case JS_TAG_INT:
    case JS_TAG_FLOAT64: return number_literal(number_of(value));
    case JS_TAG_BOOL: return JS_VALUE_GET_BOOL(value) != 0 ? "true" : "false";
    case JS_TAG_NULL: return "null";
    case JS_TAG_UNDEFINED: return "undefined";
    case JS_TAG_STRING:
    case JS_TAG_STRING_ROPE: return "\"" + start_of(value) + "\"";
    case JS_TAG_SYMBOL: return "Symbol(" + start_of(value) + ")";
    case JS_TAG_BIG_INT:
    case JS_TAG_SHORT_BIG_INT: return big_literal(value);
    case JS_TAG_CATCH_OFFSET: return "(catch " + std::to_string(JS_VALUE_GET_INT(value)) + ")";
    default: return "(sin iniciar)";
  }
}

}  // namespace gg

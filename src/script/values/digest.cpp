#include "script/values/digest.hpp"

#include "base/hash.hpp"
#include "script/values/parts.hpp"
#include "script/values/paths.hpp"

namespace gg {
namespace {

constexpr uint64_t page_steps = 4096;

/// Hashes strings and BigInts. The hash is a polynomial, so that of a joined text comes from those
/// of its halves, and a long one costs its length once, however often it is shared or extended.
class Contents {
 public:
  [[nodiscard]] uint64_t hash(JSValueConst value) { return sum_of(value).total; }

  /// Whether a list would cut it short.
  [[nodiscard]] static bool is_long(JSValueConst value) {
    uint32_t limb = 0;
    if (JS_VALUE_GET_TAG(value) == JS_TAG_BIG_INT) return JS_PeekLimb(value, 0, &limb) > 2;
    return (JS_IsString(value) != 0 || JS_IsSymbol(value) != 0) &&
           JS_PeekLength(value) > shown_units;
  }

 private:
  struct Sum {
    uint64_t total = 0;
    /// The base, to the number of digits.
    uint64_t scale = 1;

    void add(uint64_t digit) { add({.total = digit + 1, .scale = 0x9e37'79b9'7f4a'7c15}); }
    void add(Sum more) { *this = {(total * more.scale) + more.total, scale * more.scale}; }
  };

  Sum sum_of(JSValueConst value) {
    if (!is_long(value)) return measure(value);
    const auto known = known_.find(JS_VALUE_GET_PTR(value));
    if (known != known_.end()) return known->second;
    const Sum sum = measure(value);
    known_.emplace(JS_VALUE_GET_PTR(value), sum);
    return sum;
  }

  /// It recurses only as deep as a joined text, which the engine keeps balanced.
  Sum measure(JSValueConst value) {
    Sum sum;
    if (std::array<JSValue, 2> halves{}; JS_PeekHalves(value, halves.data()) != 0) {
      for (const JSValue half : halves) sum.add(sum_of(half));
    } else if (JS_IsString(value) != 0 || JS_IsSymbol(value) != 0) {
      std::array<uint16_t, 256> units;  // NOLINT(*-member-init): only what is written is read
      for (uint32_t from = 0; from < JS_PeekLength(value); from += units.size()) {
        const int count = JS_PeekTextFrom(value, from, units.data(), units.size());
        for (int i = 0; i < count; ++i) sum.add(units[static_cast<size_t>(i)]);
      }
    } else {
      for (uint32_t i = 0, limbs = 1, limb = 0; i < limbs; ++i) {
        limbs = JS_PeekLimb(value, i, &limb);
        sum.add(limb);
      }
    }
    return sum;
  }

  std::unordered_map<const void*, Sum> known_;
};

class Digester {
 public:
  Digester(JSContext* context, const Reach& reach) : context_(context), reach_(&reach) {}

  void add(const Reach::Step& step) {
    const JSPart& part = step.part;
    hasher_.add(step.owner);
    hasher_.add(static_cast<int32_t>((part.kind << 3) | part.flags));
    if (part.slot != nullptr) hasher_.add(part.slot);
    add(part.key, reach_->number_of(part.key));
    hasher_.add(step.shared);
    add(part.value, step.number);
    if (step.is_first && JS_IsObject(part.value) != 0)
      add(JS_PeekClassName(context_, part.value), 0);
  }

  [[nodiscard]] uint64_t so_far() { return hasher_.finish(); }

 private:
  /// Where the engine has two tags for one type, only one is hashed.
  void add(JSValueConst value, Reach::Number number) {
    const auto tagged = [&](int32_t tag, auto payload) {
      hasher_.add(tag);
      hasher_.add(payload);
    };
    switch (const int32_t tag = JS_VALUE_GET_NORM_TAG(value)) {
      case JS_TAG_INT:
      case JS_TAG_FLOAT64: return tagged(JS_TAG_FLOAT64, number_of(value));
      case JS_TAG_STRING:
      case JS_TAG_STRING_ROPE: return tagged(JS_TAG_STRING, contents_.hash(value));
      case JS_TAG_BIG_INT:
      case JS_TAG_SHORT_BIG_INT: return tagged(JS_TAG_BIG_INT, contents_.hash(value));
      case JS_TAG_SYMBOL: hasher_.add(contents_.hash(value)); return tagged(tag, number);
      case JS_TAG_BOOL:
      case JS_TAG_CATCH_OFFSET: return tagged(tag, int32_t{JS_VALUE_GET_INT(value)});
      default: return tagged(tag, number);
    }
  }

  JSContext* context_;
  const Reach* reach_;
  Contents contents_;
  Hasher hasher_;
};

std::string text_of(JSContext* context, const Reach& reach, Contents& contents,
                    const Reach::Step& step) {
  const JSValue value = step.part.value;
  if (step.number != 0 && !step.is_first)
    return "(el de " + path_of(reach, reach.origin(step.number)) + ")";
  if (JS_IsObject(value) != 0) return "(" + start_of(JS_PeekClassName(context, value)) + ")";
  if (!Contents::is_long(value)) return literal_of(value);
  return literal_of(value) + " (huella " + to_hex(contents.hash(value)) + ")";
}

/// What sets a place apart from an ordinary one.
std::string remarks_on(const Reach::Step& step) {
  if (step.shared != 0) return " (variable compartida " + std::to_string(step.shared) + ")";
  const bool is_fixed =
      step.part.kind == JS_PART_FIELD && (step.part.flags & JS_PROP_WRITABLE) == 0;
  return is_fixed ? " (solo lectura)" : "";
}

}  // namespace

std::vector<uint64_t> digest_values(const Room& room) {
  if (room.cut_short) return {};
  std::vector<uint64_t> pages;
  Reach reach;
  Digester digester(room.context, reach);
  uint64_t steps = 0;
  reach.walk(room, [&](const Reach::Step& step) {
    if (steps != 0 && steps % page_steps == 0) pages.push_back(digester.so_far());
    ++steps;
    digester.add(step);
    return true;
  });
  pages.push_back(digester.so_far());
  return pages;
}

std::vector<std::pair<std::string, std::string>> list_values(const Room& room, uint32_t page) {
  if (room.cut_short) return {};
  std::vector<std::pair<std::string, std::string>> values;
  Reach reach;
  Contents contents;
  uint64_t steps = 0;
  reach.walk(room, [&](const Reach::Step& step) {
    if (steps++ < page * page_steps) return true;
    values.emplace_back(path_of(reach, step),
                        text_of(room.context, reach, contents, step) + remarks_on(step));
    return values.size() < page_steps;
  });
  return values;
}

}  // namespace gg

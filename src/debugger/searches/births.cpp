#include "debugger/searches/births.hpp"

#include <unordered_map>

#include "debugger/values/aside.hpp"
#include "script/values/reach.hpp"

namespace gg::debugger {
namespace {

class BirthSearch : public Tracer {
 public:
  /// Unless it is `exact`, a birth is known only to be in the frames searched.
  BirthSearch(Timeline& match, Frame last, const Sighting& sighting, bool exact)
      : Tracer(match), last_(last), sighting_(&sighting), exact_(exact) {
    for (const Side each : sides) {
      if (match.has(each)) newborns_.emplace_back(match, each);
    }
  }

  Located found;
  std::optional<Trouble> trouble = Trouble{Trouble::Kind::no_place};

 private:
  [[nodiscard]] bool is_close() const { return exact_ && timeline.next() <= last_; }

  bool follows(Side /*side*/) override {
    return is_close() || timeline.next() == sighting_->at.frame;
  }

  bool enters(const Function& entered, JSActivation* call, bool resumed) override {
    if (is_close() && !resumed) entered_ = call;
    return is_close() || std::cmp_equal(entered.number, sighting_->at.function);
  }

  void visit() override {
    const bool has_arrived = moment() >= sighting_->at;
    if (exact_ || call() == nullptr || has_arrived) note_births();
    if (has_arrived) return arrive();
    if (phase() != Phase::end || frame() != last_) return;
    for (Newborns& each : newborns_) each.close();
    newborns_.clear();
  }

  void note_births() {
    if (entered_ != nullptr) births_[std::exchange(entered_, nullptr)] = {moment()};
    for (Newborns& each : newborns_) {
      for (uint32_t ordinal = 0; const JSHolder* holder = each.next(); ++ordinal) {
        births_[holder] = {moment(), ordinal};
      }
    }
  }

  void arrive() {
    finish();
    try {
      found.place = sighting_->locate(*this);
    } catch (Trouble& met) {
      trouble = std::move(met);
      return;
    }
    const Owner& owner = found.place.owner;
    for (Newborns& each : newborns_) {
      while (const JSHolder* made_aside = each.next()) {
        if (made_aside == owner.holder) return;
      }
    }
    trouble.reset();
    if (const auto birth = births_.find(owner.address()); birth != births_.end()) {
      found.birth = birth->second;
    } else if (owner.call != nullptr) {
      found.birth.emplace();
    }
  }

  Frame last_;
  const Sighting* sighting_;
  bool exact_;
  std::vector<Newborns> newborns_;
  const JSActivation* entered_ = nullptr;
  /// The last at each address. It is never iterated.
  std::unordered_map<const void*, Birth> births_;
};

/// Calls `visit` with each step and its number, until it returns true.
void find_step(const Room& room, const std::function<bool(const JSPart&, size_t)>& visit) {
  size_t number = 0;
  Reach().walk(room, [&](const Reach::Step& step) { return !visit(step.part, number++); });
}

}  // namespace

Newborns::Newborns(Timeline& timeline, Side side)
    : arena_(&timeline.arena(side)), runtime_(timeline.room(side).runtime) {
  timeline.soil();
  furnish(*arena_, [&] { bookmark_ = JS_NewBookmark(timeline.room(side).context); });
}

void Newborns::close() {
  furnish(*arena_, [&] { JS_FreeBookmark(runtime_, bookmark_); });
}

Located find_birth(Timeline& timeline, Frame first, Frame last, const Sighting& sighting) {
  const auto search = [&](bool exact) {
    timeline.rewind(first);
    BirthSearch births(timeline, last, sighting, exact);
    births.trace(sighting.at.frame);
    if (births.trouble) throw std::move(*births.trouble);
    return births.found;
  };
  // Most of what is asked about is older than its frame, and that is quicker to tell.
  if (first == sighting.at.frame) {
    if (Located roughly = search(false); !roughly.birth) return roughly;
  }
  return search(true);
}

std::optional<Sighting> sighting_before(Timeline& timeline, Frame frame, const Place& place) {
  timeline.rewind(frame);
  const Key& key = place.key;
  const JSValue object = JS_ObjectOf(place.owner.holder);
  const bool is_object = JS_IsObject(object) != 0;
  const JSValue* slot = is_object ? nullptr : JS_SlotOf({place.owner.holder, nullptr, key.index});
  std::optional<size_t> wanted;
  find_step(timeline.room(key.side), [&](const JSPart& part, size_t number) {
    const bool is_it = is_object ? JS_IsObject(part.value) != 0 &&
                                       JS_VALUE_GET_PTR(part.value) == JS_VALUE_GET_PTR(object)
                                 : slot != nullptr && part.variable == slot;
    if (is_it) wanted = number;
    return is_it;
  });
  if (!wanted) return {};

  const auto locate = [key, is_object, wanted](const Tracer& here) {
    const Room& room = here.timeline.room(key.side);
    Place found{key};
    find_step(room, [&](const JSPart& part, size_t number) {
      if (number != wanted) return false;
      if (is_object) {
        found.owner.holder = static_cast<JSHolder*>(JS_VALUE_GET_PTR(part.value));
      } else {
        const JSVariable variable = JS_VariableAt(room.runtime, part.variable);
        found.owner.holder = variable.holder;
        found.key.index = variable.index;
      }
      return true;
    });
    if (found.owner.holder == nullptr) throw Trouble{Trouble::Kind::no_place};
    return found;
  };
  return Sighting{Moment::end_of(frame - 1), locate};
}

}  // namespace gg::debugger

#include "debugger/searches/writes.hpp"

#include "debugger/searches/watch.hpp"

namespace gg::debugger {
namespace {

/// Plays a stretch again, to learn all about the write that a watch found in it.
Write examine(Timeline& timeline, const Stretch& stretch, const Window& window,
              const Watch& watch) {
  if (stretch.place.key.kind == Key::Kind::progress) return *watch.found;
  Watch closer(timeline, stretch, window, watch.frame_found);
  closer.run();
  // Only a getter that is not a function of the match could give another answer.
  if (!closer.found) throw Trouble{Trouble::Kind::impure};
  return *closer.found;
}

/// Follows a place back from a sighting, one stretch between two images at a time.
class SearchBack {
 public:
  SearchBack(Timeline& timeline, const Window& window) : timeline_(&timeline), window_(window) {}

  std::optional<Write> run(Sighting sighting) {
    for (next_ = std::move(sighting); next_ && !is_done(next_->at);) {
      follow(*std::exchange(next_, std::nullopt));
    }
    return found_;
  }

 private:
  /// Whether nothing before a moment can be the answer.
  [[nodiscard]] bool is_done(const Moment& reached) const {
    return (found_ && window_.wants_last) || (window_.after && reached <= *window_.after);
  }

  void follow(const Sighting& sighting) {
    Frame first = sighting.at.frame;
    timeline_->go_to(first);
    const Located located = find_birth(*timeline_, first, first, sighting);
    Stretch stretch{first, sighting.at, located.place, located.birth};
    take(stretch, *watch(stretch));
    while (!stretch.birth && first > 0 && !is_done({.frame = first})) {
      const Frame end = std::exchange(first, timeline_->image_before(first));
      stretch.first = first;
      stretch.end = Moment::end_of(end - 1);
      timeline_->rewind(end);
      settle(stretch.place);
      timeline_->rewind(first);
      JSRuntime* runtime = timeline_->room(stretch.place.key.side).runtime;
      if (JS_IsHolder(runtime, stretch.place.owner.holder) != 0) {
        const std::unique_ptr<Watch> older = watch(stretch);
        if (older->survives()) {
          take(stretch, *older);
          continue;
        }
      }

      const std::optional<Sighting> nearer = sighting_before(*timeline_, end, stretch.place);
      const Located born = find_birth(*timeline_, first, end - 1, nearer.value_or(sighting));
      if (!born.birth) throw Trouble{Trouble::Kind::no_place};
      stretch.place = born.place;
      stretch.birth = born.birth;
      take(stretch, *watch(stretch));
    }
  }

  /// A variable that only closures have may, in an earlier image, be a local of an async function.
  /// That call is then the older of the two.
  void settle(Place& place) const {
    if (place.key.kind != Key::Kind::variable || place.key.index >= 0) return;
    const JSValue* slot = JS_SlotOf({place.owner.holder, nullptr, -1});
    const JSVariable variable = JS_VariableAt(timeline_->room(place.key.side).runtime, slot);
    place.owner.holder = variable.holder;
    place.key.index = variable.index;
  }

  [[nodiscard]] std::unique_ptr<Watch> watch(const Stretch& stretch) const {
    auto watched = std::make_unique<Watch>(*timeline_, stretch, window_, std::nullopt);
    watched->run();
    return watched;
  }

  void take(const Stretch& stretch, const Watch& watched) {
    next_ = watched.earlier;
    if (watched.frame_found) found_ = examine(*timeline_, stretch, window_, watched);
  }

  Timeline* timeline_;
  Window window_;
  std::optional<Sighting> next_;
  std::optional<Write> found_;
};

std::optional<Write> search_ahead(Timeline& timeline, const Sighting& sighting,
                                  const Window& window) {
  const Frame first = sighting.at.frame;
  Stretch stretch{first, window.before.value_or(Moment::end_of(UINT32_MAX)), {}, {}, &sighting};
  timeline.go_to(first);
  stretch.place.key = find_birth(timeline, first, first, sighting).place.key;
  Watch watch(timeline, stretch, window, std::nullopt);
  watch.run();
  if (!watch.frame_found) return {};
  return examine(timeline, stretch, window, watch);
}

}  // namespace

std::optional<Write> find_write(Timeline& timeline, const Moment& at, const Reference& reference,
                                const Moment& from, bool backwards) {
  const Sighting sighting{at, locator_of(reference)};
  std::optional<Write> found;
  if (backwards) {
    const Window window{.before = from};
    if (from > at) found = search_ahead(timeline, sighting, window);
    return found ? found : SearchBack(timeline, window).run(sighting);
  }
  const Window window{.after = from, .wants_last = false};
  if (from < at) found = SearchBack(timeline, window).run(sighting);
  return found ? found : search_ahead(timeline, sighting, window);
}

std::optional<Moment> last_statement(Timeline& timeline, const Moment& at, size_t level) {
  const auto locate = [level](const Tracer& here) {
    const Level resumed = stack_at(here, level + 1).back();
    return Place{{.kind = Key::Kind::progress,
                  .side = here.side(),
                  .index = 0,
                  .function = resumed.function},
                 {.holder = JS_LocalOf(resumed.call, 0).holder}};
  };
  const std::optional<Write> found = SearchBack(timeline, {.before = at}).run({at, locate});
  return found ? std::optional(found->at) : std::nullopt;
}

}  // namespace gg::debugger

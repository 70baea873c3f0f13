#pragma once

#include "debugger/searches/place.hpp"

// An address names an object only within one run, and within the images that it came from. So one
// that is younger than the image in hand is found again by when it was made.

namespace gg::debugger {

struct Birth {
  /// The first moment at which it is there.
  Moment at;
  /// Among the holders that were made since the moment before. Nothing for a plain call.
  std::optional<uint32_t> ordinal;
};

/// A place, and the moment at which it can be found.
struct Sighting {
  Moment at;
  Locator locate;
};

struct Located {
  Place place;
  /// Nothing if it is older than the frames searched. Its address is then good in their image.
  std::optional<Birth> birth;
};

/// Plays from the image at the frame `first` to a sighting, noting what is made up to the end of
/// the frame `last`. Throws Trouble.
[[nodiscard]] Located find_birth(Timeline& timeline, Frame first, Frame last,
                                 const Sighting& sighting);

/// A sighting of a place that the image at `frame` holds, which spares `find_birth` all the frames
/// after it. It goes by the order of `Reach`, and gives nothing for what that does not meet.
[[nodiscard]] std::optional<Sighting> sighting_before(Timeline& timeline, Frame frame,
                                                      const Place& place);

/// Tells of the holders that a room makes, for a tracer that stops at every instruction.
class Newborns {
 public:
  Newborns(Timeline& timeline, Side side);

  /// The next one, or null.
  [[nodiscard]] JSHolder* next() { return JS_NextAfter(runtime_, bookmark_); }
  /// Lets cycles be collected again.
  void close();

 private:
  Arena* arena_;
  JSRuntime* runtime_;
  JSBookmark* bookmark_ = nullptr;
};

}  // namespace gg::debugger

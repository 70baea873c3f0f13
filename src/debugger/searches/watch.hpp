#pragma once

#include "debugger/searches/births.hpp"
#include "debugger/searches/writes.hpp"
#include "debugger/values/aside.hpp"

namespace gg::debugger {

/// The writes that are asked about: those between two moments, and of them the last or the first.
struct Window {
  std::optional<Moment> after;
  std::optional<Moment> before;
  bool wants_last = true;
};

/// Some frames in which to watch a place, and how it is first taken hold of.
struct Stretch {
  /// The frame of an image.
  Frame first = 0;
  Moment end;
  /// With neither of the two below, its holder's address is the one in that image.
  Place place;
  std::optional<Birth> birth;
  /// For a search ahead, which needs no more than to find it there.
  const Sighting* sighting = nullptr;
};

/// One run through a stretch. It compares the value at each phase, and within the functions that
/// name it, which tells the frames that have a write. Only in an `exact` frame, where it stops at
/// every instruction, does it tell which instruction that was.
class Watch : public Tracer {
 public:
  Watch(Timeline& match, const Stretch& stretch, const Window& window, std::optional<Frame> exact);

  ~Watch() override;

  /// Throws Trouble.
  void run();
  /// After a run to the end of a frame: whether the holder that it took from the image is still
  /// there. If not, it was another that had the same address.
  [[nodiscard]] bool survives() { return reader_->survives(); }

  /// Of the write that the window wants, and that write if its frame was exact.
  std::optional<Frame> frame_found;
  std::optional<Write> found;
  /// A variable that a closure has just captured was written before, as this local of its function.
  std::optional<Sighting> earlier;

 private:
  /// An instruction that is running.
  struct Running {
    const JSActivation* call;
    Moment at;
  };

  bool follows(Side side) override;
  [[nodiscard]] const std::vector<bool>* only_functions() const override;
  bool enters(const Function& entered, JSActivation* call, bool resumed) override;
  void visit() override;

  void look();
  void start_reading(bool was_there);
  void on_api_write();
  void take_hold();
  void note_capture(JSHolder* holder);
  [[nodiscard]] bool has_owner() const;
  /// Brings `running_` to the present call, and says who may have written since the last moment.
  [[nodiscard]] Moment suspect();
  void note(const Moment& at, bool is_sure);

  Stretch stretch_;
  Window window_;
  std::optional<Frame> exact_frame_;
  bool is_exact_ = false;
  /// By function.
  std::vector<bool> writers_;
  std::optional<Newborns> newborns_;
  std::optional<Reader> reader_;
  std::optional<Trouble> trouble_;

  std::vector<Running> running_;
  /// The last moment, and whether it can have written.
  Moment previous_;
  bool previous_writes_ = true;
  Moment phase_start_;
  bool owner_has_ended_ = false;
};

}  // namespace gg::debugger

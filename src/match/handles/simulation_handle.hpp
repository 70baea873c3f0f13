#pragma once

#include "base/hash.hpp"
#include "match/move_name.hpp"
#include "match/requests/report.hpp"
#include "match/requests/request.hpp"
#include "match/scene/scene.hpp"
#include "match/scene/scene_writer.hpp"

namespace gg {

template <class Work>
auto if_it_fits(Work work) -> std::optional<decltype(work())> {
  try {
    return work();
  } catch (const std::bad_alloc&) {
    return {};
  }
}

template <class Work>
std::optional<std::string> text_if_it_fits(Work work) {
  return if_it_fits([&] { return json_text(work()); });
}

/// Changes cross as threes of frame, channel and value. The host has checked the channels.
[[nodiscard]] inline std::vector<Change> changes_from(std::span<const int32_t> threes) {
  std::vector<Change> changes;
  for (size_t at = 0; at + 2 < threes.size(); at += 3) {
    changes.push_back({.frame = static_cast<Frame>(threes[at]),
                       .channel = static_cast<uint32_t>(threes[at + 1]),
                       .value = threes[at + 2]});
  }
  return changes;
}

/// What can be read of any match, whatever drives it.
class SimulationHandle {
 public:
  [[nodiscard]] Frame frame() const { return state().frame; }
  [[nodiscard]] bool over() const { return simulation_->over(); }
  [[nodiscard]] std::optional<std::string> fingerprint() const {
    return if_it_fits([&] { return to_hex(state().fingerprint); });
  }
  [[nodiscard]] uint32_t move_name(size_t index) const {
    return gg::move_name(state().turn, index);
  }
  [[nodiscard]] std::optional<std::string> saved() const {
    if (state().saved.empty()) return "";
    return text_if_it_fits([&] { return published_json(state().saved); });
  }
  /// For one of two readers. It is good until the next call.
  std::optional<const SceneChanges*> changes(bool second, bool effects, bool whole) {
    SceneWriter& writer = writers_[second ? 1 : 0];
    if (whole) writer.forget();
    return if_it_fits(
        [&] { return &writer.write(state(), effects ? effects_json(state()) : Json()); });
  }
  template <Json (*report)(const Simulation&)>
  [[nodiscard]] std::optional<std::string> read_simulation() const {
    return text_if_it_fits([&] { return report(*simulation_); });
  }

 protected:
  void watch(const Simulation& simulation) { simulation_ = &simulation; }
  [[nodiscard]] const State& state() const { return simulation_->state(); }

 private:
  const Simulation* simulation_ = nullptr;
  std::array<SceneWriter, 2> writers_;
};

}  // namespace gg

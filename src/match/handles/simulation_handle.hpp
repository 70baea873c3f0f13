#pragma once

#include "base/hash.hpp"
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

/// What can be read of any match, whatever drives it.
class SimulationHandle {
 public:
  /// Where the host writes an input.
  std::span<double> input() { return numbers_; }
  [[nodiscard]] Frame frame() const { return state().frame; }
  [[nodiscard]] bool over() const { return simulation_->over(); }
  [[nodiscard]] std::optional<std::string> fingerprint() const {
    return if_it_fits([&] { return to_hex(state().fingerprint); });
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
  [[nodiscard]] Input written_input() const { return input_from(numbers_); }

 private:
  const Simulation* simulation_ = nullptr;
  InputNumbers numbers_{};
  std::array<SceneWriter, 2> writers_;
};

}  // namespace gg

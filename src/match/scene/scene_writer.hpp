#pragma once

#include <bitset>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/json.hpp"
#include "match/scene/scene_looks.hpp"
#include "match/scene/sight.hpp"

namespace gg {

/// Three streams that are read side by side. runtime/host/library/scene-changes.ts has the layout.
struct SceneChanges {
  std::vector<double> numbers;
  std::vector<uint32_t> cells;
  /// A JSON array, or empty.
  std::string text;
  /// Whether they say only that time has passed. Those of a `Sight` may then be skipped.
  bool still = false;
};

/// Tells one reader how a state's scene differs from the last that it was told of. It compares
/// values, and keeps no pointer into the state, so that may have come from any restore or rollback.
class SceneWriter {
 public:
  /// `effects` are `Efecto[]`. The result is good until the next call. If this throws, the next
  /// call tells all.
  const SceneChanges& write(const State& state, const Json& effects);
  /// The same, for a reader that is told only what is in its sight. Call it after each look.
  const SceneChanges& write(const Sight& sight, const Rules& rules, const Json& effects);
  /// The next `write` tells all.
  void forget() { whole_ = true; }

 private:
  /// What the reader has of a piece.
  struct Row {
    uint64_t id = 0;
    /// A small number by which the reader knows it. It is given again once the piece has gone.
    uint32_t place = 0;
    Frame birth_frame = 0;
    Shape shape = Shape::box;
    Space space = Space::world;
    bool cut = false;
    SceneLooks::Slot slot = 0;
    uint64_t look = 0;
    /// While this stays the same, only the pose can change.
    std::optional<uint64_t> traits_key;
    Stance stance;
  };
  struct Grid {
    uint64_t digest = 0;
    std::vector<uint32_t> cells;
  };

  /// Returns whether all must be told.
  [[nodiscard]] bool begin();
  const SceneChanges& finish();
  /// `surroundings` gives their JSON, if that is needed.
  void write_head(const SceneHead& scene, bool whole, uint64_t digest, const auto& surroundings,
                  const Json& effects);
  /// Rows must be asked for in order of id, and each is good until the next. Those that are passed
  /// over are gone. `write(row, born)` writes its parts, and returns their bits.
  void write_row(uint64_t id, Frame birth_frame, const Piece& piece, const auto& write);
  [[nodiscard]] uint32_t write_piece(const Piece& piece, const State& state, Row& row, bool born);
  /// `json` gives the look, if the reader lacks it.
  [[nodiscard]] uint32_t write_look(const Piece& piece, uint64_t look, uint8_t groups,
                                    const auto& json, Row& row, bool born);
  [[nodiscard]] uint32_t write_stance(const Stance& stance, Row& row, bool born);
  /// Returns `bit` if they are news.
  template <size_t count>
  [[nodiscard]] uint32_t write_part(uint32_t bit, std::array<double, count>& known,
                                    const std::array<double, count>& values, bool born);
  [[nodiscard]] uint32_t write_cells(const Piece& piece, const Row& row);
  [[nodiscard]] uint32_t take_place();
  void drop(const Row& row);
  void put(std::initializer_list<double> numbers);
  void put_json(const Json& value);

  SceneChanges changes_;
  bool whole_ = true;
  /// In order of id. The second is only room for the next `write`.
  std::vector<Row> rows_;
  std::vector<Row> next_rows_;
  /// How many of `rows_` this `write` has passed.
  size_t passed_ = 0;
  /// The numbers of the last head, but for its times.
  std::vector<double> head_;
  std::vector<uint32_t> free_places_;
  uint32_t places_ = 0;
  std::map<uint64_t, Grid> grids_;
  SceneLooks looks_;
  /// By `Piece::groups`.
  std::bitset<256> usual_looks_;
  uint64_t surroundings_ = 0;
};

}  // namespace gg

#pragma once

#include <bitset>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/json.hpp"
#include "match/scene/scene_looks.hpp"
#include "world/state.hpp"

namespace gg {

/// Three streams that are read side by side. runtime/host/library/scene-changes.ts has the layout.
struct SceneChanges {
  std::vector<double> numbers;
  std::vector<uint32_t> cells;
  /// A JSON array, or empty.
  std::string text;
};

/// Tells one reader how a state's scene differs from the last that it was told of. It compares
/// values, and keeps no pointer into the state, so that may have come from any restore or rollback.
class SceneWriter {
 public:
  /// `effects` are `Efecto[]`. The result is good until the next call. If this throws, the next
  /// call tells all.
  const SceneChanges& write(const State& state, const Json& effects);
  /// The next `write` tells all.
  void forget() { whole_ = true; }

 private:
  /// What the reader has of a piece.
  struct Row {
    Id id = 0;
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
    std::array<double, 3> pose{};
    std::array<double, 3> paint{};
    std::array<double, 4> size{};
    std::array<double, 6> ties{};
  };
  struct Grid {
    uint64_t digest = 0;
    std::vector<uint32_t> cells;
  };

  void write_head(const State& state, const Json& effects, bool whole);
  void write_pieces(const State& state);
  void write_piece(const Piece& piece, const State& state, Row& row, bool born);
  [[nodiscard]] uint32_t write_look(const Piece& piece, const Rules& rules, Row& row, bool born);
  /// False if they have not changed.
  [[nodiscard]] bool write_cells(const Piece& piece);
  [[nodiscard]] uint32_t take_place();
  void drop(const Row& row);
  void put(std::initializer_list<double> numbers);
  void put_json(const Json& value);

  SceneChanges changes_;
  bool whole_ = true;
  /// In order of id. The second is only room for the next `write`.
  std::vector<Row> rows_;
  std::vector<Row> next_rows_;
  std::vector<uint32_t> free_places_;
  uint32_t places_ = 0;
  std::map<Id, Grid> grids_;
  SceneLooks looks_;
  /// By `Piece::groups`.
  std::bitset<256> usual_looks_;
  uint64_t surroundings_ = 0;
};

}  // namespace gg

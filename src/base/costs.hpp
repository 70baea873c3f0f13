#pragma once

#include "base/limits.hpp"
#include "base/work.hpp"

namespace gg {

/// The price of all that the engine does for a script. Prices decide where a match runs out of
/// operations, so they are rules: to change one, add another behind a switch. What QuickJS charges
/// for the language itself is in its patches.
struct Cost {
  static constexpr int64_t steps_per_operation = 4;
  /// Rounds down.
  [[nodiscard]] static constexpr Operations of(Steps steps) {
    return Operations(steps.count() / steps_per_operation);
  }
  /// The most that the steps of one reading of the world come to.
  static constexpr Operations longest_reading{limit::start_operations};

  // Values that cross between script and the engine.
  static constexpr Overhead text{2};
  static constexpr PerLot<Overhead> text_bytes{Overhead{1}, 16};
  static constexpr Overhead list_item{1};
  static constexpr Operations option{20};
  static constexpr Operations json_byte{1};
  static constexpr Operations shuffled_item{4};
  /// Unwinding C++ is slow.
  static constexpr Operations misuse{1'000};

  // Values that are written out, with `faithful_values`.
  /// Each value and each key of JSON.
  static constexpr Operations json_value{4};
  /// A prototype, or a Proxy's target, that is followed.
  static constexpr Operations chain_link{2};
  static constexpr Operations shown_value{100};
  /// A property or an entry that the console looks at, whether it shows it or not.
  static constexpr Operations shown_property{10};
  static constexpr Operations shown_byte{2};

  // Promises and listeners.
  static constexpr Operations promise_job{1};
  static constexpr PerLot<Operations> pending_rejections{Operations{1}, 8};
  static constexpr Operations listener_call{4};
  static constexpr Overhead listener_passed{2};
  static constexpr Operations listener_removal{8};
  /// In its place, without `charge_world_work`.
  static constexpr PerLot<Operations> listeners_at_removal{Operations{1}, 64};
  static constexpr Overhead contact_listener{2};
  static constexpr PerLot<Overhead> contact_label_bytes{Overhead{1}, 256};

  // Pieces, joints and groups.
  static constexpr Operations creation{200};
  static constexpr Operations removal{100};
  static constexpr Operations adoption{100};
  static constexpr Operations parent{4};
  /// A change that makes Box2D search or rebuild.
  static constexpr Operations refit{100};
  static constexpr Operations point_read{10};
  static constexpr Operations datum_copy{10};
  static constexpr Operations animation{10};
  static constexpr Operations animation_frame{1};
  static constexpr Operations measuring{20};
  static constexpr Operations measured_byte{1};
  /// Of a text that is measured or edited by Unicode's rules, in its place.
  static constexpr Operations unicode_byte{4};
  static constexpr Overhead contact_read{2};
  static constexpr Operations joint{200};
  static constexpr Operations group{50};
  /// Each piece or joint of a list that is walked or handed out.
  static constexpr Operations listed{1};

  /// Work on all the fixtures of one piece.
  struct Fixtures {
    Operations body;
    PerLot<Operations> cells;
    Operations line_point;
    Operations corner_pair;
  };
  static constexpr Operations corner_pair{20};
  static constexpr Fixtures rebuild{.body = Operations{40},
                                    .cells = {Operations{2}, 1},
                                    .line_point = Operations{40},
                                    .corner_pair = corner_pair};
  static constexpr Fixtures move{.body = Operations{10},
                                 .cells = {Operations{1}, 2},
                                 .line_point = Operations{10},
                                 .corner_pair = Operations{5}};

  // Grids.
  static constexpr Operations cell{1};
  static constexpr PerLot<Overhead> new_cells{Overhead{1}, 16};
  /// Of a drawing, or of runs of cells.
  static constexpr Operations grid_byte{1};
  /// For each byte of a drawing.
  static constexpr Operations legend_symbol{1};
  static constexpr Steps cell_read{8};
  static constexpr Steps cell_mend{160};
  static constexpr Steps tile_corner{40};
  static constexpr PerLot<Steps> grids_at_removal{Steps{1}, 4};
  /// A search for ways also pays `cell` for each one of its grid.
  static constexpr Operations path_search{200};
  static constexpr Operations settled_cell{8};
  static constexpr Operations path_step{20};

  // Searches and queries.
  static constexpr Operations label_search{10};
  static constexpr Overhead piece_examined{1};
  /// A piece whose distance is taken, and one that is near enough to be sorted.
  static constexpr Operations piece_measured{2};
  static constexpr Operations neighbour{10};
  static constexpr Operations query{40};
  /// A fixture or a cell that a query examines.
  static constexpr Operations candidate{8};
  static constexpr Steps ray_node{2};
  static constexpr Steps point_test{4};
  static constexpr Steps label_entry{32};
  static constexpr Steps label_comparison{1};
  static constexpr PerLot<Steps> label_bytes{Steps{1}, 64};

  // Physics.
  static constexpr Steps node{1};
  /// To weigh whether two shapes need a contact.
  static constexpr Steps pair{8};
  /// To put a proxy in the tree, or to take it out.
  static constexpr Steps tree_change{64};
  /// To find where two shapes touch, and when they will.
  static constexpr Steps touch{24};
  static constexpr Steps sweep{64};
  static constexpr Steps impact_contact{160};
  static constexpr Steps contact_material{2};
  static constexpr Steps carrying_parent{16};
  static constexpr Operations contact_update{4};
  static constexpr Operations waking_search{40};
  static constexpr Operations waking{2};

  // Level generation.
  static constexpr Operations level_state{8};
  static constexpr Operations level_move{8};
  static constexpr PerLot<Operations> level_cells{Operations{8}, 8};
};

}  // namespace gg

#pragma once

#include "base/random.hpp"
#include "world/clock.hpp"
#include "world/group.hpp"
#include "world/input.hpp"
#include "world/screen.hpp"

namespace gg {

enum class Outcome : uint8_t { victory, defeat, finished, time, error, playing };
inline constexpr std::array outcome_names{"victoria", "derrota", "fin", "tiempo", "error"};

/// A value from `juego.anotar` or `juego.vigilar`.
struct Published {
  String key;
  String json;
  bool reported = false;
};

/// The label of an action that ends the turn.
inline constexpr std::string_view end_of_turn = "e";

/// What `juego.turnos` showed at the end of the last frame.
struct Turn {
  struct Action {
    String json;
    String label;
  };

  bool declared = false;
  bool can_redeal = false;
  /// Whether a turn may hold several actions. If not, each action is a turn.
  bool has_end_action = false;
  Vector<Action> actions;
  /// That of whoever is to move.
  String view;
  /// Whether the game says whose turn it is. If so, that seat from 1 or 0 for nobody, and what each
  /// taken seat sees.
  bool has_seats = false;
  uint32_t seat = 0;
  std::array<String, max_players> views;
};

/// All that the engine holds of a match. It lives in the match's arena, beside the script's heap.
struct State {
  explicit State(const Rules& game_rules) : rules(&game_rules) {}

  const Rules* rules;
  uint32_t seed = 0;
  Difficulty difficulty = Difficulty::normal;
  /// JSON: `juego.ajustes` and `juego.guardado`.
  String settings = "{}";
  String loaded = "null";
  /// By seat. Empty for a player who gave none.
  std::array<String, max_players> names;

  Frame frame = 0;
  Outcome outcome = Outcome::playing;
  /// One bit for each seat that the ending named, and its phrase.
  uint32_t winners = 0;
  String ending_reason;
  double score = 0;
  Random random{0};
  Clock clock;
  Input input;
  Input previous_input;
  /// Whether the script read the wall clock in this frame.
  bool read_wall_clock = false;
  /// `input.wall_ms` at the start, where `performance.now` begins.
  int64_t first_wall_ms = 0;
  /// The button on which each player's pointer went down.
  std::array<Id, max_players> held_buttons{};
  /// Whether it last went down on a button or a panel.
  std::array<bool, max_players> pressed_interface{};
  World world{frame, rules->edition};
  Screen screen;
  Registry<Group, 16> groups;
  Id last_group_id = 0;
  /// In the order of their first publication.
  Vector<Published> published;
  Turn turn;
  /// JSON from `juego.guardar`; empty if there is none.
  String saved;
  /// Chained over every frame so far.
  uint64_t fingerprint = 0;

  /// The seat for which a player's controls act. On one device, the first player's are passed to
  /// whoever is to move.
  [[nodiscard]] size_t seat_of(size_t player) const {
    return player == 0 && !input.seats.online && turn.seat != 0 ? turn.seat - 1 : player;
  }

  /// Notes what the match would give if it ended now.
  void keep_whole_frame() {
    whole_.score = score;
    whole_.published = published;
    whole_.saved = saved;
  }
  /// Goes back to that, after a frame that a limit cut short. It allocates nothing.
  void drop_unfinished_frame() {
    score = whole_.score;
    published.swap(whole_.published);
    saved.swap(whole_.saved);
    screen.effects.clear();
    winners = 0;
    ending_reason.clear();
  }

 private:
  struct {
    double score = 0;
    Vector<Published> published;
    String saved;
  } whole_;
};

}  // namespace gg

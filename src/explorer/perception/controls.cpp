#include "explorer/perception/controls.hpp"

#include "world/buttons.hpp"

namespace gg::explorer {
namespace {

constexpr Frame trial_frames = 20;
constexpr size_t most_controls_tried = 6;
constexpr size_t most_taps = 128;

size_t any_player(Scout& scout) {
  const State& state = scout.state();
  const auto player = static_cast<size_t>(scout.random.below(state.rules->players));
  return state.input.seats.taken(player) ? player : 0;
}

Point anywhere(Scout& scout) {
  const double x = scout.random.unit() * scout.state().rules->screen_width;
  return {.x = x, .y = scout.random.unit() * scout.state().rules->screen_height};
}

size_t parts_of(const Piece& piece) { return std::max<size_t>(1, piece.traits().cells.size()); }

/// The middle of a piece, or of one of a grid's cells, if it is on the screen.
std::optional<Point> point_of(const State& state, const Piece& piece, size_t part) {
  Point at = piece.position();
  if (!piece.traits().cells.empty()) {
    const auto index = static_cast<int>(part);
    const auto columns = static_cast<int>(piece.traits().columns);
    at = cell_centre(piece, {.column = index % columns, .row = index / columns});
  }
  at = on_screen(state, piece.space, at);
  const Rules& rules = *state.rules;
  if (at.x < 0 || at.y < 0 || at.x > rules.screen_width || at.y > rules.screen_height) return {};
  return at;
}

/// Something that is on the screen. Each sort is as likely as the root of its number of members.
std::optional<Point> any_piece(Scout& scout, bool buttons, size_t seat) {
  std::optional<Point> chosen;
  double total = 0;
  for (const Sort& sort : scout.senses.sorts()) {
    if (sort.members.empty()) continue;
    if ((sort.members.front()->shape == Shape::button) != buttons) continue;
    const Piece& piece = *any_of(scout.random, sort.members);
    if (buttons ? !is_pressable(piece, seat) : piece.shape == Shape::text) continue;
    const auto part = static_cast<size_t>(scout.random.below(parts_of(piece)));
    const std::optional<Point> at = point_of(scout.state(), piece, part);
    if (!at) continue;
    const double weight =
        std::sqrt(static_cast<double>(sort.members.size() + piece.traits().cells.size()));
    total += weight;
    if (scout.random.unit() * total <= weight) chosen = at;
  }
  return chosen;
}

}  // namespace

void aim(PlayerInput& hand, Point on_screen) {
  hand.x = quantise_pointer(std::isnan(on_screen.x) ? 0 : on_screen.x);
  hand.y = quantise_pointer(std::isnan(on_screen.y) ? 0 : on_screen.y);
}

Input let_go(Input input) {
  for (PlayerInput& hand : input.players) hand = {.x = hand.x, .y = hand.y};
  return input;
}

bool Control::is_held(const Input& input) const {
  const PlayerInput& hand = input.players[player];
  return way == 0 ? hand.down(index) : hand.axes[index] * way > 0;
}

void Control::hold(Input& input, bool down, int strength) const {
  PlayerInput& hand = input.players[player];
  if (way == 0) {
    hand.set(index, down);
  } else if (down || is_held(input)) {
    hand.axes[index] = static_cast<int8_t>(down ? way * strength : 0);
  }
}

Controls::Controls(const Simulation& simulation)
    : reads_pointer(simulation.bundle().reads_pointer),
      reads_wheel_(simulation.bundle().rules.edition.seats && simulation.bundle().reads_wheel) {
  const Rules& rules = simulation.bundle().rules;
  for (size_t player = 0; player < rules.players; ++player) {
    if (!simulation.state().input.seats.taken(player)) continue;
    for (size_t axis = 0; axis < rules.axes.size(); ++axis) {
      for (const int way : {1, -1}) list.push_back({.player = player, .index = axis, .way = way});
    }
    for (size_t action = 0; action < rules.actions.size(); ++action) {
      list.push_back({.player = player, .index = action});
    }
  }
}

bool Controls::can_point(const State& state) const {
  return reads_pointer || state.world.button_count() > 0;
}

void Controls::point(Plan& plan, Input input, Scout& scout, Frame pace) const {
  Random& random = scout.random;
  const size_t player = any_player(scout);
  const size_t seat = scout.state().seat_of(player);
  PlayerInput& hand = input.players[player];
  const auto add = [&](Point at, bool pressing, Frame frames) {
    aim(hand, at);
    hand.pressing = pressing;
    plan.push_back({.input = input, .frames = frames});
  };
  const auto while_of = [&] { return static_cast<Frame>(random.between(1, pace)); };
  const auto somewhere = [&] {
    const std::optional<Point> piece =
        one_in(random, 3) ? std::nullopt : any_piece(scout, false, seat);
    return piece ? *piece : anywhere(scout);
  };
  const Point rest{.x = static_cast<double>(hand.x), .y = static_cast<double>(hand.y)};
  if (hand.pressing) add(rest, false, 1);

  const std::optional<Point> button = any_piece(scout, true, seat);
  if (button && (!reads_pointer || one_in(random, 2))) {
    add(*button, true, 1);
    add(*button, false, while_of());
    return;
  }
  if (reads_wheel_ && one_in(random, 4)) {
    hand.wheel = one_in(random, 2) ? 1 : -1;
    add(somewhere(), false, 1);
    return;
  }
  const std::optional<Avatar>& avatar = scout.reading().avatar;
  const bool drags = one_in(random, 2);
  const Point from = drags && avatar && one_in(random, 2)
                         ? on_screen(scout.state(), avatar->piece->space, avatar->at)
                         : somewhere();
  add(from, true, one_in(random, 4) ? while_of() : 1);
  Point to = from;
  if (drags) {
    // To another piece, or a pull of any length in any direction.
    const double reach = 25 * static_cast<double>(1 << random.below(5));
    const double x = reach * ((2 * random.unit()) - 1);
    const Point pull{.x = x, .y = reach * ((2 * random.unit()) - 1)};
    to = one_in(random, 2) ? somewhere() : from + pull;
    add(to, true, one_in(random, 4) ? while_of() : 1);
  }
  add(to, false, while_of());
}

std::vector<Input> Controls::taps(const State& state) const {
  std::vector<Input> taps;
  for (const Control& control : list) control.hold(taps.emplace_back(), true);
  for (const Piece* piece : state.world.pieces()) {
    const bool takes_clicks = piece->shape == Shape::button
                                  ? is_pressable(*piece, state.seat_of(0))
                                  : reads_pointer && piece->traits().visible;
    for (size_t part = 0; takes_clicks && part < std::min(parts_of(*piece), most_taps); ++part) {
      const std::optional<Point> at = point_of(state, *piece, part);
      if (!at || taps.size() >= most_taps) continue;
      Input click;
      aim(click.players[0], *at);
      click.players[0].pressing = true;
      if (std::ranges::find(taps, click) == taps.end()) taps.push_back(click);
    }
  }
  return taps;
}

void Controls::type(Plan& plan, Input input, Scout& scout) {
  static constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyz0123456789 \b\n\n\n\n";
  const auto player = static_cast<size_t>(std::countr_zero(scout.state().screen.typing));
  for (int64_t left = scout.random.between(1, 4); left > 0; --left) {
    input.players[player].letter = static_cast<uint32_t>(any_of(scout.random, letters));
    plan.push_back({.input = input, .frames = 1});
  }
}

/// First no input, then one of `tried` each, and then whatever else the game takes.
std::vector<Plan> Controls::trials(Scout& scout, std::vector<size_t>& tried) const {
  const Input idle = let_go({.players = scout.state().input.players});
  const Step pause{.input = idle, .frames = 1};
  std::vector<Plan> plans{{pause}};
  const uint64_t first = list.empty() ? 0 : scout.random.below(list.size());
  // Keys would make turn actions that nobody counts.
  const size_t moves = scout.state().turn.actions.size();
  for (size_t i = 0; i < std::min(list.size(), most_controls_tried) && moves == 0; ++i) {
    tried.push_back(static_cast<size_t>((first + i) % list.size()));
    Step held = pause;
    list[tried.back()].hold(held.input, true);
    plans.push_back({pause, held});
  }
  if (reads_pointer) {
    Step moved = pause;
    aim(moved.input.players[0], anywhere(scout));
    plans.push_back({moved});
  }
  for (int i = 0; i < 2; ++i) {
    if (moves > 0) {
      Step move = pause;
      move.input.play = static_cast<uint32_t>(scout.random.below(moves) + 1);
      plans.push_back({move, pause});
    } else if (can_point(scout.state())) {
      point(plans.emplace_back(), idle, scout, 2);
      if (reads_wheel_) plans.back().push_back(pause);
    }
  }
  return plans;
}

void Controls::try_out(Scout& scout) {
  const Trail start = scout.here();
  scout.walker.keep();
  const Outlook before = scout.senses.outlook();
  std::vector<size_t> tried;
  const std::vector<Plan> plans = trials(scout, tried);
  std::vector<Outlook> ends;
  for (const Plan& plan : plans) {
    scout.go_blindly(start);
    for (size_t i = 0; i < plan.size() && scout.can_go_on(); ++i) {
      const Frame left = start->frame + trial_frames - scout.state().frame;
      scout.advance_blindly(
          {.input = plan[i].input, .frames = i + 1 < plan.size() ? plan[i].frames : left});
    }
    if (scout.walker.over()) {
      if (ends.empty()) break;
      // A match that ended early says nothing of how things move.
      ends.push_back(ends.front());
      continue;
    }
    scout.senses.survey(scout.walker.simulation().room(), false);
    (void)scout.senses.read(scout.walker.simulation().room(), 0);
    ends.push_back(scout.senses.outlook());
  }
  scout.go_to(start);
  if (ends.size() < 2) return;
  const std::vector<Point> shifts = scout.senses.learn(scout.state(), before, ends);
  scout.go_to(start);
  if (shifts.empty() || !scout.reading().avatar) return;
  const double grain = scout.reading().avatar->grain;
  for (size_t i = 0; i < tried.size(); ++i) {
    Point& effect = list[tried[i]].effect;
    effect = effect + Point{.x = shifts[i + 1].x / grain, .y = shifts[i + 1].y / grain};
  }
  if (!reads_pointer) return;
  const Point shift = shifts[tried.size() + 1];
  pointer_effect += std::sqrt(dot(shift, shift)) / grain;
}

}  // namespace gg::explorer

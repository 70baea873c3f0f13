#include "naive_checker.hpp"

#include <algorithm>
#include <cmath>
#include <map>

namespace naive {
namespace {

Cell cell_of(const Document& place) { return {place["x"], place["y"], place.value("z", 0)}; }

Cell moved(Cell cell, int dx, int dy, int dz = 0) {
  return {cell[0] + dx, cell[1] + dy, cell[2] + dz};
}

/// The cell of a coordinate. One that is on a border but for rounding belongs to the higher cell.
int cell_at(double coordinate) { return static_cast<int>(std::floor(coordinate + 1e-9)); }

}  // namespace

Checker::Checker(const Document& level)
    : size_{level["ancho"], level["alto"], level["fondo"]},
      start_(cell_of(level["inicio"])),
      goal_(cell_of(level["meta"])),
      period_(level["periodo"]),
      layered_(level["mecanica"] != "ninguna"),
      gravity_(level["mecanica"] == "gravedad"),
      terrains_(level["capas"]) {
  if (level.contains("perfil")) {
    tick_frames_ = static_cast<int>(60 / level["perfil"]["velocidad"].get<double>());
    jump_ = level["perfil"]["salto"];
    reach_ = level["perfil"]["alcance"];
  }
  const auto read = [](const Document& list) {
    std::vector<Mover> movers;
    for (const Document& source : list) {
      movers.push_back({{}, source["capa"], source["paso"], source["ancho"]});
      for (const Document& place : source["ruta"]) movers.back().route.push_back(cell_of(place));
    }
    return movers;
  };
  platforms_ = read(level["plataformas"]);
  obstacles_ = read(level["obstaculos"]);
}

Cell Checker::Mover::at(int tick) const {
  return route[static_cast<size_t>(tick / pace) % route.size()];
}

bool Checker::Mover::covers(Cell cell, int on_layer, int tick) const {
  if (on_layer != layer) return false;
  const Cell left = at(tick);
  return cell[1] == left[1] && cell[2] == left[2] && cell[0] >= left[0] &&
         cell[0] < left[0] + width;
}

bool Checker::Mover::passes(Cell cell, int on_layer, int tick) const {
  return covers(cell, on_layer, tick) || covers(cell, on_layer, tick + pace);
}

char Checker::tile(Cell cell, int layer) const {
  for (size_t axis = 0; axis < 3; ++axis) {
    if (cell[axis] < 0 || cell[axis] >= size_[axis]) return '^';
  }
  const int row = (cell[2] * size_[1]) + size_[1] - 1 - cell[1];
  const auto& rows = layer == 0 ? terrains_.front() : terrains_.back();
  return rows[static_cast<size_t>(row)][static_cast<size_t>(cell[0])];
}

bool Checker::hollow(Cell cell, int layer) const {
  return tile(cell, layer) == '.' || tile(cell, layer) == 'o';
}

const Checker::Mover* Checker::platform_at(Cell cell, int layer, int tick) const {
  for (const Mover& mover : platforms_) {
    const bool whole_cell = tick % mover.pace == 0 || mover.at(tick) == mover.at(tick + mover.pace);
    if (platforms && whole_cell && mover.covers(cell, layer, tick)) return &mover;
  }
  return nullptr;
}

bool Checker::holds_up(Cell cell, int layer, int tick) const {
  if (tile(cell, layer) == '#') return true;
  const Mover* platform = platform_at(cell, layer, tick);
  return platform != nullptr && platform->at(tick) == platform->at(tick + platform->pace);
}

bool Checker::obstacle_passes(Cell cell, int layer, int tick) const {
  return std::ranges::any_of(obstacles_,
                             [&](const Mover& m) { return m.passes(cell, layer, tick); });
}

bool Checker::anything_passes(Cell cell, int layer, int tick) const {
  const auto passes = [&](const Mover& mover) { return mover.passes(cell, layer, tick); };
  return obstacle_passes(cell, layer, tick) ||
         (platforms && std::ranges::any_of(platforms_, passes));
}

std::set<Hero> Checker::free_moves(const Hero& hero) const {
  const auto [at, layer, tick] = hero;
  std::set<Hero> found;
  if (toggles && layered_ && tile(at, layer) == 'o' && hollow(at, 1 - layer)) {
    found.insert({at, 1 - layer, tick + 1});
  }
  const Mover* under = hollow(at, layer) ? nullptr : platform_at(at, layer, tick);
  for (const Cell to : {at, moved(at, 1, 0), moved(at, -1, 0), moved(at, 0, 1), moved(at, 0, -1),
                        moved(at, 0, 0, 1), moved(at, 0, 0, -1)}) {
    if (tile(to, layer) == '#' || (to == at && period_ == 1)) continue;
    const bool held =
        under != nullptr ? under->at(tick + 1) == to : platform_at(to, layer, tick + 1) != nullptr;
    const bool swaps = std::ranges::any_of(obstacles_, [&](const Mover& mover) {
      return mover.covers(to, hero.layer, hero.tick) &&
             mover.covers(hero.at, hero.layer, hero.tick + 1);
    });
    if ((hollow(to, layer) || held) && !swaps) found.insert({to, layer, tick + 1});
  }
  std::erase_if(found, [&](const Hero& next) {
    return std::ranges::any_of(obstacles_, [&](const Mover& mover) {
      return mover.covers(next.at, next.layer, next.tick);
    });
  });
  return found;
}

double Checker::jump_height(int frame) const {
  const double share = frame / static_cast<double>(reach_ * tick_frames_);
  return 4 * (jump_ + 0.5) * share * (1 - share);
}

std::optional<Hero> Checker::fly(const Hero& hero, const Flight& flight) const {
  const int layer = hero.layer;
  const int hold = flight.cells * tick_frames_;
  const int air = reach_ * tick_frames_;
  const auto place = [&](int ahead, int rise) {
    return moved(hero.at, ahead * flight.direction, rise * up(layer));
  };
  std::vector<std::pair<Cell, int>> visits;
  const auto visit = [&](Cell cell, int frame) {
    for (int t = std::max(frame - 3, 0) / tick_frames_; t <= (frame + 1) / tick_frames_; ++t) {
      visits.emplace_back(cell, hero.tick + t);
    }
  };
  const auto land = [&](Cell floor, int frame) -> std::optional<std::optional<Hero>> {
    const int frames = std::max(frame + 3, flight.delay + hold);
    const int end = hero.tick + ((frames + tick_frames_ - 1) / tick_frames_);
    const Cell to = moved(floor, 0, up(layer));
    for (int t = hero.tick + (std::max(frame - 3, 0) / tick_frames_); t < end; ++t) {
      if (!holds_up(floor, layer, t)) return std::nullopt;
    }
    for (int f = frame; f < (end - hero.tick) * tick_frames_; f += 3) visit(to, f);
    const bool struck = std::ranges::any_of(visits, [&](const auto& entry) {
      return entry.second < end && anything_passes(entry.first, layer, entry.second);
    });
    return struck ? std::optional<Hero>() : Hero{to, layer, end};
  };

  int feet = 0;
  for (int frame = 1; feet > -24; ++frame) {
    const int before = feet;
    int left = flight.cells;
    int right = flight.cells;
    int head = 0;
    if (flight.jumps) {
      const double x = 0.5 + (std::clamp(frame - flight.delay, 0, hold) / double(tick_frames_));
      left = cell_at(x - 0.4);
      right = cell_at(x + 0.4 - 1e-6);
      feet = cell_at(jump_height(frame) - 0.1);
      if (2 * frame <= air) feet = std::max(feet, 0);
      head = cell_at(jump_height(frame) + 0.9);
    } else if (frame <= hold) {
      left = 0;
    } else {
      const int n = frame - hold;
      const double y = flight.height - (4 * (jump_ + 0.5) * n * (n + 1) / (air * air));
      feet = cell_at(y);
      head = cell_at(y + 0.8);
    }
    for (int rise = std::max(head, before); rise >= std::min(feet, before); --rise) {
      if (rise < before && left == flight.cells && right == flight.cells) {
        if (const auto outcome = land(place(left, rise), frame)) return *outcome;
      }
      for (int ahead = left; ahead <= right; ++ahead) {
        if (!hollow(place(ahead, rise), layer)) return std::nullopt;
        visit(place(ahead, rise), frame);
      }
    }
  }
  return std::nullopt;
}

std::optional<Hero> Checker::carried(const Hero& hero) const {
  const auto [at, layer, tick] = hero;
  const Mover* platform = platform_at(moved(at, 0, -up(layer)), layer, tick);
  if (platform == nullptr) return std::nullopt;
  const int end = tick + platform->pace;
  const Cell to = moved(at, platform->at(end)[0] - platform->at(tick)[0],
                        platform->at(end)[1] - platform->at(tick)[1]);
  if (!hollow(to, layer) || tile(moved(to, 0, -up(layer)), layer) == '#') return std::nullopt;
  for (int t = tick; t < end; ++t) {
    if (obstacle_passes(at, layer, t) || obstacle_passes(to, layer, t)) return std::nullopt;
  }
  return Hero{to, layer, end};
}

std::set<Hero> Checker::side_moves(const Hero& hero) const {
  const auto [at, layer, tick] = hero;
  std::set<Hero> found;
  const auto add = [&](const std::optional<Hero>& next) {
    if (next) found.insert(*next);
  };
  if (!holds_up(moved(at, 0, -up(layer)), layer, tick)) {
    add(carried(hero));
    return found;
  }
  if (anything_passes(at, layer, tick)) return found;
  if (period_ > 1) add(Hero{at, layer, tick + 1});
  if (toggles && layered_ && tile(at, layer) == 'o')
    add(fly({at, 1 - layer, tick}, {.height = 0.2}));
  add(fly(hero, {.jumps = true}));
  for (const int direction : {-1, 1}) {
    const Cell floor = moved(at, direction, -up(layer));
    const Cell beside = moved(at, direction, 0);
    if (holds_up(floor, layer, tick)) {
      if (hollow(beside, layer) && !anything_passes(beside, layer, tick))
        add(Hero{beside, layer, tick + 1});
    } else if (!anything_passes(floor, layer, tick)) {
      add(fly(hero, {direction, 1}));
    }
    for (int cells = 1; cells <= reach_ + 1; ++cells) {
      add(fly(hero, {direction, cells, 0, true}));
      for (int wall = 1, delay = 0; wall <= jump_ && cells < reach_; ++wall) {
        while (jump_height(delay) < wall + 0.1 - 1e-9) ++delay;
        add(fly(hero, {direction, cells, delay, true}));
      }
    }
  }
  return found;
}

std::set<Hero> Checker::moves(const Hero& hero) const {
  return size_[2] == 1 ? side_moves(hero) : free_moves(hero);
}

std::optional<Hero> Checker::start() const {
  const auto strikes = [&](const Mover& mover) { return mover.covers(start_, 0, 0); };
  const bool stands = size_[2] == 1 ? tile(moved(start_, 0, -1), 0) == '#'
                                    : std::ranges::none_of(obstacles_, strikes);
  return stands && hollow(start_, 0) ? std::optional(Hero{start_}) : std::nullopt;
}

bool Checker::replays(const Document& witness) const {
  std::optional<Hero> hero = start();
  for (const Document& step : witness) {
    const Hero next{cell_of(step), step["capa"], step["t"]};
    if (!hero || !moves(*hero).contains(next)) return false;
    hero = next;
  }
  return hero && hero->at == goal_;
}

std::optional<int> Checker::quickest() const {
  std::map<int, std::set<Hero>> by_tick;
  std::set<Hero> seen;
  if (const auto hero = start()) by_tick[0].insert(*hero);
  for (const auto& [tick, heroes] : by_tick) {
    for (const Hero& hero : heroes) {
      if (hero.at == goal_) return tick;
      if (!seen.insert({hero.at, hero.layer, tick % period_}).second) continue;
      for (const Hero& next : moves(hero)) by_tick[next.tick].insert(next);
    }
  }
  return std::nullopt;
}

int Checker::locked_states() const {
  std::map<Hero, std::set<Hero>> graph;
  std::vector<Hero> open;
  if (const auto hero = start()) open.push_back(*hero);
  while (!open.empty()) {
    const Hero hero = open.back();
    open.pop_back();
    if (!graph.try_emplace(hero).second || hero.at == goal_) continue;
    for (Hero next : moves(hero)) {
      next.tick %= period_;
      graph[hero].insert(next);
      open.push_back(next);
    }
  }
  // Strike out whatever leads to the goal, or to what has been struck out, until nothing changes.
  for (size_t before = 0; before != graph.size();) {
    before = graph.size();
    std::erase_if(graph, [&](const auto& entry) {
      return entry.first.at == goal_ || std::ranges::any_of(entry.second, [&](const Hero& next) {
               return !graph.contains(next);
             });
    });
  }
  return static_cast<int>(graph.size());
}

}  // namespace naive

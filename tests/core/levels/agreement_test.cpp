#include <catch2/catch_test_macros.hpp>

#include "base/random.hpp"
#include "naive_checker.hpp"
#include "requests.hpp"

using namespace levels_test;

namespace {

class LevelDealer {
 public:
  LevelDealer(uint64_t seed, bool side) : random_(seed), side_(side) {}

  Json deal() {
    const char* mechanic =
        std::array{"ninguna", "mundos", "gravedad"}[random_.below(side_ ? 3 : 2)];
    const int period = std::array{1, 4, 8}[random_.below(3)];
    Json level{{"formato", 1},          {"ancho", width_},
               {"alto", height_},       {"fondo", depth_},
               {"mecanica", mechanic},  {"periodo", period},
               {"inicio", place(0, 1)}, {"meta", place(width_ - 1, draw(1, 2), depth_ - 1)}};
    if (side_) {
      level["perfil"] = {{"velocidad", std::array{4.0, 6.0, 7.5}[random_.below(3)]},
                         {"salto", draw(1, 3)},
                         {"alcance", draw(3, 4)}};
    }
    level["capas"].push_back(terrain(level["meta"]["y"]));
    if (level["mecanica"] == "mundos") level["capas"].push_back(terrain(level["meta"]["y"]));
    for (const std::string kind : {"plataformas", "obstaculos"}) {
      level[kind] = Json::array();
      for (int i = period > 1 ? draw(0, 4) : 0; i > 0; --i) {
        const int layer = level["mecanica"] == "ninguna" ? 0 : draw(0, 1);
        level[kind].push_back(
            mover(period, layer, side_ && kind == "plataformas" ? draw(1, 2) : 1));
      }
    }
    return level;
  }

 private:
  int draw(int low, int high) { return static_cast<int>(random_.between(low, high)); }
  char one_of(std::string_view tiles) { return tiles[random_.below(tiles.size())]; }

  std::vector<std::string> terrain(int goal_y) {
    std::vector<std::string> rows;
    for (int r = 0; r < height_ * depth_; ++r) {
      const bool edge = r == 0 || r == height_ - 1;
      const std::string_view side_tiles = edge ? "###^" : "........................ooooo#";
      rows.emplace_back();
      for (int x = 0; x < width_; ++x) rows.back() += one_of(side_ ? side_tiles : "....o##^^^");
    }
    const auto put = [&](int x, int y, int z, char tile) {
      const int row = (z * height_) + height_ - 1 - y;
      rows[static_cast<size_t>(row)][static_cast<size_t>(x)] = tile;
    };
    put(0, 1, 0, '.');
    put(0, 0, 0, '#');
    put(width_ - 1, goal_y, depth_ - 1, '.');
    put(width_ - 1, goal_y - 1, depth_ - 1, '#');
    return rows;
  }

  /// A random walk out, and the same way back.
  Json mover(int period, int layer, int width) {
    const int pace = side_ ? draw(1, 2) : 1;
    const std::array highest{width_ - width, height_ - 1, depth_ - 1};
    std::array at{draw(0, highest[0]), draw(0, 2), draw(0, highest[2])};
    std::vector<Json> route;
    for (int i = 0; i <= period / pace / 2; ++i) {
      route.push_back(place(at[0], at[1], at[2]));
      const size_t axis = random_.below(side_ ? 2 : 3);
      at[axis] = std::clamp(at[axis] + draw(-1, 1), 0, highest[axis]);
    }
    for (size_t i = route.size() - 2; i > 0; --i) route.push_back(Json(route[i]));
    return {{"capa", layer}, {"ancho", width}, {"paso", pace}, {"ruta", route}};
  }

  gg::Random random_;
  bool side_;
  int width_ = side_ ? 9 : 5;
  int height_ = side_ ? 7 : 4;
  int depth_ = side_ ? 1 : 2;
};

void compare_on_random_levels(bool side, int count) {
  int solvable = 0;
  int with_locks = 0;
  for (int seed = 0; seed < count; ++seed) {
    const Json level = LevelDealer(static_cast<uint64_t>(seed), side).deal();
    CAPTURE(seed, level.dump());
    const Json report = verify(level);
    const naive::Checker checker(level);
    const std::optional<int> ticks = checker.quickest();
    REQUIRE(report["veredicto"] == (ticks ? "resoluble" : "imposible"));
    if (!ticks) continue;
    ++solvable;
    REQUIRE(report["metricas"]["tics"] == ticks.value_or(0));
    REQUIRE(checker.replays(report["testigo"]));
    REQUIRE(report["bloqueos"]["estados"] == checker.locked_states());
    if (report["bloqueos"]["estados"] > 0) ++with_locks;
  }
  // Agreement on levels that are all of one kind would show little.
  CHECK(solvable > count / 5);
  CHECK(solvable < count * 4 / 5);
  CHECK(with_locks > 0);
}

}  // namespace

TEST_CASE("the validator and the naive checker agree on random 3D levels") {
  compare_on_random_levels(false, 400);
}

TEST_CASE("the validator and the naive checker agree on random side views") {
  compare_on_random_levels(true, 120);
}

TEST_CASE("the naive checker replays the witness of every method, in 2D and 3D") {
  for (const std::string& method : methods) {
    for (int seed = 1; seed <= 2; ++seed) {
      for (const Json& asked :
           {recipe(method, 60, 16, 1, seed), recipe(method, 20, 20, 20, seed)}) {
        CAPTURE(asked.dump());
        Json level = generate(asked)["nivel"];
        const naive::Checker checker(level);
        CHECK(checker.replays(level["testigo"]));
        // The checker can say no.
        level["testigo"][3]["x"] = level["testigo"][3]["x"].get<int>() + 9;
        CHECK_FALSE(checker.replays(level["testigo"]));
      }
    }
  }
}

TEST_CASE("the naive checker finds no way without the mechanic") {
  for (const std::string& method : methods) {
    for (const Json& asked : {recipe(method, 34, 12, 1, 4), recipe(method, 16, 16, 16, 4)}) {
      CAPTURE(asked.dump());
      const Json level = generate(asked)["nivel"];
      naive::Checker without_toggles(level);
      without_toggles.toggles = false;
      naive::Checker without_platforms(level);
      without_platforms.platforms = false;
      if (level["mecanica"] != "ninguna") CHECK_FALSE(without_toggles.quickest());
      if (level["periodo"] > 1) CHECK_FALSE(without_platforms.quickest());
    }
  }
}

#include <catch2/catch_test_macros.hpp>
#include <set>

#include "base/random.hpp"
#include "requests.hpp"

using namespace levels_test;

namespace {

/// The columns at which a side view's witness switches.
std::vector<int> switch_columns(const Json& level) {
  std::vector<int> columns;
  for (const Json& step : level["testigo"]) {
    if (step["accion"] == "cambiar") columns.push_back(step["x"]);
  }
  return columns;
}

}  // namespace

TEST_CASE("a seed gives one level, and no two seeds or methods give the same") {
  std::set<std::string> terrains;
  for (const std::string& method : methods) {
    for (int seed = 0; seed < 4; ++seed) {
      for (const Json& asked :
           {recipe(method, 80, 18, 1, seed), recipe(method, 18, 18, 18, seed)}) {
        const Json level = generate(asked)["nivel"];
        CHECK(level == generate(asked)["nivel"]);
        CHECK(terrains.insert(level["capas"].dump() + level["testigo"].dump()).second);
      }
    }
  }
}

TEST_CASE("a generated level verifies with the same witness and metrics") {
  for (const std::string& method : methods) {
    const Json level = generate(recipe(method, 24, 24, 24, 9), Json::object())["nivel"];
    const Json report = verify(level, Json::object());
    CHECK(report["testigo"] == level["testigo"]);
    CHECK(report["metricas"] == level["metricas"]);
  }
}

TEST_CASE("pf-astar puts the switches where its knobs say, counted on the witness") {
  gg::Random random(1);
  for (int seed = 0; seed < 60; ++seed) {
    const int64_t spacing = random.between(4, 14);
    const int64_t density = random.between(2, 85 / spacing);
    const Json knobs{{"densidad", density},
                     {"separacion", spacing},
                     {"mecanica", seed % 2 == 0 ? "gravedad" : "mundos"}};
    CAPTURE(seed, knobs.dump());
    const std::vector<int> columns =
        switch_columns(generate(recipe("pf-astar", 205, 18, 1, seed, knobs))["nivel"]);
    CHECK(std::abs(std::ssize(columns) - (2 * density)) <= 1);
    int tightest = 1000;
    for (size_t i = 1; i < columns.size(); ++i)
      tightest = std::min(tightest, columns[i] - columns[i - 1]);
    CHECK(tightest == spacing);
  }
}

TEST_CASE("teg-dp rides for the share of the time that was asked") {
  for (const double share : {0.1, 0.25, 0.4, 0.5}) {
    for (const Json& asked : {recipe("teg-dp", 200, 18, 1, 3), recipe("teg-dp", 40, 40, 40, 3)}) {
      Json with_knobs = asked;
      with_knobs["viaje"] = share;
      const Json witness = generate(with_knobs)["nivel"]["testigo"];
      int riding = 0;
      int tick = 0;
      for (const Json& step : witness) {
        if (step["accion"] == "viajar") riding += step["t"].get<int>() - tick;
        tick = step["t"];
      }
      CAPTURE(with_knobs.dump(), riding, tick);
      CHECK(std::abs(riding - (share * tick)) <= 0.03 * tick);
    }
  }
}

TEST_CASE("sections have rhythms of their own") {
  const Json knobs =
      Json::parse(R"({"separacion":5,"tramos":[{"densidad":2},{"densidad":0},{"densidad":15}]})");
  std::array<int, 3> counts{};
  for (const int x : switch_columns(generate(recipe("pf-astar", 305, 18, 1, 1, knobs))["nivel"])) {
    ++counts.at(static_cast<size_t>(x - 2) / 100);
  }
  CHECK(counts == std::array{2, 0, 15});
}

TEST_CASE("every movement profile gets levels with no soft lock") {
  int seed = 0;
  for (const double speed : {4.0, 5.0, 6.0, 7.5, 10.0}) {
    for (int jump = 1; jump <= 4; ++jump) {
      for (int reach = speed == 10 || jump == 4 ? 4 : 3; reach <= 6; reach += 1 + (jump % 2)) {
        const Json knobs{{"perfil", {{"velocidad", speed}, {"salto", jump}, {"alcance", reach}}},
                         {"mecanica", ++seed % 2 == 0 ? "gravedad" : "mundos"},
                         {"peligro", 0.7}};
        CAPTURE(knobs.dump());
        const Json answer = generate(recipe("mixto", 80, 20, 1, seed, knobs));
        CHECK(answer["metricas"]["cumple"] == true);
        CHECK(answer["bloqueos"]["celdas"].empty());
      }
    }
  }
}

TEST_CASE("the genetic search finds robustness without giving up the knobs") {
  const Json asked = recipe("pf-astar", 30, 30, 30, 1);
  const Json plain = generate(asked, Json::object())["metricas"];
  const Json evolved =
      generate(asked, {{"genetico", {{"poblacion", 8}, {"generaciones", 4}}}})["metricas"];
  CHECK(plain["robustez"] < 0.2);
  CHECK(evolved["robustez"] >= 0.8);
  CHECK(evolved["errorSeparacion"] <= 0.01);
  CHECK(evolved["mecanicaNecesaria"] == true);
  CHECK(evolved["puntuacion"] > plain["puntuacion"]);
}

TEST_CASE("a genetic search reports its progress") {
  std::vector<double> shares;
  const Json request{{"accion", "generar"},
                     {"receta", recipe("teg-astar", 40, 14, 1, 1)},
                     {"genetico", {{"poblacion", 4}, {"generaciones", 2}}}};
  (void)gg::levels::run_job(gg::JsonReader::open(request.dump()),
                            [&](double done, double total) { shares.push_back(done / total); });
  REQUIRE(shares.size() >= 8);
  CHECK(std::ranges::is_sorted(shares));
  CHECK(shares.back() == 1);
}

TEST_CASE("knobs that cannot be met are refused with the way out") {
  const std::vector<std::pair<const char*, const char*>> cases = {
      {R"({"densidad":20,"separacion":10})", "baja densidad a 10"},
      {R"({"densidad":0})", "no necesita su mecanica"},
      {R"({"densidad":-1})", "densidad debe ser un numero de 0 a 50"},
      {R"({"separacion":4.5})", "separacion debe ser un entero"},
      {R"({"viaje":0.3})", "pf-astar no usa viaje"},
      {R"({"metodo":"teg-dp","viaje":0.95})", "viaje llega como mucho a 0.7273"},
      {R"({"metodo":"teg-dp","periodo":30})", "multiplo de 4"},
      {R"({"metodo":"mixto","densidad":20,"separacion":5})", "ninguno de los 24 intentos"},
      {R"({"metodo":"astar"})", "metodo debe ser uno de"},
      {R"({"alto":8})", "al menos 24x12"},
      {R"({"fondo":3})", "al menos 10x10x10"},
      {R"({"fondo":20,"mecanica":"gravedad"})", "en 3D no hay gravedad"},
      {R"({"ancho":200,"alto":200,"fondo":200})", "NIVEL_DEMASIADO_GRANDE"},
      {R"({"perfil":{"velocidad":7}})", "velocidad debe ser 4, 5, 6, 7.5 o 10"},
      {R"({"desvio":1})", "solo existe en 3D"},
  };
  for (const auto& [knobs, expected] : cases) {
    const Json asked = recipe("pf-astar", 80, 18, 1, 1, Json::parse(knobs));
    const std::string refusal = refusal_of([&] { generate(asked); });
    CAPTURE(knobs, refusal);
    CHECK(refusal.find(expected) != std::string::npos);
  }
}

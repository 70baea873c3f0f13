#include <catch2/catch_test_macros.hpp>

#include "requests.hpp"

using namespace levels_test;

namespace {

Json with_mover(Json level, const char* kind, int period, const std::vector<int>& columns,
                int y = 0) {
  Json route;
  for (const int x : columns) route.push_back(place(x, y));
  level["periodo"] = period;
  level[kind].push_back({{"ruta", route}});
  return level;
}

Json verdict(const Json& level) { return verify(level)["veredicto"]; }

}  // namespace

TEST_CASE("a jump clears a pit one cell narrower than its reach, and no wider") {
  const std::string sky(9, '.');
  CHECK(verdict(drawn({sky, sky, sky, "S.......G", "###^^^###"})) == "resoluble");
  CHECK(verdict(drawn({sky, sky, sky, "S.......G", "##^^^^###"})) == "imposible");
}

TEST_CASE("a jump climbs a wall as high as the profile says, and no higher") {
  CHECK(verdict(drawn({"...", "..G", "..#", "S.#", "###"})) == "resoluble");
  CHECK(verdict(drawn({"...", "..G", "..#", "..#", "S.#", "###"})) == "imposible");
}

TEST_CASE("every profile climbs its own height and clears its own reach from a standstill") {
  for (const double speed : {4.0, 5.0, 6.0, 7.5, 10.0}) {
    for (size_t jump = 1; jump <= 4; ++jump) {
      for (size_t reach = speed == 10 || jump == 4 ? 4 : 3; reach <= 6; ++reach) {
        std::vector<std::string> wall(jump + 1, ".#");
        wall.front() = ".G";
        wall.back() = "S#";
        wall.insert(wall.begin(), "..");
        wall.emplace_back("##");
        std::vector<std::string> pit(jump + 1, std::string(reach + 1, '.'));
        pit.push_back("S" + std::string(reach - 1, '.') + "G");
        pit.push_back("#" + std::string(reach - 1, '^') + "#");
        for (Json level : {drawn(wall), drawn(pit)}) {
          level["perfil"] = {{"velocidad", speed}, {"salto", jump}, {"alcance", reach}};
          CAPTURE(level.dump());
          CHECK(verdict(level) == "resoluble");
        }
      }
    }
  }
}

TEST_CASE("a low ceiling rules out the jump") {
  CHECK(verdict(drawn({"#####", ".....", "S...G", "##^##"})) == "imposible");
}

TEST_CASE("a switch turns gravity over, and is reported as needed only where it is") {
  Json level =
      drawn({"#########", "........G", ".........", ".........", "So.......", "##^^^^^^^"});
  CHECK(verdict(level) == "imposible");
  level["mecanica"] = "gravedad";
  CHECK(verify(level)["metricas"]["mecanicaNecesaria"] == true);
  level["meta"] = place(1, 1);
  CHECK(verify(level)["metricas"]["mecanicaNecesaria"] == false);
}

TEST_CASE("the hero neither shares a cell with an obstacle nor swaps cells with it") {
  const Json corridor = drawn({"S..G", "####"}, 2);
  CHECK(verdict(corridor) == "resoluble");
  CHECK(verdict(with_mover(corridor, "obstaculos", 2, {1, 2})) == "imposible");
  CHECK(verdict(with_mover(corridor, "obstaculos", 2, {2, 1})) == "imposible");
}

TEST_CASE("time wraps at the period, so a platform that has left comes back") {
  const Json level = with_mover(drawn({"S^^^G", "#####"}, 2), "plataformas", 4, {1, 2, 3, 2});
  const Json report = verify(level);
  std::vector<std::string> actions;
  for (const Json& step : report["testigo"]) actions.push_back(step["accion"]);
  CHECK(actions == std::vector<std::string>{"esperar", "esperar", "esperar", "subir", "viajar",
                                            "viajar", "bajar"});
  CHECK(report["metricas"]["viaje"] == 0.2857);
}

TEST_CASE("a pit that cannot be climbed out of is a soft lock") {
  const std::string sky(7, '.');
  const Json report =
      verify(drawn({sky, sky, sky, "S.....G", "###.###", "###.###", "###.###", "#######"}));
  CHECK(report["veredicto"] == "resoluble");
  CHECK(report["bloqueos"]["celdas"] == Json::parse(R"([{"x":3,"y":1,"capa":0}])"));
}

TEST_CASE("an impossible level shows how far the hero gets") {
  const Json report = verify(drawn({"S...#.G", "#######"}));
  CHECK(report["avance"].back()["x"] == 3);
  CHECK(report["alcanzadas"].size() == 4);
  CHECK_FALSE(report.contains("testigo"));
}

TEST_CASE("a search that runs out of budget is undecided, never impossible") {
  const Json level = drawn({"S........G", "##########"});
  CHECK(verify(level, {{"presupuesto", 5}})["veredicto"] == "indeciso");
  CHECK(verify(level, {{"presupuesto", 10}})["veredicto"] == "resoluble");
}

TEST_CASE("only a real second route survives a cave-in") {
  const auto robustness = [](int apart) {
    std::vector<std::string> rows{"S" + std::string(28, '.') + "G"};
    for (int i = 1; i < apart; ++i) rows.push_back("." + std::string(28, '#') + ".");
    rows.emplace_back(30, '.');
    Json level = drawn(rows, apart + 1);
    level["mecanica"] = "mundos";
    level["capas"].push_back(Json(level["capas"][0]));
    return verify(level, Json::object())["metricas"]["robustez"];
  };
  CHECK(robustness(2) == 0);
  CHECK(robustness(3) == 1);
}

TEST_CASE("a malformed level is refused with the place of the fault") {
  const std::vector<std::pair<const char*, const char*>> cases = {
      {R"({"formato":2})", "FORMATO_NUEVO"},
      {R"({"ancho":5000})", "NIVEL_DEMASIADO_GRANDE"},
      {R"({"capas":[["...","#x#"]]})", R"("capas[0][1]" tiene en x = 1)"},
      {R"({"capas":[["...","##"]]})", "tiene 2 celdas y debe tener 3"},
      {R"({"capas":[["..."]]})", "tiene 1 filas"},
      {R"({"mecanica":"mundos"})", "dos terrenos"},
      {R"({"meta":{"x":3,"y":0}})", "meta.x"},
      {R"({"meta":{"x":0,"y":1}})", "otra celda"},
      {R"({"periodo":0})", "periodo"},
      {R"({"obstaculo":[]})", R"("obstaculo" no es una clave)"},
      {R"({"plataformas":[{"ruta":[]}]})", "dura 0 tics"},
      {R"({"plataformas":[{"ancho":2,"ruta":[{"x":2,"y":0}]}]})", "se sale"},
      {R"({"plataformas":[{"capa":1,"ruta":[{"x":2,"y":0}]}]})", "capa"},
      {R"({"periodo":2,"obstaculos":[{"ruta":[{"x":0,"y":0},{"x":2,"y":0}]}]})", "o al lado"},
  };
  for (const auto& [patch, expected] : cases) {
    Json level = drawn({"S.G", "###"});
    level.update(Json::parse(patch));
    const std::string refusal = refusal_of([&] { verify(level); });
    CAPTURE(patch, refusal);
    CHECK(refusal.find(expected) != std::string::npos);
  }
}

#pragma once

#include <string>
#include <vector>

#include "levels/job.hpp"

namespace levels_test {

using gg::Json;

inline const std::vector<std::string> methods = {"nnb",       "np-astar", "pf-astar", "estatico",
                                                 "teg-astar", "teg-dp",   "mixto"};

inline Json recipe(const std::string& method, int width, int height, int depth, int seed,
                   const Json& knobs = Json::object()) {
  Json whole{
      {"metodo", method}, {"ancho", width}, {"alto", height}, {"fondo", depth}, {"semilla", seed}};
  whole.update(knobs);
  return whole;
}

inline Json generate(const Json& recipe, const Json& more = {{"sinRobustez", true}}) {
  Json request{{"accion", "generar"}, {"receta", recipe}};
  request.update(more);
  return gg::levels::run_job(gg::JsonReader::open(request.dump()), {});
}

inline Json verify(const Json& level, const Json& more = {{"sinRobustez", true}}) {
  Json request{{"accion", "verificar"}, {"nivel", level}};
  request.update(more);
  return gg::levels::run_job(gg::JsonReader::open(request.dump()), {});
}

/// `CODE: message`, or nothing if `work` is not refused.
template <class Work>
std::string refusal_of(Work work) {
  try {
    work();
  } catch (const gg::Refusal& refusal) {
    return std::string(refusal.code) + ": " + refusal.reason.words();
  }
  return "";
}

inline Json place(int x, int y, int z = 0) { return {{"x", x}, {"y", y}, {"z", z}}; }

/// A level drawn as rows, with S for the start and G for the goal.
inline Json drawn(std::vector<std::string> rows, int depth = 1) {
  const int height = static_cast<int>(rows.size()) / depth;
  Json level{{"formato", 1}, {"ancho", rows[0].size()}, {"alto", height}, {"fondo", depth}};
  int index = 0;
  for (std::string& row : rows) {
    for (const auto& [letter, key] : {std::pair{'S', "inicio"}, std::pair{'G', "meta"}}) {
      const size_t x = row.find(letter);
      if (x == std::string::npos) continue;
      level[key] = place(static_cast<int>(x), height - 1 - (index % height), index / height);
      row[x] = '.';
    }
    ++index;
  }
  level["capas"] = Json::array({rows});
  return level;
}

}  // namespace levels_test

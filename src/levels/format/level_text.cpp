#include "levels/format/level_text.hpp"

namespace gg::levels {
namespace {

constexpr std::string_view action_names[] = {"andar",   "esperar", "saltar", "caer",
                                             "cambiar", "subir",   "viajar", "bajar"};

/// JSON whose strings need no escapes. An empty key is an element of an array.
class Writer {
 public:
  void raw(std::string_view key, std::string_view value) {
    if (!text_.empty() && text_.back() != '{' && text_.back() != '[') text_ += ',';
    if (!key.empty()) text_.append("\"").append(key).append("\":");
    text_.append(value);
  }
  void close(char bracket) { text_ += bracket; }
  void word(std::string_view key, std::string_view value) {
    raw(key, "\"");
    text_.append(value).append("\"");
  }
  /// A negative number is a figure that could not be measured.
  void parts(std::string_view key, int64_t value) { raw(key, value < 0 ? "null" : decimal(value)); }
  void number(std::string_view key, int64_t value) { parts(key, value * whole); }
  void coordinates(Cell at, const Size& size) {
    number("x", at.x);
    number("y", at.y);
    if (!size.side_view()) number("z", at.z);
  }
  void cell(std::string_view key, Cell at, const Size& size) {
    raw(key, "{");
    coordinates(at, size);
    close('}');
  }
  String take() { return std::move(text_); }

 private:
  String text_;
};

void write_tiles(Writer& out, const Level& level) {
  out.raw("capas", "[");
  String row;
  for (int layer = 0; layer < level.terrains(); ++layer) {
    out.raw("", "[");
    for (int z = 0; z < level.size.depth; ++z) {
      for (int y = level.size.height - 1; y >= 0; --y) {
        row.clear();
        for (int x = 0; x < level.size.width; ++x) {
          row += static_cast<char>(level.tile({x, y, z}, layer));
        }
        out.word("", row);
      }
    }
    out.close(']');
  }
  out.close(']');
}

void write_movers(Writer& out, std::string_view key, const Vector<Mover>& movers,
                  const Size& size) {
  out.raw(key, "[");
  for (const Mover& mover : movers) {
    out.raw("", "{");
    out.number("capa", mover.layer);
    out.number("ancho", mover.width);
    out.number("paso", mover.pace);
    out.raw("ruta", "[");
    for (const Cell& at : mover.track) out.cell("", at, size);
    out.close(']');
    out.close('}');
  }
  out.close(']');
}

void write_recipe(Writer& out, const Recipe& recipe) {
  out.raw("generador", "{");
  out.number("version", generator_version);
  out.word("metodo", method_names[static_cast<size_t>(recipe.method)]);
  out.number("semilla", recipe.seed);
  out.raw("tramos", "[");
  for (const Knobs& section : recipe.sections) {
    out.raw("", "{");
    for (const KnobField& field : knob_fields) {
      if (applies(field, recipe.method)) {
        out.parts(field.name, section.*field.member * (whole / field.scale));
      }
    }
    out.close('}');
  }
  out.close(']');
  out.close('}');
}

}  // namespace

String level_text(const Recipe& recipe, const Generated& generated) {
  const Level& level = generated.level;
  Writer out;
  out.raw("", "{");
  out.number("formato", level_format);
  out.number("ancho", level.size.width);
  out.number("alto", level.size.height);
  out.number("fondo", level.size.depth);
  out.word("mecanica", mechanic_names[static_cast<size_t>(level.mechanic)]);
  out.number("periodo", level.period);
  if (level.size.side_view()) {
    out.raw("perfil", "{");
    out.parts("velocidad", limit::frames_per_second * whole / level.profile.tick_frames);
    out.number("salto", level.profile.jump);
    out.number("alcance", level.profile.reach);
    out.close('}');
  }
  out.cell("inicio", level.start, level.size);
  out.cell("meta", level.goal, level.size);
  write_recipe(out, recipe);
  out.raw("metricas", rhythm_text(level, generated.rhythm, true));
  write_tiles(out, level);
  write_movers(out, "plataformas", level.platforms, level.size);
  write_movers(out, "obstaculos", level.obstacles, level.size);
  out.raw("testigo", path_text(level, generated.witness));
  out.close('}');
  return out.take();
}

String path_text(const Level& level, const Path& path) {
  Writer out;
  out.raw("", "[");
  for (const Move& move : path) {
    out.raw("", "{");
    out.word("accion", action_names[static_cast<size_t>(move.action)]);
    out.coordinates(move.to.at, level.size);
    out.number("capa", move.to.layer);
    out.number("t", move.to.tick);
    if (move.keys.frames > 0) {
      out.raw("tecla", "{");
      out.raw("sentido", move.keys.direction > 0 ? "1" : "-1");
      out.number("desde", move.keys.delay);
      out.number("cuadros", move.keys.frames);
      out.close('}');
    }
    out.close('}');
  }
  out.close(']');
  return out.take();
}

String rhythm_text(const Level& level, const Rhythm& rhythm, bool against_knobs) {
  Writer out;
  out.raw("", "{");
  out.number("longitud", rhythm.length);
  out.number("tics", rhythm.ticks);
  if (level.layers() == 2) {
    out.number("cambios", rhythm.toggles);
    out.parts("densidad", rhythm.density);
    out.number("separacion", rhythm.spacing);
    out.parts("uniformidad", rhythm.uniformity);
    out.parts("errorDensidad", rhythm.density_error);
    out.parts("errorSeparacion", rhythm.spacing_error);
  }
  if (level.period > 1) {
    out.number("viajes", rhythm.rides);
    out.parts("viaje", rhythm.ride_share);
    out.number("pausa", rhythm.gap);
    out.parts("regularidad", rhythm.evenness);
    out.parts("errorViaje", rhythm.ride_error);
    out.parts("pausasCumplidas", rhythm.gaps_kept);
  }
  if (against_knobs) out.raw("cumple", rhythm.meets_knobs ? "true" : "false");
  out.close('}');
  return out.take();
}

}  // namespace gg::levels

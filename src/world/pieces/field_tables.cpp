// Written by `npm run fields` from schemas/fields. Edit those, not this.
// clang-format off
#include <array>

#include "world/physics/joint.hpp"
#include "world/pieces/traits.hpp"
#include "world/screen.hpp"

namespace gg {

Fields<Traits> trait_fields() {
  static constexpr std::array<Field<Traits>, 67> table{{
    {.name = "nombre", .tag = Tag("nombre"), .since = 1, .member = &Traits::name, .group = group::common, .access = Access::writable, .refit = Refit::filter},
    {.name = "etiquetas", .tag = Tag("etiquetas"), .since = 1, .member = &Traits::tags, .group = group::common, .access = Access::writable, .refit = Refit::filter},
    {.name = "color", .tag = Tag("color"), .since = 1, .member = &Traits::color, .usual = {.text = "#ffffff"}, .format = Format::color, .group = group::common, .access = Access::writable},
    {.name = "borde", .tag = Tag("borde"), .since = 1, .member = &Traits::border, .format = Format::color, .group = group::common, .access = Access::writable},
    {.name = "grosor", .tag = Tag("grosor"), .since = 1, .member = &Traits::thickness, .usual = {.number = 0}, .range = {0, 100000, false, true}, .group = group::common, .access = Access::writable},
    {.name = "redondeo", .tag = Tag("redondeo"), .since = 1, .member = &Traits::rounding, .usual = {.number = 0}, .range = {0, 100000, false, true}, .group = group::common, .access = Access::writable},
    {.name = "imagen", .tag = Tag("imagen"), .since = 1, .member = &Traits::image, .group = group::common, .access = Access::writable},
    {.name = "fotograma", .tag = Tag("fotograma"), .since = 1, .member = &Traits::image_frame, .usual = {.number = 0}, .range = {0, 2147483647, true, true}, .group = group::common, .access = Access::writable, .lively = true},
    {.name = "mosaico", .tag = Tag("mosaico"), .since = 1, .member = &Traits::repeat, .usual = {.number = 0}, .range = {0, 100000, false, true}, .group = group::common, .access = Access::writable},
    {.name = "voltearX", .tag = Tag("voltearX"), .since = 1, .member = &Traits::flip_x, .usual = {.flag = false}, .group = group::common, .access = Access::writable, .lively = true},
    {.name = "voltearY", .tag = Tag("voltearY"), .since = 1, .member = &Traits::flip_y, .usual = {.flag = false}, .group = group::common, .access = Access::writable, .lively = true},
    {.name = "escala", .tag = Tag("escala"), .since = 1, .member = &Traits::scale, .usual = {.number = 1}, .range = {-10000, 10000, false, true}, .group = group::common, .access = Access::writable, .refit = Refit::children, .lively = true},
    {.name = "escalaX", .tag = Tag("escalaX"), .since = 1, .member = &Traits::scale_x, .usual = {.number = 1}, .range = {-10000, 10000, false, true}, .group = group::common, .access = Access::writable, .refit = Refit::children, .lively = true},
    {.name = "escalaY", .tag = Tag("escalaY"), .since = 1, .member = &Traits::scale_y, .usual = {.number = 1}, .range = {-10000, 10000, false, true}, .group = group::common, .access = Access::writable, .refit = Refit::children, .lively = true},
    {.name = "opacidad", .tag = Tag("opacidad"), .since = 1, .member = &Traits::opacity, .usual = {.number = 1}, .range = {0, 1, false, true}, .group = group::common, .access = Access::writable, .lively = true},
    {.name = "brillo", .tag = Tag("brillo"), .since = 1, .member = &Traits::glow, .usual = {.flag = false}, .group = group::common, .access = Access::writable},
    {.name = "capa", .tag = Tag("capa"), .since = 1, .member = &Traits::layer, .usual = {.number = 0}, .range = {-1000000, 1000000, false, true}, .group = group::common, .access = Access::writable, .lively = true},
    {.name = "visible", .tag = Tag("visible"), .since = 1, .member = &Traits::visible, .usual = {.flag = true}, .group = group::common, .access = Access::writable, .lively = true},
    {.name = "paralaje", .tag = Tag("paralaje"), .since = 1, .member = &Traits::parallax, .usual = {.number = 1}, .range = {-10000, 10000, false, true}, .group = group::common, .access = Access::writable},
    {.name = "suave", .tag = Tag("suave"), .since = 1, .member = &Traits::smooth, .usual = {.flag = false}, .group = group::common, .access = Access::writable},
    {.name = "anclaX", .tag = Tag("anclaX"), .since = 2, .member = &Traits::anchor_x, .usual = {.number = 0.5}, .range = {-10000, 10000, false, true}, .group = group::common, .access = Access::writable},
    {.name = "anclaY", .tag = Tag("anclaY"), .since = 2, .member = &Traits::anchor_y, .usual = {.number = 0.5}, .range = {-10000, 10000, false, true}, .group = group::common, .access = Access::writable},
    {.name = "ordenY", .tag = Tag("ordenY"), .since = 2, .member = &Traits::sorts_by_y, .usual = {.flag = false}, .group = group::common, .access = Access::writable},
    {.name = "mezcla", .tag = Tag("mezcla"), .since = 2, .member = &Traits::blend, .usual = {.text = "normal"}, .format = Format::blend, .group = group::common, .access = Access::writable},
    {.name = "esquinas", .tag = Tag("esquinas"), .since = 2, .member = &Traits::corners, .usual = {.number = 0}, .range = {0, 100000, false, true}, .group = group::common, .access = Access::writable},
    {.name = "paralajeX", .tag = Tag("paralajeX"), .since = 2, .member = &Traits::parallax_x, .usual = {.number = 1}, .range = {-10000, 10000, false, true}, .group = group::common, .access = Access::writable},
    {.name = "paralajeY", .tag = Tag("paralajeY"), .since = 2, .member = &Traits::parallax_y, .usual = {.number = 1}, .range = {-10000, 10000, false, true}, .group = group::common, .access = Access::writable},
    {.name = "visiblePara", .tag = Tag("visiblePara"), .since = 2, .member = &Traits::seats, .usual = {.number = 0}, .format = Format::seats, .group = group::common, .access = Access::writable},
    {.name = "cerrada", .tag = Tag("cerrada"), .since = 1, .member = &Traits::closed, .usual = {.flag = false}, .group = group::common, .access = Access::engine_only},
    {.name = "panel", .tag = Tag("panel"), .since = 1, .member = &Traits::panel, .usual = {.flag = false}, .group = group::common, .access = Access::engine_only},
    {.name = "animacion.fps", .tag = Tag("animacion.fps"), .since = 1, .member = &Traits::animation_fps, .usual = {.number = 10}, .group = group::common, .access = Access::engine_only},
    {.name = "animacion.inicio", .tag = Tag("animacion.inicio"), .since = 1, .member = &Traits::animation_start, .usual = {.number = 0}, .group = group::common, .access = Access::engine_only},
    {.name = "animacion.bucle", .tag = Tag("animacion.bucle"), .since = 1, .member = &Traits::animation_loops, .usual = {.flag = true}, .group = group::common, .access = Access::engine_only},
    {.name = "ancho", .tag = Tag("ancho"), .since = 1, .member = &Traits::width, .usual = {.number = 1}, .range = {0, 100000, false, true}, .group = group::size, .access = Access::writable, .refit = Refit::fixtures},
    {.name = "alto", .tag = Tag("alto"), .since = 1, .member = &Traits::height, .usual = {.number = 1}, .range = {0, 100000, false, true}, .group = group::size, .access = Access::writable, .refit = Refit::fixtures},
    {.name = "radio", .tag = Tag("radio"), .since = 1, .member = &Traits::radius, .usual = {.number = 0.5}, .range = {0, 100000, false, true}, .group = group::size, .access = Access::writable, .refit = Refit::fixtures},
    {.name = "densidad", .tag = Tag("densidad"), .since = 1, .member = &Traits::density, .usual = {.number = 1}, .range = {0.001, 100000, false, false}, .group = group::physics, .access = Access::writable, .refit = Refit::material},
    {.name = "friccion", .tag = Tag("friccion"), .since = 1, .member = &Traits::friction, .usual = {.number = 0.3}, .range = {0, 100, false, false}, .group = group::physics, .access = Access::writable, .refit = Refit::material},
    {.name = "rebote", .tag = Tag("rebote"), .since = 1, .member = &Traits::bounce, .usual = {.number = 0}, .range = {0, 10, false, false}, .group = group::physics, .access = Access::writable, .refit = Refit::material},
    {.name = "amortiguacion", .tag = Tag("amortiguacion"), .since = 1, .member = &Traits::damping, .usual = {.number = 0}, .range = {0, 1000, false, false}, .group = group::physics, .access = Access::writable, .refit = Refit::body},
    {.name = "amortiguacionGiro", .tag = Tag("amortiguacionGiro"), .since = 1, .member = &Traits::spin_damping, .usual = {.number = 0}, .range = {0, 1000, false, false}, .group = group::physics, .access = Access::writable, .refit = Refit::body},
    {.name = "escalaGravedad", .tag = Tag("escalaGravedad"), .since = 1, .member = &Traits::gravity_scale, .usual = {.number = 1}, .range = {-1000, 1000, false, false}, .group = group::physics, .access = Access::writable, .refit = Refit::body},
    {.name = "rapida", .tag = Tag("rapida"), .since = 1, .member = &Traits::fast, .usual = {.flag = false}, .group = group::physics, .access = Access::writable, .refit = Refit::body},
    {.name = "sinRotacion", .tag = Tag("sinRotacion"), .since = 1, .member = &Traits::no_rotation, .usual = {.flag = false}, .group = group::physics, .access = Access::writable, .refit = Refit::body},
    {.name = "puedeDormir", .tag = Tag("puedeDormir"), .since = 1, .member = &Traits::may_sleep, .usual = {.flag = true}, .group = group::physics, .access = Access::writable, .refit = Refit::body},
    {.name = "sensor", .tag = Tag("sensor"), .since = 1, .member = &Traits::sensor, .usual = {.flag = false}, .group = group::physics, .access = Access::writable, .refit = Refit::fixtures},
    {.name = "unSentido", .tag = Tag("unSentido"), .since = 1, .member = &Traits::one_way, .usual = {.flag = false}, .group = group::physics, .access = Access::writable, .refit = Refit::fixtures},
    {.name = "chocaCon", .tag = Tag("chocaCon"), .since = 1, .member = &Traits::collides_with, .group = group::physics, .access = Access::writable, .refit = Refit::filter},
    {.name = "ignora", .tag = Tag("ignora"), .since = 1, .member = &Traits::ignores, .group = group::physics, .access = Access::writable, .refit = Refit::filter},
    {.name = "umbralRebote", .tag = Tag("umbralRebote"), .since = 2, .member = &Traits::bounce_threshold, .usual = {.number = 1}, .range = {0, 1000, false, false}, .group = group::physics, .access = Access::writable, .refit = Refit::material},
    {.name = "texto", .tag = Tag("texto"), .since = 1, .member = &Traits::text, .format = Format::phrase, .group = group::letters, .access = Access::writable},
    {.name = "tamano", .tag = Tag("tamano"), .since = 1, .member = &Traits::text_size, .usual = {.number = 24}, .range = {0, 2048, false, true}, .group = group::letters, .access = Access::writable},
    {.name = "fuente", .tag = Tag("fuente"), .since = 1, .member = &Traits::font, .group = group::letters, .access = Access::writable},
    {.name = "negrita", .tag = Tag("negrita"), .since = 1, .member = &Traits::bold, .usual = {.flag = false}, .group = group::letters, .access = Access::writable},
    {.name = "alineacion", .tag = Tag("alineacion"), .since = 1, .member = &Traits::alignment, .usual = {.text = "centro"}, .format = Format::alignment, .group = group::letters, .access = Access::writable},
    {.name = "colorTexto", .tag = Tag("colorTexto"), .since = 1, .member = &Traits::text_color, .usual = {.text = "#ffffff"}, .format = Format::color, .group = group::button, .access = Access::writable},
    {.name = "activo", .tag = Tag("activo"), .since = 1, .member = &Traits::active, .usual = {.flag = true}, .group = group::button, .access = Access::writable},
    {.name = "accion", .tag = Tag("accion"), .since = 1, .member = &Traits::action, .group = group::button, .access = Access::writable},
    {.name = "bordeTexto", .tag = Tag("bordeTexto"), .since = 2, .member = &Traits::text_border, .format = Format::color, .group = group::button, .access = Access::writable},
    {.name = "encima", .tag = Tag("encima"), .since = 1, .member = &Traits::hovered, .usual = {.flag = false}, .group = group::button, .access = Access::engine_only},
    {.name = "colores", .tag = Tag("colores"), .since = 1, .member = &Traits::colors, .format = Format::color, .group = group::grid, .access = Access::writable},
    {.name = "columnas", .tag = Tag("columnas"), .since = 1, .member = &Traits::columns, .usual = {.number = 0}, .group = group::grid, .access = Access::engine_only},
    {.name = "filas", .tag = Tag("filas"), .since = 1, .member = &Traits::rows, .usual = {.number = 0}, .group = group::grid, .access = Access::engine_only},
    {.name = "celda", .tag = Tag("celda"), .since = 1, .member = &Traits::cell, .usual = {.number = 1}, .group = group::grid, .access = Access::engine_only},
    {.name = "proporcion", .tag = Tag("proporcion"), .since = 2, .member = &Traits::cell_ratio, .usual = {.number = 1}, .group = group::grid, .access = Access::engine_only},
    {.name = "maciza", .tag = Tag("maciza"), .since = 2, .member = &Traits::filled, .usual = {.flag = false}, .group = group::grid, .access = Access::engine_only},
    {.name = "todasSolidas", .tag = Tag("todasSolidas"), .since = 1, .member = &Traits::all_solid, .usual = {.flag = false}, .group = group::grid, .access = Access::engine_only},
  }};
  return table;
}

Fields<JointSpec> joint_fields() {
  static constexpr std::array<Field<JointSpec>, 11> table{{
    {.name = "limitada", .tag = Tag("limitada"), .since = 1, .member = &JointSpec::limited, .usual = {.flag = false}, .group = group::common, .access = Access::engine_only},
    {.name = "minimo", .tag = Tag("minimo"), .since = 1, .member = &JointSpec::lower, .usual = {.number = 0}, .group = group::common, .access = Access::engine_only},
    {.name = "maximo", .tag = Tag("maximo"), .since = 1, .member = &JointSpec::upper, .usual = {.number = 0}, .group = group::common, .access = Access::engine_only},
    {.name = "largo", .tag = Tag("largo"), .since = 1, .member = &JointSpec::length, .usual = {.number = 0}, .range = {0.01, 100000, false, false}, .group = group::common, .access = Access::at_creation},
    {.name = "frecuencia", .tag = Tag("frecuencia"), .since = 1, .member = &JointSpec::frequency, .usual = {.number = 0}, .range = {0, 60, false, false}, .group = group::common, .access = Access::at_creation},
    {.name = "amortiguacion", .tag = Tag("amortiguacion"), .since = 1, .member = &JointSpec::damping, .usual = {.number = 0.7}, .range = {0, 1, false, false}, .group = group::common, .access = Access::at_creation},
    {.name = "chocan", .tag = Tag("chocan"), .since = 1, .member = &JointSpec::collide, .usual = {.flag = false}, .group = group::common, .access = Access::at_creation},
    {.name = "velocidadMotor", .tag = Tag("velocidadMotor"), .since = 1, .member = &JointSpec::motor_speed, .usual = {.number = 0}, .range = {-100000, 100000, false, false}, .group = group::common, .access = Access::writable},
    {.name = "fuerzaMotor", .tag = Tag("fuerzaMotor"), .since = 1, .member = &JointSpec::motor_force, .usual = {.number = 0}, .range = {0, 1000000000, false, false}, .group = group::common, .access = Access::writable},
    {.name = "color", .tag = Tag("color"), .since = 1, .member = &JointSpec::color, .format = Format::color, .group = group::common, .access = Access::writable},
    {.name = "grosor", .tag = Tag("grosor"), .since = 1, .member = &JointSpec::thickness, .usual = {.number = 0}, .range = {0, 100000, false, false}, .group = group::common, .access = Access::writable},
  }};
  return table;
}

Fields<Camera> camera_fields() {
  static constexpr std::array<Field<Camera>, 10> table{{
    {.name = "x", .tag = Tag("x"), .since = 1, .member = &Camera::x, .usual = {.number = 0}, .range = {-1000000, 1000000, false, false}, .group = group::common, .access = Access::writable},
    {.name = "y", .tag = Tag("y"), .since = 1, .member = &Camera::y, .usual = {.number = 0}, .range = {-1000000, 1000000, false, false}, .group = group::common, .access = Access::writable},
    {.name = "zoom", .tag = Tag("zoom"), .since = 1, .member = &Camera::zoom, .usual = {.number = 40}, .range = {0.01, 10000, false, true}, .group = group::common, .access = Access::writable},
    {.name = "suave", .tag = Tag("suave"), .since = 1, .member = &Camera::smooth, .usual = {.flag = true}, .group = group::common, .access = Access::writable},
    {.name = "angulo", .tag = Tag("angulo"), .since = 2, .member = &Camera::angle, .usual = {.number = 0}, .range = {-1000000, 1000000, false, false}, .group = group::common, .access = Access::writable},
    {.name = "suavizado", .tag = Tag("suavizado"), .since = 1, .member = &Camera::lag, .usual = {.number = 0.85}, .group = group::common, .access = Access::engine_only},
    {.name = "izquierda", .tag = Tag("izquierda"), .since = 1, .member = &Camera::left, .usual = {.number = -1000000}, .group = group::common, .access = Access::engine_only},
    {.name = "derecha", .tag = Tag("derecha"), .since = 1, .member = &Camera::right, .usual = {.number = 1000000}, .group = group::common, .access = Access::engine_only},
    {.name = "abajo", .tag = Tag("abajo"), .since = 1, .member = &Camera::bottom, .usual = {.number = -1000000}, .group = group::common, .access = Access::engine_only},
    {.name = "arriba", .tag = Tag("arriba"), .since = 1, .member = &Camera::top, .usual = {.number = 1000000}, .group = group::common, .access = Access::engine_only},
  }};
  return table;
}

Fields<Effect> sound_fields() {
  static constexpr std::array<Field<Effect>, 4> table{{
    {.name = "archivo", .tag = Tag("archivo"), .since = 1, .member = &Effect::file, .group = group::common, .access = Access::engine_only},
    {.name = "volumen", .tag = Tag("volumen"), .since = 1, .member = &Effect::volume, .usual = {.number = 1}, .range = {0, 1, false, true}, .group = group::common, .access = Access::writable},
    {.name = "tono", .tag = Tag("tono"), .since = 1, .member = &Effect::pitch, .usual = {.number = 1}, .range = {0.05, 16, false, true}, .group = group::common, .access = Access::writable},
    {.name = "balance", .tag = Tag("balance"), .since = 2, .member = &Effect::pan, .usual = {.number = 0}, .range = {-1, 1, false, true}, .group = group::common, .access = Access::writable},
  }};
  return table;
}

Fields<Effect> shake_fields() {
  static constexpr std::array<Field<Effect>, 2> table{{
    {.name = "pixeles", .tag = Tag("pixeles"), .since = 1, .member = &Effect::size, .usual = {.number = 0}, .group = group::common, .access = Access::engine_only},
    {.name = "segundos", .tag = Tag("segundos"), .since = 1, .member = &Effect::seconds, .usual = {.number = 0.6}, .group = group::common, .access = Access::engine_only},
  }};
  return table;
}

Fields<Effect> particle_fields() {
  static constexpr std::array<Field<Effect>, 12> table{{
    {.name = "x", .tag = Tag("x"), .since = 1, .member = &Effect::x, .usual = {.number = 0}, .range = {-1000000, 1000000, false, false}, .group = group::common, .access = Access::at_creation},
    {.name = "y", .tag = Tag("y"), .since = 1, .member = &Effect::y, .usual = {.number = 0}, .range = {-1000000, 1000000, false, false}, .group = group::common, .access = Access::at_creation},
    {.name = "cantidad", .tag = Tag("cantidad"), .since = 1, .member = &Effect::count, .usual = {.number = 12}, .range = {0, 500, false, true}, .group = group::common, .access = Access::at_creation},
    {.name = "color", .tag = Tag("color"), .since = 1, .member = &Effect::color, .usual = {.text = "#ffffff"}, .format = Format::color, .group = group::common, .access = Access::at_creation},
    {.name = "tamano", .tag = Tag("tamano"), .since = 1, .member = &Effect::size, .usual = {.number = 0}, .range = {0, 100000, false, true}, .group = group::common, .access = Access::at_creation},
    {.name = "velocidad", .tag = Tag("velocidad"), .since = 1, .member = &Effect::speed, .usual = {.number = 0}, .range = {0, 100000, false, true}, .group = group::common, .access = Access::at_creation},
    {.name = "duracion", .tag = Tag("duracion"), .since = 1, .member = &Effect::seconds, .usual = {.number = 0.6}, .range = {0, 60, false, true}, .group = group::common, .access = Access::at_creation},
    {.name = "gravedad", .tag = Tag("gravedad"), .since = 1, .member = &Effect::gravity, .usual = {.number = 0}, .range = {-100000, 100000, false, true}, .group = group::common, .access = Access::at_creation},
    {.name = "direccion", .tag = Tag("direccion"), .since = 1, .member = &Effect::direction, .usual = {.number = 0}, .range = {-1000000, 1000000, false, false}, .group = group::common, .access = Access::at_creation},
    {.name = "apertura", .tag = Tag("apertura"), .since = 1, .member = &Effect::spread, .usual = {.number = 6.283185307179586}, .range = {0, 100000, false, true}, .group = group::common, .access = Access::at_creation},
    {.name = "imagen", .tag = Tag("imagen"), .since = 2, .member = &Effect::image, .group = group::common, .access = Access::at_creation},
    {.name = "fotograma", .tag = Tag("fotograma"), .since = 2, .member = &Effect::image_frame, .usual = {.number = 0}, .range = {0, 2147483647, true, true}, .group = group::common, .access = Access::at_creation},
  }};
  return table;
}

}  // namespace gg

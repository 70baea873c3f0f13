#include "world/traits.hpp"

#include <array>

namespace gg {
namespace {

using T = Traits;
using Member = decltype(Field<T>::member);

constexpr Range factor{.min = -1e4, .max = 1e4};
constexpr Range drag{.min = 0, .max = 1e3};

constexpr Field<T> plain(uint8_t in, const char* name, Member member, Range range = {}) {
  return {.name = name, .member = member, .range = range, .group = in};
}

constexpr Field<T> look(const char* name, Member member, Range range = {}) {
  return plain(group::common, name, member, range);
}

constexpr Field<T> formatted(Format format, Field<T> field) {
  field.format = format;
  return field;
}

constexpr Field<T> refitting(Refit refit, Field<T> field) {
  field.refit = refit;
  return field;
}

constexpr Field<T> physical(Refit refit, const char* name, Member member, Range range = {}) {
  return refitting(refit, plain(group::physics, name, member, range));
}

constexpr Field<T> internal(uint8_t in, const char* name, Member member) {
  return {.name = name, .member = member, .group = in, .access = Access::engine_only};
}

constexpr std::array table{
    refitting(Refit::filter, look("nombre", &T::name)),
    refitting(Refit::filter, look("etiquetas", &T::tags)),
    formatted(Format::color, look("color", &T::color)),
    formatted(Format::color, look("borde", &T::border)),
    look("grosor", &T::thickness, range::length),
    look("redondeo", &T::rounding, range::length),
    look("imagen", &T::image),
    look("fotograma", &T::image_frame, range::index),
    look("mosaico", &T::repeat, range::length),
    look("voltearX", &T::flip_x),
    look("voltearY", &T::flip_y),
    look("escala", &T::scale, factor),
    look("escalaX", &T::scale_x, factor),
    look("escalaY", &T::scale_y, factor),
    look("opacidad", &T::opacity, range::share),
    look("brillo", &T::glow),
    look("capa", &T::layer, range::coordinate),
    look("visible", &T::visible),
    look("paralaje", &T::parallax, factor),
    look("suave", &T::smooth),
    internal(group::common, "cerrada", &T::closed),
    internal(group::common, "panel", &T::panel),
    internal(group::common, "animacion.fps", &T::animation_fps),
    internal(group::common, "animacion.inicio", &T::animation_start),
    internal(group::common, "animacion.bucle", &T::animation_loops),

    refitting(Refit::fixtures, plain(group::size, "ancho", &T::width, range::length)),
    refitting(Refit::fixtures, plain(group::size, "alto", &T::height, range::length)),
    refitting(Refit::fixtures, plain(group::size, "radio", &T::radius, range::length)),

    physical(Refit::material, "densidad", &T::density, {.min = 1e-3, .max = 1e5}),
    physical(Refit::material, "friccion", &T::friction, {.min = 0, .max = 100}),
    physical(Refit::material, "rebote", &T::bounce, {.min = 0, .max = 10}),
    physical(Refit::body, "amortiguacion", &T::damping, drag),
    physical(Refit::body, "amortiguacionGiro", &T::spin_damping, drag),
    physical(Refit::body, "escalaGravedad", &T::gravity_scale, {.min = -1e3, .max = 1e3}),
    physical(Refit::body, "rapida", &T::fast),
    physical(Refit::body, "sinRotacion", &T::no_rotation),
    physical(Refit::body, "puedeDormir", &T::may_sleep),
    physical(Refit::fixtures, "sensor", &T::sensor),
    physical(Refit::fixtures, "unSentido", &T::one_way),
    physical(Refit::filter, "chocaCon", &T::collides_with),
    physical(Refit::filter, "ignora", &T::ignores),

    plain(group::letters, "texto", &T::text),
    plain(group::letters, "tamano", &T::text_size, {.min = 0, .max = 2048}),
    plain(group::letters, "fuente", &T::font),
    plain(group::letters, "negrita", &T::bold),
    formatted(Format::alignment, plain(group::letters, "alineacion", &T::alignment)),

    formatted(Format::color, plain(group::button, "colorTexto", &T::text_color)),
    plain(group::button, "activo", &T::active),
    plain(group::button, "accion", &T::action),
    internal(group::button, "encima", &T::hovered),

    formatted(Format::color, plain(group::grid, "colores", &T::colors)),
    internal(group::grid, "columnas", &T::columns),
    internal(group::grid, "filas", &T::rows),
    internal(group::grid, "celda", &T::cell),
    internal(group::grid, "todasSolidas", &T::all_solid),
};

}  // namespace

Fields<Traits> trait_fields() { return table; }

}  // namespace gg

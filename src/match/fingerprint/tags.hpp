#pragma once

#include "base/tag.hpp"
#include "script/room/fault.hpp"
#include "world/state.hpp"

/// Every word that a fingerprint hashes, but those of schemas/fields. They are frozen: add, and
/// never edit. That most are spelt like a name is only how they began.
namespace gg::tag {

// Sections.
inline constexpr Tag match{"partida"};
inline constexpr Tag player{"jugador"};
inline constexpr Tag input{"entrada"};
inline constexpr Tag random{"azar"};
inline constexpr Tag world{"mundo"};
inline constexpr Tag pieces{"pieza"};
inline constexpr Tag joints{"union"};
inline constexpr Tag touches{"contacto"};
inline constexpr Tag events{"evento"};
inline constexpr Tag screen{"pantalla"};
inline constexpr Tag camera{"camara"};
inline constexpr Tag music{"musica"};
inline constexpr Tag effects{"efecto"};
inline constexpr Tag timers{"temporizador"};
inline constexpr Tag reported{"anotado"};
inline constexpr Tag watched{"vigilado"};
inline constexpr Tag saved{"guardado"};
inline constexpr Tag turns{"turnos"};
inline constexpr Tag plays{"jugada"};
inline constexpr Tag seats{"asientos"};
inline constexpr Tag seat_cameras{"camaraDe"};
inline constexpr Tag loops{"bucle"};
inline constexpr Tag groups{"grupo"};
inline constexpr Tag views{"vista"};
inline constexpr Tag names{"nombre"};

// Values that are not always there.
inline constexpr Tag outcome{"resultado"};
inline constexpr Tag fault{"error"};
inline constexpr Tag points{"puntos"};
inline constexpr Tag cells{"celdas"};
inline constexpr Tag solids{"solidas"};
inline constexpr Tag platforms{"plataformas"};
inline constexpr Tag animation{"animacion"};
inline constexpr Tag animation_ms{"ms"};
inline constexpr Tag tile_shapes{"formas"};
inline constexpr Tag parent{"padre"};
inline constexpr Tag mask{"mascara"};
inline constexpr Tag owner{"dueno"};
inline constexpr Tag data{"datos"};
inline constexpr Tag wheel{"rueda"};
inline constexpr Tag letter{"letra"};
inline constexpr Tag seat{"asiento"};
inline constexpr Tag typing{"escribiendo"};
inline constexpr Tag ambient{"ambiente"};
inline constexpr Tag fade{"fundido"};
inline constexpr Tag pace{"ritmo"};
inline constexpr Tag world_time{"tiempo"};
inline constexpr Tag winners{"ganadores"};
inline constexpr Tag reason{"motivo"};

/// The tag at an enumerator's place. There must be `count` of them: one for each name.
template <size_t count, class Enum, class... Texts>
  requires(sizeof...(Texts) == count)
constexpr Tag among(Enum value, Texts... texts) {
  return Tag(std::array{texts...}[static_cast<size_t>(value)]);
}

constexpr Tag of(Space value) { return among<space_names.size()>(value, "mundo", "pantalla"); }
constexpr Tag of(Shape value) {
  return among<shape_names.size()>(value, "caja", "circulo", "capsula", "poligono", "linea",
                                   "rejilla", "texto", "boton");
}
constexpr Tag of(JointKind value) {
  return among<joint_names.size()>(value, "bisagra", "deslizante", "rueda", "distancia", "cuerda",
                                   "soldadura");
}
constexpr Tag of(EffectKind value) {
  return among<effect_names.size()>(value, "sonido", "sacudida", "particulas");
}
constexpr Tag of(Difficulty value) {
  return among<difficulty_names.size()>(value, "facil", "normal", "dificil");
}
constexpr Tag of(Outcome value) {
  return among<outcome_names.size()>(value, "victoria", "derrota", "fin", "tiempo", "error");
}
constexpr Tag of(FaultCode value) {
  return among<fault_names.size()>(value, "SINTAXIS", "EXCEPCION", "PROMESA_RECHAZADA",
                                   "OPERACIONES", "CONTACTOS", "FISICA", "MEMORIA");
}

}  // namespace gg::tag

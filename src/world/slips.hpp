#pragma once

#include "base/reason.hpp"

/// Every way of misusing the game API. Script can catch the key or, where errors are not short, the
/// words, so both are part of the rules: the released corpus holds them.
namespace gg::slip {

// An argument, and what was expected or given
inline constexpr Wording wrong_argument{"argumento-invalido"};
inline constexpr Wording must_be{"valor-incorrecto"};
inline constexpr Wording wrong_length{"largo-invalido"};
inline constexpr Wording json_too_large{"json-grande"};
inline constexpr Wording a_finite_number{"numero-finito"};
inline constexpr Wording a_number{"numero"};
inline constexpr Wording at_least{"numero-desde"};
inline constexpr Wording an_integer{"entero"};
inline constexpr Wording a_boolean{"booleano"};
inline constexpr Wording a_text{"un-texto"};
inline constexpr Wording a_shorter_text{"texto-corto"};
inline constexpr Wording a_color{"color"};
inline constexpr Wording one_of{"uno-de"};
inline constexpr Wording a_function{"funcion"};
inline constexpr Wording a_point{"punto"};
inline constexpr Wording a_list{"lista"};
inline constexpr Wording an_object{"objeto"};
inline constexpr Wording a_legend{"leyenda"};
inline constexpr Wording a_json_value{"valor-json"};
inline constexpr Wording a_piece{"pieza"};
inline constexpr Wording a_phrase{"frase"};
inline constexpr Wording shapes_by_value{"formas-por-valor"};
inline constexpr Wording costs_by_value{"costos-por-valor"};
inline constexpr Wording a_cell{"casilla"};
inline constexpr Wording runs_of_cells{"tramos-de-celdas"};
inline constexpr Wording a_symbol{"simbolo"};
inline constexpr Wording a_big_integer{"bigint"};
inline constexpr Wording this_text{"este-texto"};
inline constexpr Wording this_value{"este-valor"};

// A value that JSON cannot carry: what it is, and the way out
inline constexpr Wording lost_in_json{"valor-perdido"};
inline constexpr Wording of_class{"de-clase"};
inline constexpr Wording an_instance{"instancia"};
inline constexpr Wording of_the_engine{"del-motor"};
inline constexpr Wording a_cycle{"ciclo"};
inline constexpr Wording an_unwritten_key{"clave-no-escrita"};
inline constexpr Wording a_split_text{"texto-partido"};
inline constexpr Wording use_null{"usa-null"};
inline constexpr Wording use_a_number{"usa-numero"};
inline constexpr Wording use_a_text{"usa-texto"};
inline constexpr Wording use_a_list{"usa-lista"};
inline constexpr Wording use_letters{"usa-letras"};
inline constexpr Wording use_an_id{"usa-id"};
inline constexpr Wording use_plain_data{"usa-datos"};
inline constexpr Wording writers_nested{"escritura-anidada"};

// Any member
inline constexpr Wording no_object{"sin-objeto"};
inline constexpr Wording unknown_option{"opcion-inexistente"};
inline constexpr Wording unknown_property{"propiedad-desconocida"};
inline constexpr Wording closed_object{"objeto-cerrado"};
inline constexpr Wording too_many_listeners{"demasiadas-funciones"};
inline constexpr Wording too_many_timers{"demasiados-temporizadores"};

// Pieces
inline constexpr Wording too_many_pieces{"demasiadas-piezas"};
inline constexpr Wording piece_removed{"pieza-quitada"};
inline constexpr Wording no_body{"sin-cuerpo"};
inline constexpr Wording body_is_for_life{"cuerpo-permanente"};
inline constexpr Wording no_such_trait{"propiedad-ajena"};
inline constexpr Wording not_its_size{"tamano-ajeno"};
inline constexpr Wording sized_by_radius{"usa-radio"};
inline constexpr Wording sized_by_sides{"usa-ancho-y-alto"};
inline constexpr Wording body_too_small{"cuerpo-diminuto"};
inline constexpr Wording no_mass{"sin-masa"};

inline constexpr Wording no_points{"sin-puntos"};
inline constexpr Wording unknown_animation{"animacion-desconocida"};
inline constexpr Wording no_metrics{"fuente-sin-medidas"};

// Parents and groups
inline constexpr Wording parent_elsewhere{"padre-de-otro-espacio"};
inline constexpr Wording child_with_body{"hija-con-cuerpo"};
inline constexpr Wording mask_elsewhere{"mascara-de-otro-espacio"};
inline constexpr Wording own_parent{"padre-circular"};
inline constexpr Wording family_too_deep{"familia-profunda"};
inline constexpr Wording group_ended{"grupo-terminado"};
inline constexpr Wording too_many_groups{"demasiados-grupos"};
inline constexpr Wording too_many_loops{"demasiados-bucles"};

// Polygons
inline constexpr Wording tiny_polygon{"poligono-diminuto"};
inline constexpr Wording far_polygon{"poligono-lejano"};
inline constexpr Wording flat_polygon{"poligono-plano"};
inline constexpr Wording crossed_polygon{"poligono-cruzado"};
inline constexpr Wording pinched_polygon{"poligono-estrecho"};

// Grids
inline constexpr Wording not_a_grid{"no-es-rejilla"};
inline constexpr Wording cells_and_drawing{"celdas-y-dibujo"};
inline constexpr Wording uneven_cells{"celdas-desiguales"};
inline constexpr Wording no_grid_size{"rejilla-sin-tamano"};
inline constexpr Wording cells_overflow{"celdas-no-caben"};
inline constexpr Wording too_many_cells{"demasiadas-celdas"};

// Joints
inline constexpr Wording too_many_joints{"demasiadas-uniones"};
inline constexpr Wording joint_removed{"union-quitada"};
inline constexpr Wording joint_needs_bodies{"union-sin-cuerpo"};
inline constexpr Wording joint_to_itself{"union-consigo"};
inline constexpr Wording joint_needs_motion{"union-inmovil"};
inline constexpr Wording limits_reversed{"limites-al-reves"};
inline constexpr Wording null_axis{"eje-nulo"};

// Controls and chance
inline constexpr Wording unknown_action{"accion-desconocida"};
inline constexpr Wording unknown_axis{"eje-desconocido"};
inline constexpr Wording unknown_player{"jugador-desconocido"};
inline constexpr Wording range_reversed{"rango-al-reves"};

// Published values and turns
inline constexpr Wording key_in_use{"clave-ocupada"};
inline constexpr Wording too_many_keys{"demasiadas-publicadas"};
inline constexpr Wording turns_declared{"turnos-repetidos"};
inline constexpr Wording reserved_label{"etiqueta-reservada"};

// Bots
inline constexpr Wording bot_only_reads{"bot-solo-lee"};
inline constexpr Wording no_travel_axes{"sin-ejes"};
inline constexpr Wording no_turns{"sin-turnos"};
inline constexpr Wording no_moves{"sin-jugadas"};
inline constexpr Wording too_many_waits{"demasiadas-esperas"};

}  // namespace gg::slip

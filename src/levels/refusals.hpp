#pragma once

#include "base/reason.hpp"

/// Why a recipe or a level is refused. `niveles.generar` hands the first two groups to script, so
/// their texts are part of rules 1.
namespace gg::levels::refusals {

// A knob with a value that it cannot take.
inline constexpr Wording unknown_choice{"perilla-sin-esa-opcion",
                                        "{perilla} debe ser uno de: {opciones}"};
inline constexpr Wording not_whole{"perilla-no-entera",
                                   "{perilla} debe ser un entero de {minimo} a {maximo}"};
inline constexpr Wording out_of_range{"perilla-fuera-de-rango",
                                      "{perilla} debe ser un numero de {minimo} a {maximo}"};
inline constexpr Wording uneven_speed{
    "velocidad-inexacta",
    "velocidad debe ser 4, 5, 6, 7.5 o 10, para que una celda dure cuadros enteros"};
inline constexpr Wording too_many_cells{
    "nivel-demasiado-grande",
    "un nivel tiene como mucho {lado} celdas por lado y {celdas} en total ({cubo}x{cubo}x{cubo})"};

// Knobs that no level could meet.
inline constexpr Wording no_layers{"metodo-sin-capas",
                                   "{metodo} no tiene capas: quita mecanica o usa el metodo mixto"};
inline constexpr Wording no_time{"metodo-sin-tiempo",
                                 "{metodo} no tiene tiempo: quita periodo o usa el metodo mixto"};
inline constexpr Wording unused_knob{
    "perilla-sin-uso", "{metodo} no usa {perilla}: quita esa perilla o usa el metodo mixto"};
inline constexpr Wording gravity_in_3d{
    "gravedad-en-3d", "en 3D no hay gravedad: usa la mecanica mundos, o un nivel de fondo 1"};
inline constexpr Wording profile_in_3d{"perfil-en-3d",
                                       "velocidad, salto y alcance solo existen en 2D"};
inline constexpr Wording bad_period{
    "periodo-imposible",
    "periodo debe ser un multiplo de 4, de {minimo} o mas, para que una plataforma vaya y vuelva"};
inline constexpr Wording small_2d{"nivel-2d-pequeno",
                                  "un nivel 2D con este salto mide al menos {ancho}x{alto}"};
inline constexpr Wording small_3d{
    "nivel-3d-pequeno", "un nivel 3D mide al menos {lado}x{lado}x{lado}; uno 2D tiene fondo 1"};
inline constexpr Wording detour_in_2d{"desvio-en-2d", "desvio solo existe en 3D"};
inline constexpr Wording detour_with_time{"desvio-con-tiempo",
                                          "desvio solo existe en nnb, np-astar y pf-astar"};
inline constexpr Wording close_switches{"separacion-corta",
                                        "en 2D, separacion es al menos {minimo}"};
inline constexpr Wording too_dense{"densidad-imposible",
                                   "no caben {densidad} cambios en 100 celdas con separacion "
                                   "{separacion}: baja densidad a {maximo} o reduce separacion"};
inline constexpr Wording too_much_riding{"viaje-imposible",
                                         "con pausa {pausa} y periodo {periodo}, viaje llega como "
                                         "mucho a {maximo}: baja viaje o pausa, o sube periodo"};
inline constexpr Wording brief_jump{
    "salto-breve", "ese salto dura menos de {segundos} s: sube alcance o baja velocidad"};
inline constexpr Wording steep_jump{
    "salto-empinado",
    "un salto mas alto que largo no da tiempo a pisar el borde: sube alcance o baja salto"};
inline constexpr Wording too_many_sections{"demasiados-tramos",
                                           "un nivel tiene como mucho {maximo} tramos"};
inline constexpr Wording no_switches{
    "densidad-nula", "con densidad 0 el nivel no necesita su mecanica: subela en algun tramo"};
inline constexpr Wording no_rides{
    "viaje-nulo", "con viaje 0 el nivel no necesita plataformas: subelo en algun tramo"};
inline constexpr Wording attempts_spent{
    "intentos-agotados",
    "ninguno de los {intentos} intentos con la semilla {semilla} cumple las perillas y necesita su "
    "mecanica: agranda el nivel{consejo}"};
inline constexpr Wording ease_layers{"cambiar-capas", ", o cambia densidad o separacion"};
inline constexpr Wording ease_time{"cambiar-tiempo", ", o cambia viaje o pausa"};
inline constexpr Wording ease_both{"cambiar-capas-o-tiempo",
                                   ", o cambia densidad o separacion, o cambia viaje o pausa"};

inline constexpr Wording newer_format{
    "nivel-de-formato-nuevo",
    "el nivel tiene formato {formato} y esta version lee hasta el {maximo}. Actualiza greengames"};

// What is wrong with a value of a document. Its path opens the sentence.
inline constexpr Wording unknown_action{"accion-de-niveles-desconocida",
                                        "debe ser generar o verificar"};
inline constexpr Wording unknown_key{"clave-desconocida", "no es una clave conocida"};
inline constexpr Wording wrong_rows{"otras-filas", "tiene {filas} filas y debe tener {esperadas}"};
inline constexpr Wording wrong_cells{"otras-celdas",
                                     "tiene {celdas} celdas y debe tener {esperadas}"};
inline constexpr Wording unknown_tile{"celda-desconocida",
                                      "tiene en x = {x} un caracter que no es . # o ^"};
inline constexpr Wording uneven_track{"ruta-fuera-de-periodo",
                                      "dura {tics} tics, que no dividen el periodo {periodo}"};
inline constexpr Wording track_outside{"ruta-fuera-del-nivel", "se sale del nivel"};
inline constexpr Wording track_jumps{
    "ruta-discontinua", "debe estar en la misma celda que el punto siguiente, o al lado"};
inline constexpr Wording too_many_movers{
    "demasiados-moviles", "pasa del limite: {piezas} piezas, y {tics} entre anchos y periodo"};
inline constexpr Wording gravity_level_in_3d{"nivel-3d-con-gravedad",
                                             "no puede ser gravedad en un nivel 3D"};
inline constexpr Wording goal_at_start{"meta-en-inicio", "debe estar en otra celda que inicio"};
inline constexpr Wording wrong_terrains{
    "otros-terrenos", "debe tener dos terrenos con la mecanica mundos, y uno con las demas"};

}  // namespace gg::levels::refusals

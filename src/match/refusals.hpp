#pragma once

#include "base/reason.hpp"

/// Why a request, a bundle or a recording is refused.
namespace gg::refusals {

// Requests. Those that begin with a verb continue the sentence of a JSON path.
inline constexpr Wording engine_full{
    "motor-sin-memoria", "el motor se quedo sin memoria. Cierra las partidas que ya no uses"};
inline constexpr Wording foreign_snapshot{"instantanea-ajena", "la instantanea es de otra partida"};
inline constexpr Wording unknown_request{"peticion-desconocida", "no es una peticion conocida"};
inline constexpr Wording no_game{"sin-juego", "necesita un juego. Envia antes \"abrir\""};
inline constexpr Wording unknown_difficulty{"dificultad-desconocida",
                                            "debe ser facil, normal o dificil"};

// Stored files
inline constexpr Wording too_large{"demasiado-grande", "{documento} pasa del maximo de {mib} MiB"};
inline constexpr Wording other_kind{"otro-tipo", "debe ser {tipo:q}"};
inline constexpr Wording newer_format{"formato-nuevo",
                                      "{documento} usa el formato {formato} y esta version lee "
                                      "hasta el {maximo}. Actualiza greengames"};
inline constexpr Wording newer_rules{"reglas-nuevas",
                                     "{documento} usa las reglas {reglas} y esta version conoce "
                                     "hasta las {maximo}. Actualiza greengames"};
inline constexpr Wording too_many_controls{"demasiados-controles",
                                           "tiene mas de {acciones} acciones o mas de {ejes} ejes"};
inline constexpr Wording bad_duration{"duracion-invalida",
                                      "debe ser mayor que 0 y como mucho {maximo}"};
inline constexpr Wording bad_fingerprint{"huella-invalida", "debe tener 16 cifras hexadecimales"};
inline constexpr Wording uneven_table{"tabla-desigual", "debe tener {largo} elementos"};
inline constexpr Wording unsorted_table{"tabla-desordenada", "debe ir de menor a mayor"};
inline constexpr Wording odd_pairs{"pares-incompletos", "debe tener pares de cuadros y valor"};
inline constexpr Wording after_the_end{"despues-del-final", "cae despues del final de la partida"};
inline constexpr Wording unknown_channel{"canal-desconocido", "no es un control de este juego"};
inline constexpr Wording too_many_channels{"demasiados-canales", "tiene mas de {maximo} canales"};
inline constexpr Wording damaged_inputs{"entradas-rotas",
                                        "no se puede leer despues del cuadro {cuadro}"};

// Verdicts
inline constexpr Wording other_game{
    "otro-juego",
    "la grabacion es de otro juego o de otra version: se hizo con {grabado:q} "
    "({identidadGrabada}), y este es {juego:q} ({identidad})"};
inline constexpr Wording other_rules{
    "otras-reglas", "la grabacion dice usar las reglas {grabadas}, y el juego usa las {reglas}"};
inline constexpr Wording other_seed{
    "otra-semilla", "la grabacion se jugo con la semilla {grabada}, no con {semilla}"};
inline constexpr Wording other_difficulty{"otra-dificultad",
                                          "la grabacion se jugo en {grabada}, no en {dificultad}"};
inline constexpr Wording other_save{"otro-guardado",
                                    "la grabacion empieza con otro progreso guardado"};
inline constexpr Wording other_settings{"otros-ajustes",
                                        "la grabacion se jugo con otros ajustes que los del juego"};
inline constexpr Wording out_of_memory{"partida-sin-memoria",
                                       "la partida agoto la memoria, y eso depende del motor"};
inline constexpr Wording too_many_frames{
    "demasiados-cuadros", "la partida dura {cuadros} cuadros y el presupuesto es de {maximo}"};
inline constexpr Wording too_many_operations{
    "demasiadas-operaciones", "la partida pasa del presupuesto de {maximo} operaciones"};
inline constexpr Wording other_fingerprint{
    "huella-distinta",
    "las entradas no dan la partida grabada: la huella del cuadro {cuadro} es otra"};
inline constexpr Wording other_result{
    "resultado-distinto",
    "la grabacion declara {clave} {declarado}, pero sus entradas dan {obtenido}"};

}  // namespace gg::refusals

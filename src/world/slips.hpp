#pragma once

#include "base/reason.hpp"

/// Every way of misusing the game API. Script can catch the key or, where errors are not short, the
/// words, so both are part of the rules: the released corpus holds them.
namespace gg::slip {

// An argument, and what was expected or given
inline constexpr Wording wrong_argument{"argumento-invalido", "{nombre:q} {problema}"};
inline constexpr Wording must_be{"valor-incorrecto", "debe ser {esperado}; es {recibido}"};
inline constexpr Wording wrong_length{
    "largo-invalido", "debe tener entre {minimo} y {maximo} elementos; tiene {largo}"};
inline constexpr Wording json_too_large{"json-grande", "ocupa mas de 64 KiB como JSON"};
inline constexpr Wording a_finite_number{"numero-finito", "un numero finito"};
inline constexpr Wording a_number{"numero", "un numero entre {minimo} y {maximo}"};
inline constexpr Wording an_integer{"entero", "un entero entre {minimo} y {maximo}"};
inline constexpr Wording a_boolean{"booleano", "true o false"};
inline constexpr Wording a_text{"un-texto", "un texto"};
inline constexpr Wording a_shorter_text{"texto-corto", "un texto de 16 KiB como mucho"};
inline constexpr Wording a_color{"color", "un color como \"#3c9\" o \"#33cc99\""};
inline constexpr Wording one_of{"uno-de", "uno de estos: {conocidas}"};
inline constexpr Wording a_function{"funcion", "una funcion"};
inline constexpr Wording a_point{"punto", "un punto { x, y }"};
inline constexpr Wording a_list{"lista", "una lista"};
inline constexpr Wording an_object{"objeto", "un objeto"};
inline constexpr Wording a_legend{"leyenda", "un objeto como { \"#\": 1 }"};
inline constexpr Wording a_json_value{"valor-json", "un valor JSON"};
inline constexpr Wording a_piece{"pieza", "una pieza"};
inline constexpr Wording a_phrase{"frase",
                                  "un texto, o uno por idioma: { es: \"Hola\", en: \"Hello\" }"};
inline constexpr Wording shapes_by_value{"formas-por-valor",
                                         "un objeto como { 5: [[{ x: 0, y: 1 }, ...]] }"};
inline constexpr Wording runs_of_cells{"tramos-de-celdas",
                                       "un texto como \"0*z,1,2*3\", en base 36"};
inline constexpr Wording a_symbol{"simbolo", "un simbolo"};
inline constexpr Wording a_big_integer{"bigint", "un BigInt"};
inline constexpr Wording this_text{"este-texto", "el texto \"{valor}\""};
inline constexpr Wording this_value{"este-valor", "{valor}"};

// A value that JSON cannot carry: what it is, and the way out
inline constexpr Wording lost_in_json{
    "valor-perdido", "\"{nombre}\" es {recibido}, y JSON no lo conserva. {remedio}"};
inline constexpr Wording of_class{"de-clase", "un {clase}"};
inline constexpr Wording an_instance{"instancia", "una instancia de una clase"};
inline constexpr Wording of_the_engine{"del-motor", "un objeto del motor"};
inline constexpr Wording a_cycle{"ciclo", "un objeto que se contiene a si mismo"};
inline constexpr Wording an_unwritten_key{
    "clave-no-escrita", "un campo privado, de clave simbolo o con nombre en una lista"};
inline constexpr Wording a_split_text{"texto-partido", "un texto con medio caracter"};
inline constexpr Wording use_null{"usa-null", "Usa null, o un numero finito"};
inline constexpr Wording use_a_number{"usa-numero", "Usa un numero, como el de getTime()"};
inline constexpr Wording use_a_text{"usa-texto", "Conviertelo con String()"};
inline constexpr Wording use_a_list{"usa-lista", "Conviertelo en una lista con Array.from()"};
inline constexpr Wording use_letters{"usa-letras", "Cortalo por caracteres, con Array.from()"};
inline constexpr Wording use_an_id{"usa-id", "Usa en su lugar un id o un nombre"};
inline constexpr Wording use_plain_data{
    "usa-datos", "Copia sus datos a un objeto simple, o dale un metodo toJSON"};
inline constexpr Wording writers_nested{
    "escritura-anidada", "un valor lleva a otro sin fin, por un getter o un metodo que lo escribe"};

// Any member
inline constexpr Wording no_object{"sin-objeto",
                                   "se llamo sin su objeto. Escribe () => objeto.metodo()"};
inline constexpr Wording unknown_option{"opcion-inexistente",
                                        "aqui no existe la opcion {nombre:q}"};
inline constexpr Wording unknown_property{"propiedad-desconocida",
                                          "{objeto} no tiene la propiedad {nombre:q}"};
inline constexpr Wording closed_object{
    "objeto-cerrado", "no se puede agregar la propiedad {nombre:q} a un objeto cerrado"};
inline constexpr Wording too_many_listeners{
    "demasiadas-funciones",
    "ya hay {maximo} funciones registradas, que es el maximo. Registralas una sola vez"};
inline constexpr Wording too_many_timers{
    "demasiados-temporizadores",
    "ya hay {maximo} temporizadores pendientes, que es el maximo. Cancela los que sobren"};

// Pieces
inline constexpr Wording too_many_pieces{
    "demasiadas-piezas",
    "ya hay {maximo} piezas, que es el maximo. Quita las que sobren con quitar()"};
inline constexpr Wording piece_removed{
    "pieza-quitada", "la pieza {pieza} ya se quito. Comprueba antes pieza.existe"};
inline constexpr Wording no_body{"sin-cuerpo", "la pieza {pieza} no tiene cuerpo"};
inline constexpr Wording body_is_for_life{
    "cuerpo-permanente", "una pieza no puede ganar ni perder su cuerpo. Quitala y crea otra"};
inline constexpr Wording no_such_trait{"propiedad-ajena", "esta pieza no tiene esa propiedad"};
inline constexpr Wording not_its_size{"tamano-ajeno",
                                      "{nombre:q} no cambia el tamano de la forma {forma:q}"};
inline constexpr Wording sized_by_radius{
    "usa-radio", "{nombre:q} no cambia el tamano de la forma {forma:q}. Usa \"radio\""};
inline constexpr Wording sized_by_sides{
    "usa-ancho-y-alto",
    "{nombre:q} no cambia el tamano de la forma {forma:q}. Usa \"ancho\" y \"alto\""};
inline constexpr Wording body_too_small{
    "cuerpo-diminuto", "{nombre:q} debe ser al menos {minimo} en una pieza con cuerpo; es {valor}"};
inline constexpr Wording no_mass{"sin-masa",
                                 "una {forma} no tiene masa: su cuerpo no puede ser \"dinamico\""};

inline constexpr Wording no_points{"sin-puntos", "solo un poligono o una linea tienen \"puntos\""};
inline constexpr Wording unknown_animation{
    "animacion-desconocida",
    "el atlas {atlas:q} no tiene la animacion {nombre:q}. Hay: {conocidas}"};
inline constexpr Wording no_metrics{"fuente-sin-medidas",
                                    "el paquete no trae las medidas de la fuente {nombre:q}. "
                                    "Escribe la llamada como texto.medir()"};

// Parents and groups
inline constexpr Wording parent_elsewhere{
    "padre-de-otro-espacio", "una pieza y su padre deben estar los dos en mundo o en pantalla"};
inline constexpr Wording child_with_body{
    "hija-con-cuerpo",
    "una pieza con padre solo puede tener cuerpo \"ninguno\" o \"cinematico\". Para atar dos "
    "cuerpos usa mundo.unir"};
inline constexpr Wording mask_elsewhere{
    "mascara-de-otro-espacio", "una pieza y su mascara deben estar las dos en mundo o en pantalla"};
inline constexpr Wording own_parent{"padre-circular",
                                    "una pieza no puede ser hija de si misma ni de sus hijas"};
inline constexpr Wording family_too_deep{"familia-profunda",
                                         "una pieza tiene como mucho {maximo} padres por encima"};
inline constexpr Wording group_ended{"grupo-terminado",
                                     "el grupo ya termino. Comprueba antes grupo.activo"};
inline constexpr Wording too_many_groups{
    "demasiados-grupos", "ya hay {maximo} grupos, que es el maximo. Termina los que sobren"};
inline constexpr Wording too_many_loops{
    "demasiados-bucles", "ya suenan {maximo} bucles, que es el maximo. Para los que sobren"};

// Polygons
inline constexpr Wording tiny_polygon{"poligono-diminuto",
                                      "\"puntos\" encierra menos de 1 cm^2: es muy poco"};
inline constexpr Wording far_polygon{"poligono-lejano",
                                     "\"puntos\" queda muy lejos del origen de la pieza. "
                                     "Escribelos alrededor de (0, 0) y colocala con x e y"};
inline constexpr Wording flat_polygon{"poligono-plano",
                                      "\"puntos\" no encierra ningun area: estan en linea recta"};
inline constexpr Wording crossed_polygon{
    "poligono-cruzado", "los lados de \"puntos\" se cruzan. Escribelos en el orden del contorno"};
inline constexpr Wording pinched_polygon{"poligono-estrecho",
                                         "los lados de \"puntos\" pasan demasiado cerca entre si"};

// Grids
inline constexpr Wording not_a_grid{"no-es-rejilla", "esta pieza no es una rejilla"};
inline constexpr Wording cells_and_drawing{"celdas-y-dibujo",
                                           "usa \"celdas\" o \"dibujo\", no los dos"};
inline constexpr Wording uneven_cells{
    "celdas-desiguales",
    "con \"celdas\" en una sola lista, \"columnas\" debe dividir su largo, {largo}"};
inline constexpr Wording no_grid_size{"rejilla-sin-tamano", "faltan \"columnas\" y \"filas\""};
inline constexpr Wording cells_overflow{"celdas-no-caben",
                                        "las celdas no caben en \"columnas\" y \"filas\""};
inline constexpr Wording too_many_cells{"demasiadas-celdas",
                                        "una rejilla tiene como mucho {maximo} celdas"};

// Joints
inline constexpr Wording too_many_joints{
    "demasiadas-uniones",
    "ya hay {maximo} uniones, que es el maximo. Quita las que sobren con quitar()"};
inline constexpr Wording joint_removed{"union-quitada",
                                       "la union ya se quito. Comprueba antes union.existe"};
inline constexpr Wording joint_needs_bodies{"union-sin-cuerpo",
                                            "las dos piezas deben tener cuerpo"};
inline constexpr Wording joint_to_itself{"union-consigo",
                                         "una pieza no puede unirse consigo misma"};
inline constexpr Wording joint_needs_motion{"union-inmovil",
                                            "al menos una de las dos piezas debe ser dinamica"};
inline constexpr Wording limits_reversed{"limites-al-reves",
                                         "en \"limites\" va primero el minimo y luego el maximo"};
inline constexpr Wording null_axis{"eje-nulo", "\"eje\" no puede ser { x: 0, y: 0 }"};

// Controls and chance
inline constexpr Wording unknown_action{
    "accion-desconocida",
    "en \"controles\" de juego.json no hay una accion {nombre:q}. Hay: {conocidas}"};
inline constexpr Wording unknown_axis{
    "eje-desconocido", "en \"controles\" de juego.json no hay un eje {nombre:q}. Hay: {conocidas}"};
inline constexpr Wording unknown_player{
    "jugador-desconocido", "no hay jugador {jugador}. Sube \"jugadores\" en juego.json"};
inline constexpr Wording range_reversed{"rango-al-reves",
                                        "\"min\" ({minimo}) es mayor que \"max\" ({maximo})"};

// Published values and turns
inline constexpr Wording key_in_use{"clave-ocupada",
                                    "la clave {clave:q} ya se usa con juego.{miembro}"};
inline constexpr Wording too_many_keys{
    "demasiadas-publicadas",
    "ya hay {maximo} claves, que es el maximo. Agrupa valores en una lista"};
inline constexpr Wording turns_declared{"turnos-repetidos", "los turnos se declaran una sola vez"};
inline constexpr Wording reserved_label{"etiqueta-reservada",
                                        "juego.turnos: la etiqueta \"e\" esta reservada para "
                                        "terminar el turno. Dale otro nombre a esa accion o carta"};

// Bots
inline constexpr Wording bot_only_reads{
    "bot-solo-lee", "un bot solo puede leer la partida. Para jugar, usa bot.pulsar o bot.eje"};
inline constexpr Wording no_travel_axes{
    "sin-ejes", "el juego no tiene ejes \"x\" ni \"y\". Di cuales usar con ejeX y ejeY"};
inline constexpr Wording no_turns{"sin-turnos", "el juego no declara juego.turnos"};
inline constexpr Wording no_moves{"sin-jugadas",
                                  "ahora no hay jugadas. Espera a que bot.jugadas() tenga alguna"};
inline constexpr Wording too_many_waits{"demasiadas-esperas",
                                        "hay demasiadas esperas a la vez. Usa await"};

}  // namespace gg::slip

// The core's refusals and faults by `motivo`. `{name}` stands for a value, and `{name:q}` for one
// between quotes.

import type spanish from "../es/core.json";

/** What the core says in Spanish with no `motivo`: the names of what it reads, and a line of the log. */
export const phrases: Record<string, string> = {
  "la grabacion": "the recording",
  "el paquete": "the bundle",
  "el nivel": "the level",
  "la receta": "the recipe",
  "las opciones": "the options",
  "la peticion": "the request",
  "un valor del juego": "a value of the game",
  "el indice de la jugada que devuelve": "the index of the move that it returns",
  "el registro paso de 256 KiB; el resto se omite":
    "the log went over 256 KiB; the rest is left out",
};

export const templates: typeof spanish = {
  // Documents
  "documento-invalido": "{documento} {problema}",
  "valor-invalido": "in {documento}, {ruta:q} {problema}",
  "demasiado-anidado": "is nested too deeply",
  "demasiadas-claves": "has an object with more than {maximo} keys",
  "json-cortado": "is not valid JSON: the text stops short",
  "json-invalido": "is not valid JSON: it breaks at line {linea}, byte {byte}",
  "numero-enorme": "has a number that is too large",
  "falta-clave": "must have {clave:q}",
  "lista-corta": "is too short a list",
  "no-es-lista": "must be a list",
  "no-es-objeto": "must be an object",
  "no-es-texto": "must be a text",
  "no-es-booleano": "must be true or false",
  "no-es-numero": "must be a number",
  "no-es-entero": "must be an integer from {minimo} to {maximo}",

  // Requests, bundles and recordings
  "motor-sin-memoria": "the engine ran out of memory. Close the matches that you no longer use",
  "instantanea-ajena": "the snapshot is of another match",
  "peticion-desconocida": "is not a known request",
  "sin-juego": 'needs a game. Send "abrir" first',
  "dificultad-desconocida": "must be facil, normal or dificil",
  "demasiado-grande": "{documento} is over the limit of {mib} MiB",
  "otro-tipo": "must be {tipo:q}",
  "formato-nuevo":
    "{documento} is in format {formato}, and this version reads up to {maximo}. Update greengames",
  "reglas-nuevas":
    "{documento} is on rules {reglas}, and this version knows up to {maximo}. Update greengames",
  "demasiados-controles": "has more than {acciones} actions or more than {ejes} axes",
  "duracion-invalida": "must be above 0 and at most {maximo}",
  "huella-invalida": "must be 16 hexadecimal digits",
  "tabla-desigual": "must have {largo} items",
  "tabla-desordenada": "must go from least to greatest",
  "pares-incompletos": "must hold pairs of frames and a value",
  "despues-del-final": "falls after the end of the match",
  "canal-desconocido": "is not a control of this game",
  "demasiados-canales": "has more than {maximo} channels",
  "entradas-rotas": "cannot be read past frame {cuadro}",

  // Verdicts
  "otro-juego":
    "the recording is of another game or version: it was made with {grabado:q} ({identidadGrabada}), and this is {juego:q} ({identidad})",
  "otras-reglas": "the recording claims rules {grabadas}, and the game is on rules {reglas}",
  "otra-semilla": "the recording was played with seed {grabada}, not {semilla}",
  "otra-dificultad": "the recording was played on {grabada}, not {dificultad}",
  "otro-guardado": "the recording starts from other saved progress",
  "otros-ajustes": "the recording was played with settings other than the game's",
  "partida-sin-memoria": "the match ran out of memory, which depends on the engine",
  "demasiados-cuadros": "the match lasts {cuadros} frames, and the budget is {maximo}",
  "demasiadas-operaciones": "the match is over the budget of {maximo} operations",
  "huella-distinta":
    "the inputs do not give the recorded match: frame {cuadro} has another fingerprint",
  "resultado-distinto": "the recording claims {clave} {declarado}, but its inputs give {obtenido}",

  // Faults
  operaciones:
    "the script went over a frame's limit of operations. Look for an endless loop, or spread the work over several frames",
  memoria:
    "the match went over its memory limit. Look for a list or a text that never stops growing",
  contactos:
    "more than {maximo} pairs of bodies are touching or very close. Do not create so many in one place",
  fisica:
    "the physics overflowed at piece {pieza}. Look for huge forces, very unequal masses or joints in conflict",
  "valor-ilegible": "a value that cannot be shown was thrown",

  // Arguments of the game API
  "argumento-invalido": "{nombre:q} {problema}",
  "valor-incorrecto": "must be {esperado}; it is {recibido}",
  "largo-invalido": "must have from {minimo} to {maximo} items; it has {largo}",
  "json-grande": "takes more than 64 KiB as JSON",
  "numero-finito": "a finite number",
  numero: "a number from {minimo} to {maximo}",
  entero: "an integer from {minimo} to {maximo}",
  booleano: "true or false",
  "un-texto": "a text",
  "texto-corto": "a text of at most 16 KiB",
  color: 'a colour such as "#3c9" or "#33cc99"',
  "uno-de": "one of these: {conocidas}",
  funcion: "a function",
  punto: "a point { x, y }",
  lista: "a list",
  objeto: "an object",
  leyenda: 'an object such as { "#": 1 }',
  "valor-json": "a JSON value",
  pieza: "a piece",
  simbolo: "a symbol",
  bigint: "a BigInt",
  "este-texto": 'the text "{valor}"',
  "este-valor": "{valor}",

  // A value that JSON cannot carry
  "valor-perdido": '"{nombre}" is {recibido}, which JSON does not keep. {remedio}',
  "de-clase": "of the class {clase}",
  instancia: "an instance of a class",
  "del-motor": "an object of the engine",
  ciclo: "an object that contains itself",
  "clave-no-escrita": "a private field, one whose key is a symbol, or a named one of a list",
  "texto-partido": "a text with half a character",
  "usa-null": "Use null, or a finite number",
  "usa-numero": "Use a number, such as that of getTime()",
  "usa-texto": "Convert it with String()",
  "usa-lista": "Turn it into a list with Array.from()",
  "usa-letras": "Cut it by characters, with Array.from()",
  "usa-id": "Use an id or a name in its place",
  "usa-datos": "Copy its data to a plain object, or give it a toJSON method",
  "escritura-anidada":
    "one value leads to another without end, through a getter or a method that writes it",

  // Other slips of a script
  "sin-objeto": "it was called without its object. Write () => objeto.metodo()",
  "opcion-inexistente": "there is no option {nombre:q} here",
  "propiedad-desconocida": "{objeto} has no property {nombre:q}",
  "objeto-cerrado": "the property {nombre:q} cannot be added to a closed object",
  "demasiadas-funciones":
    "{maximo} functions are registered, which is the most. Register each once",
  "demasiados-temporizadores": "{maximo} timers are pending, which is the most. Cancel some",
  "demasiadas-piezas": "there are {maximo} pieces, which is the most. Remove some with quitar()",
  "pieza-quitada": "piece {pieza} has been removed. Check pieza.existe first",
  "sin-cuerpo": "piece {pieza} has no body",
  "cuerpo-permanente": "a piece cannot gain or lose its body. Remove it and create another",
  "propiedad-ajena": "this piece does not have that property",
  "tamano-ajeno": "{nombre:q} does not size the shape {forma:q}",
  "usa-radio": '{nombre:q} does not size the shape {forma:q}. Use "radio"',
  "usa-ancho-y-alto": '{nombre:q} does not size the shape {forma:q}. Use "ancho" and "alto"',
  "cuerpo-diminuto": "{nombre:q} must be at least {minimo} in a piece with a body; it is {valor}",
  "sin-masa": 'a {forma} has no mass: its body cannot be "dinamico"',
  "poligono-diminuto": '"puntos" encloses less than 1 cm^2, which is too little',
  "poligono-lejano":
    '"puntos" is too far from the origin of the piece. Write them around (0, 0), and place it with x and y',
  "poligono-plano": '"puntos" encloses no area: they are in a straight line',
  "poligono-cruzado": 'the sides of "puntos" cross. Write them in the order of the outline',
  "poligono-estrecho": 'the sides of "puntos" pass too close to each other',
  "no-es-rejilla": "this piece is not a grid",
  "celdas-y-dibujo": 'use "celdas" or "dibujo", not both',
  "celdas-desiguales": 'with "celdas" in one list, "columnas" must divide its length, {largo}',
  "rejilla-sin-tamano": '"columnas" and "filas" are missing',
  "celdas-no-caben": 'the cells do not fit in "columnas" and "filas"',
  "demasiadas-celdas": "a grid has at most {maximo} cells",
  "demasiadas-uniones": "there are {maximo} joints, which is the most. Remove some with quitar()",
  "union-quitada": "the joint has been removed. Check union.existe first",
  "union-sin-cuerpo": "both pieces must have a body",
  "union-consigo": "a piece cannot be joined to itself",
  "union-inmovil": "at least one of the two pieces must be dynamic",
  "limites-al-reves": 'in "limites", the least comes first and the greatest second',
  "eje-nulo": '"eje" cannot be { x: 0, y: 0 }',
  "accion-desconocida": '"controles" in juego.json has no action {nombre:q}. It has: {conocidas}',
  "eje-desconocido": '"controles" in juego.json has no axis {nombre:q}. It has: {conocidas}',
  "jugador-desconocido": 'there is no player {jugador}. Raise "jugadores" in juego.json',
  "rango-al-reves": '"min" ({minimo}) is greater than "max" ({maximo})',
  "clave-ocupada": "the key {clave:q} is already used with juego.{miembro}",
  "demasiadas-publicadas": "there are {maximo} keys, which is the most. Group values in a list",
  "turnos-repetidos": "turns are declared only once",
  "etiqueta-reservada":
    'juego.turnos: the label "e" is reserved for ending the turn. Give that action or card another name',
  "bot-solo-lee": "a bot can only read the match. To play, use bot.pulsar or bot.eje",
  "sin-ejes": 'the game has no axes "x" and "y". Say which to use with ejeX and ejeY',
  "sin-turnos": "the game does not declare juego.turnos",
  "sin-jugadas": "there are no moves now. Wait until bot.jugadas() has one",
  "demasiadas-esperas": "too many waits are pending at once. Use await",
  frase: 'a text, or one for each language: { es: "Hola", en: "Hello" }',
  "costos-por-valor":
    "an object that gives each value of a cell, up to {maximo}, a cost above 0, such as { 2: 5, 3: Infinity }",
  casilla: "a cell { columna, fila } or a point { x, y }",
  "formas-por-valor": "an object such as { 5: [[{ x: 0, y: 1 }, ...]] }",
  "tramos-de-celdas": 'a text such as "0*z,1,2*3", in base 36',
  "sin-puntos": 'only a poligono or a linea has "puntos"',
  "animacion-desconocida": "the atlas {atlas:q} has no animation {nombre:q}. It has: {conocidas}",
  "fuente-sin-medidas":
    "the bundle lacks the metrics of the font {nombre:q}. Write the call as texto.medir()",
  "padre-de-otro-espacio": "a piece and its parent must both be in mundo, or both in pantalla",
  "hija-con-cuerpo":
    'a piece with a parent can only have the body "ninguno" or "cinematico". To tie two bodies, use mundo.unir',
  "mascara-de-otro-espacio": "a piece and its mask must both be in mundo, or both in pantalla",
  "padre-circular": "a piece cannot be a child of itself or of its children",
  "familia-profunda": "a piece has at most {maximo} parents above it",
  "grupo-terminado": "the group has ended. Check grupo.activo first",
  "demasiados-grupos": "there are {maximo} groups, which is the most. End some",
  "demasiados-bucles": "{maximo} loops are playing, which is the most. Stop some",

  // Exploring and measuring
  "pistas-vacias": "must export progreso, siempre or both",
  "nada-que-explorar": "open a game before exploring it",
  "sin-depuracion": "there is no match to debug",
  "sin-exploracion": "there is no exploration to go on with",
  "nada-que-medir": "open a game before measuring its playability",
  "turno-de-nadie": "the game offers actions while turno() gives null",
  "turno-de-asiento-libre":
    'the game offers actions to seat {asiento}, which is empty. Say how many play with "seats", in jugabilidad.json',
  "sin-semillas": "is empty",
  "medida-desconocida": "must be describir, arbol, partidas or duelos",
  "politica-desconocida": "is not a built-in policy, and the code of the game's own is missing",
  "sin-bot": "asks for the bot, and the game has none",

  // The level generator
  "perilla-sin-esa-opcion": "{perilla} must be one of: {opciones}",
  "perilla-no-entera": "{perilla} must be an integer from {minimo} to {maximo}",
  "perilla-fuera-de-rango": "{perilla} must be a number from {minimo} to {maximo}",
  "velocidad-inexacta": "velocidad must be 4, 5, 6, 7.5 or 10, so that a cell takes whole frames",
  "nivel-demasiado-grande":
    "a level has at most {lado} cells a side and {celdas} in all ({cubo}x{cubo}x{cubo})",
  "metodo-sin-capas": "{metodo} has no layers: remove mecanica, or use the method mixto",
  "metodo-sin-tiempo": "{metodo} has no time: remove periodo, or use the method mixto",
  "perilla-sin-uso": "{metodo} does not use {perilla}: remove that knob, or use the method mixto",
  "gravedad-en-3d": "3D has no gravity: use the mechanic mundos, or a level whose fondo is 1",
  "perfil-en-3d": "velocidad, salto and alcance exist only in 2D",
  "periodo-imposible":
    "periodo must be a multiple of 4, of {minimo} or more, for a platform to go and come back",
  "nivel-2d-pequeno": "a 2D level with this jump is at least {ancho}x{alto}",
  "nivel-3d-pequeno": "a 3D level is at least {lado}x{lado}x{lado}; a 2D one has fondo 1",
  "desvio-en-2d": "desvio exists only in 3D",
  "desvio-con-tiempo": "desvio exists only in nnb, np-astar and pf-astar",
  "separacion-corta": "in 2D, separacion is at least {minimo}",
  "densidad-imposible":
    "{densidad} switches do not fit in 100 cells with separacion {separacion}: lower densidad to {maximo}, or reduce separacion",
  "viaje-imposible":
    "with pausa {pausa} and periodo {periodo}, viaje reaches at most {maximo}: lower viaje or pausa, or raise periodo",
  "salto-breve": "that jump lasts less than {segundos} s: raise alcance or lower velocidad",
  "salto-empinado":
    "a jump that is higher than it is long leaves no time to land on the edge: raise alcance or lower salto",
  "demasiados-tramos": "a level has at most {maximo} sections",
  "densidad-nula": "with densidad 0 the level does not need its mechanic: raise it in some section",
  "viaje-nulo": "with viaje 0 the level needs no platforms: raise it in some section",
  "intentos-agotados":
    "none of the {intentos} attempts with seed {semilla} meets the knobs and needs its mechanic: make the level larger{consejo}",
  "cambiar-capas": ", or change densidad or separacion",
  "cambiar-tiempo": ", or change viaje or pausa",
  "cambiar-capas-o-tiempo": ", or change densidad or separacion, or change viaje or pausa",
  "nivel-de-formato-nuevo":
    "the level is in format {formato}, and this version reads up to {maximo}. Update greengames",
  "accion-de-niveles-desconocida": "must be generar or verificar",
  "clave-desconocida": "is not a known key",
  "otras-filas": "has {filas} rows and must have {esperadas}",
  "otras-celdas": "has {celdas} cells and must have {esperadas}",
  "celda-desconocida": "has a character at x = {x} that is not . # o ^",
  "ruta-fuera-de-periodo": "lasts {tics} ticks, which do not divide the period {periodo}",
  "ruta-fuera-del-nivel": "leaves the level",
  "ruta-discontinua": "must be in the same cell as the next point, or beside it",
  "demasiados-moviles": "is over the limit: {piezas} pieces, and {tics} between widths and period",
  "nivel-3d-con-gravedad": "cannot be gravedad in a 3D level",
  "meta-en-inicio": "must be in another cell than inicio",
  "otros-terrenos": "must have two terrains with the mechanic mundos, and one with the others",
};

// All that a page says.

import { online } from "./online-pages.ts";
import { picture } from "./picture.ts";

/** What was being fetched. `archivo` is a path in `recursos/`. */
export type Fetched = {
  que: "catalogo" | "paquete" | "imagen" | "sonido" | "fuente" | "archivo";
  archivo?: string;
};
export type Named = { archivo: string };
export type Given = { valor: string };
export type Bounded = Given & { minimo: number; maximo: number };

const thing = ({ que, archivo }: Fetched) =>
  ({
    catalogo: "el catálogo (catalogo.json)",
    paquete: "el paquete del juego",
    imagen: `la imagen recursos/${archivo}`,
    sonido: `el sonido recursos/${archivo}`,
    fuente: `la fuente recursos/${archivo}`,
    archivo: `el archivo recursos/${archivo}`,
  })[que];
const broken = (rule: string, { valor }: Given) => `${rule}; se recibió «${valor}».`;
const unopened = ({ archivo }: Named, cause: string) => `No se puede abrir «${archivo}»: ${cause}.`;
const NEWER = "lo escribió una versión más nueva de Green Games";

export const pages = {
  locale: "es",
  /** In its own language, for the menu. */
  name: "Español",
  seed: "Semilla",
  difficulty: "Dificultad",
  difficulties: { facil: "Fácil", normal: "Normal", dificil: "Difícil" },
  outcomes: {
    victoria: "¡Victoria!",
    derrota: "Derrota",
    fin: "Fin de la partida",
    tiempo: "Se acabó el tiempo",
    error: "El juego falló",
  },
  fault: (reason: string, code: string, frame: number) => `${reason} (${code}, cuadro ${frame})`,
  notElement: "incrustar: el primer argumento debe ser un elemento de la página.",

  screens: {
    loading: "Cargando…",
    play: "Jugar",
    yourTurn: "Te toca",
    takenOver: (frame: number) =>
      `Cuadro ${frame} · partida asistida: no dará puntaje ni guardará el progreso`,
    match: (difficulty: string, seed: number) => `${difficulty} · semilla ${seed}`,
    paused: "Pausa",
    resume: "Continuar",
    rewind: "Rebobinar",
    points: (score: number): string => (score === 1 ? "punto" : "puntos"),
    time: "Tiempo",
    fingerprint: "Huella",
    watchAgain: "Ver de nuevo",
    again: "Otra vez",
    replay: "Ver repetición",
    download: "Descargar grabación",
    link: "Enlace a esta partida",
    failed: "No se puede continuar",
    retry: "Reintentar",
    playAnyway: "Reproducir de todos modos",
    rewindWarning: "Si rebobinas, la partida ya no dará puntaje ni guardará el progreso.",
    assisted: "Partida asistida: no cuenta para tus mejores puntajes.",
    winners: (seats: readonly number[]): string =>
      seats.length === 1
        ? `Gana el jugador ${seats[0]}`
        : `Ganan los jugadores ${seats.join(", ")}`,
    linkCopied: "Enlace copiado",
    players: "Jugadores",
    turnPhone: "Gira el teléfono para verlo más grande.",
  },

  bar: {
    pause: "Pausa",
    resume: "Reanudar",
    restart: "Reiniciar",
    download: "Descargar la grabación",
    mute: "Silenciar",
    unmute: "Activar el sonido",
    fullScreen: "Pantalla completa",
    takeOver: "Jugar desde aquí",
    frame: "Cuadro",
    previousFrame: "Cuadro anterior",
    nextFrame: "Cuadro siguiente",
    speed: "Velocidad",
    moves: "Jugadas posibles",
    chooseMove: "Elige una jugada…",
    endTurn: "Terminar el turno",
    personPlays: (seed: number) => `Semilla ${seed}`,
    botPlays: (seed: number) => `Juega el bot · semilla ${seed}`,
    checking: "Comprobando las huellas…",
    valid: "Las huellas coinciden",
    validAssisted: "Las huellas coinciden · partida asistida",
    invalid: (reason: string) => `Las huellas no coinciden: ${reason}`,
    unchecked: (reason: string) => `No se pudo comprobar: ${reason}`,
    otherVersion: "Entradas de otra versión del juego: las huellas no se comparan",
  },

  controls: {
    /** By `KeyboardEvent.code`. */
    keys: {
      Space: "Espacio",
      Enter: "Intro",
      Escape: "Esc",
      Backspace: "Retroceso",
      ShiftLeft: "Mayús izq.",
      ShiftRight: "Mayús der.",
      ControlLeft: "Ctrl izq.",
      ControlRight: "Ctrl der.",
    },
    player: (seat: number) => `J${seat}`,
    pointing: "Elegir y pulsar",
    button: "Botón",
    mouse: "Ratón",
    finger: "Dedo",
    mouseButtons: {
      izquierdo: "Clic",
      derecho: "Clic derecho",
      central: "Clic central",
      atras: "Botón atrás",
      adelante: "Botón adelante",
    },
    sticks: { only: "Palanca", left: "Palanca izq.", right: "Palanca der." },
    typing: "Escribe aquí",
  },

  warnings: {
    noPicture: (file: string) => `Falta la imagen recursos/${file}.`,
    noCut: (file: string, cut: string | number) => `recursos/${file} no tiene el fotograma ${cut}.`,
    noFont: (file: string) => `Falta la fuente recursos/${file}.`,
    noSound: (file: string) => `Falta el sonido recursos/${file}.`,
    unreadableSound: (file: string) => `Este navegador no puede leer el sonido recursos/${file}.`,
    earlierVersion: "La grabación es de una versión anterior del juego, y se reproduce con esa.",
    noStorage: "Este navegador no deja guardar el progreso.",
    brokenCondition: (name: string) =>
      `La condición «${name}» deja de cumplirse en el último cuadro de esta grabación.`,
    staleProgress: "El progreso cambió en otra pestaña, así que esta partida no lo guardará.",
    botFault: (fault: string) => `El bot falló: ${fault}`,
  },

  site: {
    navigation: "Sitio",
    games: "Juegos",
    workshop: "Taller",
    openRecording: "Abrir grabación",
    dropRecording: "Suelta aquí la grabación",
    madeWith: "Hecho con Green Games",
    licences: "Licencias",
    recordingGone: "La grabación se cerró al recargar la página. Ábrela otra vez.",
    dismiss: "Cerrar",
  },

  portal: {
    motto: "La misma semilla, ",
    mottoStressed: "la misma partida.",
    pitch:
      "Juega, rebobina y reta a quien quieras. Cada partida queda grabada y se repite igual en cualquier parte.",
    competitionPitch: "Cada partida queda grabada, y cualquiera puede comprobar su puntaje.",
    play: "Jugar",
    playTitle: (title: string) => `Jugar a ${title}`,
    watch: "Ver al bot",
    watchTitle: (title: string) => `Ver al bot en ${title}`,
    controls: "Controles",
    record: "Tu mejor puntaje",
    workshopPitch: "Genera un nivel de plataformas, mira el camino que lo resuelve y juégalo.",
    openWorkshop: "Abrir el taller",
    anySeed: "Al azar",
    seedRule: (largest: number) => `La semilla debe ser un número entero de 0 a ${largest}.`,
    newMatch: "Nueva partida",
    appliesNext: "Se aplicará en la próxima partida.",
    bestMatches: (difficulty: string) => `Tus mejores partidas · ${difficulty}`,
    forPlayers: (count: number): string => (count === 1 ? "1 jugador" : `${count} jugadores`),
    scores: "Puntajes",
    noMatches: "Aún no hay ninguna.",
    score: "Puntaje",
    ending: "Final",
    erase: "Borrar el progreso guardado",
    confirmErase: "¿Borrar el progreso guardado de este juego?",
  },

  preview: {
    inspector: "Inspector",
    inspectorHint: "En pausa, haz clic en una pieza para verla.",
    bodies: "Formas de colisión",
    piece: "Pieza",
    values: "Valores",
    choosePiece: "Elige una pieza…",
    theMatch: "La partida",
    absentPiece: (id: number) => `${id} · no existe en este cuadro`,
    log: "Registro",
    logHint: "Aquí aparece lo que el juego y su bot escriben con console.log.",
    goToFrame: "Ir a este cuadro",
    scriptTime: "Tiempo de script",
    scriptTimeHint: "Se mide mientras la partida avanza.",
    costliest: "Funciones más costosas",
    costliestHint: "Milisegundos por cuadro, en los últimos diez segundos.",
    anonymous: "(anónima)",
    engineParts: { fisica: "Física", huella: "Huella", motor: "Resto del motor" },
    msPerFrame: (mean: string, longest: string) => `${mean} ms/cuadro (máx. ${longest})`,
    explorer: "Explorador",
    findWin: "Buscar la victoria desde aquí",
    findWinHint: "Prueba jugadas a partir de este cuadro, y muestra la primera victoria.",
    searching: "Buscando…",
    stopSearch: "Dejar de buscar",
    winFound: (frames: string) => `Victoria encontrada, tras simular ${frames} cuadros.`,
    noWinFound: (frames: string) =>
      `No se encontró una victoria en ${frames} cuadros. Puede que la haya.`,
    serverGone: "«greengames ver» se detuvo: los cambios ya no se recargan.",
  },

  workshop: {
    title: "Taller de niveles",
    lede: "Elige el ritmo y recibe un nivel con la prueba de que se puede terminar: el punto blanco recorre su solución más corta. Que tenga solución no quiere decir que sea divertido; eso se sabe jugándolo.",
    knobs: "Perillas",
    method: "Método",
    methods: {
      nnb: "nnb · solo ruido",
      "np-astar": "np-astar · A* con castigo",
      "pf-astar": "pf-astar · interruptores",
      estatico: "estatico · se anima después",
      "teg-astar": "teg-astar · A* en el tiempo",
      "teg-dp": "teg-dp · plataformas",
      mixto: "mixto · las dos cosas",
    },
    view: "Vista",
    views: { "2d": "2D, de lado", "3d": "3D, isométrica" },
    mechanic: "El interruptor",
    mechanics: { gravedad: "Invierte la gravedad", mundos: "Cambia de mundo" },
    sliders: {
      ancho: "Ancho",
      lado: "Lado del cubo",
      densidad: "Cambios por 100 celdas",
      separacion: "Separación mínima",
      viaje: "Parte del tiempo en plataformas",
      pausa: "Pausa mínima, en tics",
      peligro: "Peligro",
      desvio: "Segunda ruta",
    },
    anotherSeed: "Otra",
    pictureLabel: "Dibujo del nivel",
    picture,
    download: "Descargar",
    onlySideViews: "Solo se juegan los niveles 2D.",
    loading: "Cargando el generador…",
    noGenerator: "El generador no responde",
    noLevel: "No hay nivel con estas perillas",
    solvable: "Resoluble",
    needsMechanic: "necesita su mecánica",
    hasShortcut: "tiene un atajo",
    meetsKnobs: "cumple las perillas",
    missesKnobs: "no cumple las perillas",
    traps: (cells: number) => (cells === 0 ? "sin bloqueos" : `${cells} celdas sin salida`),
    metrics: {
      longitud: "Celdas recorridas",
      tics: "Tics hasta la meta",
      cambios: "Cambios",
      densidad: "Cambios por 100",
      separacion: "Menor separación",
      errorDensidad: "Error de densidad",
      errorSeparacion: "Error de separación",
      uniformidad: "Uniformidad",
      viajes: "Viajes",
      viaje: "Parte en plataformas",
      pausa: "Menor pausa",
      errorViaje: "Error de viaje",
      pausasCumplidas: "Pausas cumplidas",
      regularidad: "Regularidad",
      cobertura: "Cobertura",
      robustez: "Robustez",
      puntuacion: "Puntuación",
    },
    generating: "Generando…",
    refusals: {
      tooDense: (density: string, most: string, spacing: string) =>
        `No caben tantos cambios. Baja «${density}» a ${most}, o reduce «${spacing}».`,
      tooMuchRiding: (riding: string, most: string, pause: string) =>
        `No cabe tanto viaje. Baja «${riding}» a ${most}, o reduce «${pause}».`,
      atLeast: (knob: string, least: string) => `En 2D, «${knob}» debe ser al menos ${least}.`,
      noAttempt: (attempts: string) =>
        `Ninguno de los ${attempts} intentos cumple las perillas. Prueba con otra semilla, un nivel más grande o valores menos extremos.`,
    },
  },

  online,
  reasons: {
    "arbitro-sin-respuesta": () => "El servidor no responde.",
    "codigo-de-otro-juego": (v: { juego: string }) => `Ese código es de una sala de «${v.juego}».`,
    "sitio-sin-arbitro": () => "Este sitio no tiene un servidor donde jugar a este juego en línea.",
    "invitacion-cortada": () =>
      "El enlace de invitación está incompleto. Pide que te lo envíen otra vez.",
    "sin-conexion": (v: Fetched) => `No se pudo descargar ${thing(v)}. Revisa la conexión.`,
    "error-del-servidor": (v: Fetched & { estado: number }) =>
      `No se pudo cargar ${thing(v)}: el servidor respondió ${v.estado}.`,
    "documento-ajeno": (v: Fetched) =>
      `No se entiende ${thing(v)}: no lo escribió «greengames exportar».`,
    "documento-nuevo": (v: Fetched) => `No se puede abrir ${thing(v)}: ${NEWER}.`,
    "valor-no-es-paquete": () =>
      "Eso no es el paquete de un juego: usa el que escribe «greengames exportar».",
    "juego-desconocido": (v: { nombre: string; juegos: string[] }) =>
      `No hay ningún juego llamado «${v.nombre}». Los que hay: ${v.juegos.join(", ") || "ninguno"}.`,
    "juego-no-compila": (v: { detalle: string }) => v.detalle,
    "imagen-danada": (v: Named) =>
      `La imagen recursos/${v.archivo} está dañada: el navegador no puede leerla.`,
    "fuente-danada": (v: Named) =>
      `La fuente recursos/${v.archivo} está dañada: el navegador no puede leerla.`,

    "opcion-juego": () => "Falta decir qué jugar: indica «juego» o «paquete».",
    "opcion-semilla": (v: Bounded) =>
      broken(`La semilla debe ser un número entero de ${v.minimo} a ${v.maximo}`, v),
    "opcion-dificultad": (v: Given) => broken("La dificultad debe ser facil, normal o dificil", v),
    "opcion-cuadro": (v: Bounded) =>
      broken(`El cuadro debe ser un número entero de ${v.minimo} a ${v.maximo}`, v),
    "opcion-velocidad": (v: Bounded) =>
      broken(`La velocidad debe ser un número de ${v.minimo} a ${v.maximo}`, v),
    "opcion-bot": (v: Given) => broken("«bot» debe ser 1 o 0", v),
    "opcion-grabacion": (v: Given) => broken("La grabación debe ser un texto", v),
    "juego-sin-bot": () => "Este juego no tiene bot (pruebas/guion.ts).",
    "ayuda-en-competicion": () =>
      "En una competición no hay bot, repeticiones, ajustes ni saltos de cuadro.",

    "archivo-grande": (v: Named & { mib: number }) =>
      unopened(v, `una grabación no pasa de ${v.mib} MiB`),
    "archivo-vacio": (v: Named) => unopened(v, "está vacío"),
    "archivo-no-es-json": (v: Named) =>
      unopened(v, "no es JSON válido. Puede que la grabación esté cortada o dañada"),
    "archivo-nuevo": (v: Named) => unopened(v, NEWER),
    "archivo-no-es-grabacion": (v: Named) => unopened(v, "no es una grabación de Green Games"),

    "navegador-antiguo": () =>
      "Este navegador es demasiado antiguo. Hace falta WebAssembly, y Safari 16.4, Chrome 111, Firefox 121 o uno posterior.",
    "sin-webgl": () =>
      "Los juegos se dibujan con WebGL 2, y este navegador no lo tiene o lo tiene desactivado. Activa su aceleración gráfica, o prueba con otro.",
    "motor-sin-descargar": () => "No se pudo descargar el motor (player.wasm).",
    "motor-no-arranca": (v: { detalle?: string }) =>
      `El motor no pudo arrancar. ${v.detalle ?? "Recarga la página."}`,
    "depurador-ausente": () =>
      "El depurador (tools.wasm) no se pudo cargar o se detuvo. Vuelve a intentarlo.",
    "explorador-ausente": () =>
      "El explorador (tools.wasm) no se pudo cargar o se detuvo. Vuelve a intentarlo.",
    "generador-ausente": () =>
      "El generador (tools.wasm) no se pudo cargar o se detuvo. Recarga la página.",
    "cuadro-sin-terminar": (v: { segundos: number }) =>
      `El juego lleva ${v.segundos} s sin terminar un cuadro y se detuvo.`,
    "partida-descartada": () => "La partida se cerró.",
    "partida-sin-abrir": () => "No hay una partida abierta.",
    "nada-que-grabar": () => "Todavía no hay una partida que grabar.",
    "fallo-de-la-pagina": (v: { detalle: string }) => v.detalle,
    "opcion-es-texto": (v: Given & { opcion: string }) =>
      `«${v.opcion}» debe ser un número, y es el texto "${v.valor}".`,
    "opcion-si-o-no": (v: Given & { opcion: string }) => broken(`«${v.opcion}» debe ser 1 o 0`, v),
    "opcion-idioma": (v: Given) => broken("El idioma debe ser un código como es o en", v),
    "opcion-jugadores": (v: Bounded) =>
      broken(`En este juego, «jugadores» va de ${v.minimo} a ${v.maximo}`, v),
  },
};

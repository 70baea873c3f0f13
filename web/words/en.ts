// All that a page says, in English.

import { engine } from "./en-engine.ts";
import { online } from "./en-online.ts";
import type { es } from "./es.ts";
import type { Fetched, Given, Named } from "./values.ts";

const thing = ({ que, archivo }: Fetched) =>
  ({
    catalogo: "the catalogue (catalogo.json)",
    paquete: "the game's bundle",
    imagen: `the image recursos/${archivo}`,
    sonido: `the sound recursos/${archivo}`,
    fuente: `the font recursos/${archivo}`,
    archivo: `the file recursos/${archivo}`,
  })[que];
const broken = (rule: string, { valor }: Given) => `${rule}, and it is “${valor}”.`;
const unopened = ({ archivo }: Named, cause: string) => `“${archivo}” cannot be opened: ${cause}.`;
const NEWER = "a newer version of Green Games wrote it";
const VERDICTS = { resoluble: "Solvable", imposible: "Impossible", indeciso: "Undecided" };

export const en: typeof es = {
  locale: "en",
  name: "English",
  seed: "Seed",
  difficulty: "Difficulty",
  difficulties: { facil: "Easy", normal: "Normal", dificil: "Hard" },
  outcomes: {
    victoria: "Victory!",
    derrota: "Defeat",
    fin: "Game over",
    tiempo: "Time is up",
    error: "The game crashed",
  },
  fault: (reason, code, frame) => `${reason} (${code}, frame ${frame})`,

  screens: {
    loading: "Loading…",
    play: "Play",
    yourTurn: "Your turn",
    takenOver: (frame) =>
      `Frame ${frame} · assisted match: it will earn no score and save no progress`,
    match: (difficulty, seed) => `${difficulty} · seed ${seed}`,
    paused: "Paused",
    resume: "Continue",
    rewind: "Rewind",
    points: (score) => (score === 1 ? "point" : "points"),
    time: "Time",
    fingerprint: "Fingerprint",
    watchAgain: "Watch again",
    again: "Play again",
    replay: "Watch replay",
    download: "Download recording",
    link: "Link to this match",
    failed: "Cannot continue",
    retry: "Try again",
    playAnyway: "Play it back anyway",
    rewindWarning: "If you rewind, the match will earn no score and save no progress.",
    assisted: "Assisted match: it does not count toward your best scores.",
    winners: (seats) =>
      seats.length === 1 ? `Player ${seats[0]} wins` : `Players ${seats.join(", ")} win`,
    linkCopied: "Link copied",
    players: "Players",
  },

  bar: {
    pause: "Pause",
    resume: "Resume",
    restart: "Restart",
    download: "Download the recording",
    mute: "Mute",
    unmute: "Unmute",
    fullScreen: "Full screen",
    takeOver: "Play from here",
    frame: "Frame",
    previousFrame: "Previous frame",
    nextFrame: "Next frame",
    speed: "Speed",
    moves: "Possible moves",
    chooseMove: "Choose a move…",
    endTurn: "End the turn",
    personPlays: (seed) => `Seed ${seed}`,
    botPlays: (seed) => `The bot is playing · seed ${seed}`,
    checking: "Checking the fingerprints…",
    valid: "The fingerprints match",
    validAssisted: "The fingerprints match · assisted match",
    invalid: (reason) => `The fingerprints do not match: ${reason}`,
    unchecked: (reason) => `It could not be checked: ${reason}`,
    otherVersion: "Inputs from another version of the game: fingerprints are not compared",
  },

  controls: {
    keys: {
      Space: "Space",
      Enter: "Enter",
      Escape: "Esc",
      Backspace: "Backspace",
      ShiftLeft: "Left Shift",
      ShiftRight: "Right Shift",
      ControlLeft: "Left Ctrl",
      ControlRight: "Right Ctrl",
    },
    ofPlayer: (player, control) => `P${player} · ${control}`,
    pointing: "Point and press",
    button: "Button",
    mouse: "Mouse",
    finger: "Finger",
    mouseButtons: {
      izquierdo: "Click",
      derecho: "Right click",
      central: "Middle click",
      atras: "Back button",
      adelante: "Forward button",
    },
    sticks: { only: "Stick", left: "Left stick", right: "Right stick" },
    typing: "Type here",
  },

  warnings: {
    noPicture: (file) => `The image recursos/${file} is missing.`,
    noCut: (file, cut) => `recursos/${file} has no frame ${cut}.`,
    noFont: (file) => `The font recursos/${file} is missing.`,
    noSound: (file) => `The sound recursos/${file} is missing.`,
    unreadableSound: (file) => `This browser cannot read the sound recursos/${file}.`,
    earlierVersion: "The recording is of an earlier version of the game, and plays on that one.",
    noStorage: "This browser does not let progress be saved.",
    botFault: (fault) => `The bot crashed: ${fault}`,
  },

  site: {
    navigation: "Site",
    games: "Games",
    workshop: "Workshop",
    openRecording: "Open recording",
    dropRecording: "Drop the recording here",
    madeWith: "Made with Green Games",
    licences: "Licences",
    recordingGone: "Reloading the page closed the recording. Open it again.",
    dismiss: "Close",
  },

  portal: {
    motto: "The same seed, ",
    mottoStressed: "the same match.",
    pitch:
      "Play, rewind and challenge anyone. Every match is recorded, and plays back the same everywhere.",
    competitionPitch: "Every match is recorded, and anyone can check its score.",
    play: "Play",
    playTitle: (title) => `Play ${title}`,
    watch: "Watch the bot",
    watchTitle: (title) => `Watch the bot play ${title}`,
    controls: "Controls",
    record: "Your best score",
    workshopPitch: "Generate a platform level, see the path that solves it, and play it.",
    openWorkshop: "Open the workshop",
    anySeed: "Random",
    seedRule: (largest) => `The seed must be a whole number from 0 to ${largest}.`,
    newMatch: "New match",
    bestMatches: (difficulty) => `Your best matches · ${difficulty}`,
    noMatches: "There are none yet.",
    score: "Score",
    ending: "Ending",
    erase: "Erase saved progress",
    confirmErase: "Erase this game's saved progress?",
  },

  preview: {
    inspector: "Inspector",
    inspectorHint: "While paused, click a piece to see it.",
    bodies: "Collision shapes",
    piece: "Piece",
    values: "Values",
    choosePiece: "Choose a piece…",
    theMatch: "The match",
    absentPiece: (id) => `${id} · does not exist in this frame`,
    log: "Log",
    logHint: "What the game and its bot write with console.log appears here.",
    goToFrame: "Go to this frame",
    scriptTime: "Script time",
    scriptTimeHint: "It is measured while the match runs.",
    costliest: "Costliest functions",
    costliestHint: "Milliseconds a frame, over the last ten seconds.",
    anonymous: "(anonymous)",
    engineParts: { fisica: "Physics", huella: "Fingerprint", motor: "Rest of the engine" },
    msPerFrame: (mean, longest) => `${mean} ms/frame (max. ${longest})`,
    serverGone: "“greengames ver” has stopped: saves are no longer reloaded.",
  },

  workshop: {
    title: "Level workshop",
    lede: "Choose the rhythm and get a level, with proof that it can be finished: the white dot runs its shortest solution. A level that can be solved is not always fun; only playing it will tell.",
    knobs: "Knobs",
    method: "Method",
    methods: {
      nnb: "nnb · noise alone",
      "np-astar": "np-astar · A* with a penalty",
      "pf-astar": "pf-astar · switches",
      estatico: "estatico · animated afterward",
      "teg-astar": "teg-astar · A* through time",
      "teg-dp": "teg-dp · platforms",
      mixto: "mixto · both things",
    },
    view: "View",
    views: { "2d": "2D, from the side", "3d": "3D, isometric" },
    mechanic: "The switch",
    mechanics: { gravedad: "Flips gravity", mundos: "Changes worlds" },
    sliders: {
      ancho: "Width",
      lado: "Side of the cube",
      densidad: "Switches per 100 cells",
      separacion: "Least spacing",
      viaje: "Share of time on platforms",
      pausa: "Least pause, in ticks",
      peligro: "Danger",
      desvio: "Second route",
    },
    anotherSeed: "Another",
    pictureLabel: "Picture of the level",
    picture: {
      title: (verdict, size) => `${VERDICTS[verdict]} level of ${size}`,
      layers: { ninguna: ["path"], gravedad: ["floor", "ceiling"], mundos: ["world 0", "world 1"] },
      toggle: "switch",
      platform: "platform",
      hazard: "hazard",
      goal: "goal",
      goalAndTraps: "goal, and dead ends",
      reached: "as far as it gets",
    },
    download: "Download",
    onlySideViews: "Only 2D levels can be played.",
    loading: "Loading the generator…",
    noLevel: "No level has these knobs",
    solvable: "Solvable",
    needsMechanic: "needs its mechanic",
    hasShortcut: "has a shortcut",
    meetsKnobs: "meets the knobs",
    missesKnobs: "misses the knobs",
    traps: (cells) => (cells === 0 ? "no dead ends" : `${cells} cells with no way out`),
    metrics: {
      longitud: "Cells travelled",
      tics: "Ticks to the goal",
      cambios: "Switches",
      densidad: "Switches per 100",
      separacion: "Least spacing",
      errorDensidad: "Density error",
      errorSeparacion: "Spacing error",
      uniformidad: "Uniformity",
      viajes: "Rides",
      viaje: "Share on platforms",
      pausa: "Least pause",
      errorViaje: "Riding error",
      pausasCumplidas: "Pauses met",
      regularidad: "Regularity",
      cobertura: "Coverage",
      robustez: "Robustness",
      puntuacion: "Rating",
    },
    generating: "Generating…",
    refusals: {
      tooDense: (density, most, spacing) =>
        `That many switches do not fit. Lower “${density}” to ${most}, or reduce “${spacing}”.`,
      tooMuchRiding: (riding, most, pause) =>
        `That much riding does not fit. Lower “${riding}” to ${most}, or reduce “${pause}”.`,
      atLeast: (knob, least) => `In 2D, “${knob}” must be at least ${least}.`,
      noAttempt: (attempts) =>
        `None of the ${attempts} attempts meets the knobs. Try another seed, a larger level or less extreme values.`,
    },
  },

  online,
  reasons: {
    "sitio-sin-arbitro": () => "This site has no server on which to play this game online.",
    "invitacion-cortada": () => "The invitation link is incomplete. Ask for it to be sent again.",
    "sin-conexion": (v) => `Could not download ${thing(v)}. Check your connection.`,
    "error-del-servidor": (v) => `Could not load ${thing(v)}: the server answered ${v.estado}.`,
    "documento-ajeno": (v) => `Cannot read ${thing(v)}: “greengames exportar” did not write it.`,
    "documento-nuevo": (v) => `Cannot open ${thing(v)}: ${NEWER}.`,
    "valor-no-es-paquete": () =>
      "That is not a game's bundle: use the one that “greengames exportar” writes.",
    "juego-desconocido": (v) =>
      `No game is called “${v.nombre}”. There are: ${v.juegos.join(", ") || "none"}.`,
    "juego-no-compila": (v) => v.detalle,
    "imagen-danada": (v) =>
      `The image recursos/${v.archivo} is damaged: the browser cannot read it.`,
    "fuente-danada": (v) =>
      `The font recursos/${v.archivo} is damaged: the browser cannot read it.`,

    "opcion-juego": () => "Nothing says what to play: give “juego” or “paquete”.",
    "opcion-semilla": (v) =>
      broken(`The seed must be a whole number from ${v.minimo} to ${v.maximo}`, v),
    "opcion-dificultad": (v) => broken("The difficulty must be facil, normal or dificil", v),
    "opcion-cuadro": (v) =>
      broken(`The frame must be a whole number from ${v.minimo} to ${v.maximo}`, v),
    "opcion-velocidad": (v) =>
      broken(`The speed must be a number from ${v.minimo} to ${v.maximo}`, v),
    "opcion-bot": (v) => broken("“bot” must be 1 or 0", v),
    "opcion-grabacion": (v) => broken("The recording must be a text", v),
    "juego-sin-bot": () => "This game has no bot (pruebas/guion.ts).",
    "ayuda-en-competicion": () =>
      "A competition allows no bot, playback, settings or skipping to a frame.",

    "archivo-grande": (v) => unopened(v, `no recording is larger than ${v.mib} MiB`),
    "archivo-vacio": (v) => unopened(v, "it is empty"),
    "archivo-no-es-json": (v) =>
      unopened(v, "it is not valid JSON. The recording may be cut short or damaged"),
    "archivo-nuevo": (v) => unopened(v, NEWER),
    "archivo-no-es-grabacion": (v) => unopened(v, "it is not a Green Games recording"),

    "motor-sin-descargar": () => "Could not download the engine (player.wasm).",
    "motor-no-arranca": (v) => `The engine could not start. ${v.detalle ?? "Reload the page."}`,
    "generador-ausente": () =>
      "The generator (tools.wasm) did not load, or it stopped. Reload the page.",
    "cuadro-sin-terminar": (v) =>
      `The game went ${v.segundos} s without finishing a frame, and was stopped.`,
    "partida-descartada": () => "The match was closed.",
    "partida-sin-abrir": () => "No match is open.",
    "nada-que-grabar": () => "There is no match to record yet.",
    "fallo-de-la-pagina": (v) => v.detalle,
    "opcion-es-texto": (v) => `“${v.opcion}” must be a number, and it is the text "${v.valor}".`,
    "opcion-si-o-no": (v) => broken(`“${v.opcion}” must be 1 or 0`, v),
    "opcion-idioma": (v) => broken("The language must be a code such as es or en", v),
    "opcion-jugadores": (v) =>
      broken(`In this game, “jugadores” must be from ${v.minimo} to ${v.maximo}`, v),
  },

  engine,
};

// What the player shows, wherever it is embedded.

export const screens = {
  loading: "Cargando…",
  play: "Jugar",
  yourTurn: "Te toca",
  takenOver: (frame: number) => `Cuadro ${frame} · la partida quedará marcada como asistida`,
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
};

export const bar = {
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
};

export const controls = {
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
  ofPlayer: (player: number, control: string) => `J${player} · ${control}`,
  pointing: "Elegir y pulsar",
  pointer: "Ratón o dedo",
  button: "Botón",
};

export const warnings = {
  noPicture: (file: string) => `Falta la imagen recursos/${file}.`,
  noCut: (file: string, cut: string | number) => `recursos/${file} no tiene el fotograma ${cut}.`,
  noFont: (file: string) => `Falta la fuente recursos/${file}.`,
  noSound: (file: string) => `Falta el sonido recursos/${file}.`,
  unreadableSound: (file: string) => `Este navegador no puede leer el sonido recursos/${file}.`,
  earlierVersion: "La grabación es de una versión anterior del juego, y se reproduce con esa.",
  noStorage: "Este navegador no deja guardar el progreso.",
  botFault: (fault: string) => `El bot falló: ${fault}`,
};

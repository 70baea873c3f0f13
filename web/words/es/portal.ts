// The catalogue, a game's page, and what `greengames ver` adds to it.

export const site = {
  navigation: "Sitio",
  games: "Juegos",
  workshop: "Taller",
  openRecording: "Abrir grabación",
  dropRecording: "Suelta aquí la grabación",
  madeWith: "Hecho con Green Games",
  licences: "Licencias",
};

export const portal = {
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
  bestMatches: (difficulty: string) => `Tus mejores partidas · ${difficulty}`,
  noMatches: "Aún no hay ninguna.",
  score: "Puntaje",
  ending: "Final",
  erase: "Borrar el progreso guardado",
  confirmErase: "¿Borrar el progreso guardado de este juego?",
};

export const preview = {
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
  msPerFrame: (mean: string, longest: string) => `${mean} ms/cuadro (máx. ${longest})`,
};

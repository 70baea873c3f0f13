// The page, the chart and the warnings of `jugabilidad`.

import { count } from "../topic.ts";

export const playabilityReport = {
  title: (game: string) => `Jugabilidad de ${game}`,
  difficulties: { facil: "fácil", normal: "normal", dificil: "difícil" },
  run: (difficulty: string, seeds: number) =>
    `Dificultad ${difficulty}, ${count(seeds, "semilla")}.`,
  sweep: (setting: string, from: number, to: number, policy: string) =>
    `Barrido de ${setting} de ${from} a ${to} con la política ${policy}`,
  proxy:
    "Las cuatro cifras son indicadores indirectos: sirven para comparar configuraciones, nunca para decir que un juego es divertido",
  notSummed: "No se suman.",
  meanings: {
    entropy: "Cuán repartidas están las clases de jugada, en milésimas de bit.",
    domFree: "Por mil de las políticas a las que ninguna otra supera semilla a semilla.",
    emergence: "Turnos distintos que se pueden jugar por cada regla, por mil.",
    band: "Valores del ajuste que van de ganar casi siempre a casi nunca. Un precipicio da 2.",
  },
  legend:
    "La marca amarilla es el umbral. El trazo blanco es el rango de entropy entre semillas, o el intervalo del 95 % de band. La sombra azul es el intervalo de Wilson.",
  noVerdict: "SIN VEREDICTO",
  fails: "FALLA",
  passes: "PASA",
  passesPartly: "PASA (parcial)",
  notApplicable: "no se aplica",
  notTurnBased: "no se aplica: el juego no es por turnos",
  heads: {
    variant: "variante",
    verdict: "veredicto",
    gate: "umbral",
    policy: "política",
    rate: "por mil",
    rateWithInterval: "por mil (95 %)",
    dominatedBy: "dominada por",
    seeds: "semillas",
    wins: "victorias",
    interval: "intervalo del 95 %",
  },
  won: "gana",
  lost: "pierde",
  none: "ninguna",
  failures: "Fallos",
  warnings: "Avisos",
  variant: (id: string) => `Variante ${id}`,
  nearest: (rate?: number) => `Lo más cerca de ${rate} victorias por mil:`,
  withRate: (rate: number, interval: string) => `, con ${rate} (${interval}).`,
  matrix: "Victorias por política y semilla",
  dominated: (policies: string) => `Políticas dominadas: ${policies}.`,
  programs: (programs: number, rules: number, labels: string) =>
    `${count(programs, "programa")} con ${count(rules, "regla")}. Aristas por etiqueta: ${labels}.`,
  stability: "Cómo se mueve el vector al añadir semillas",
  figures: "La curva en cifras",
  target: (value: number) => `objetivo: ${value}`,
  curve: (setting: string, state: string) => `victorias por mil según ${setting}: ${state}`,
  band: (from: number, to: number) => `banda de ${from} a ${to}`,
  noBand: {
    missingHi: "falta el borde alto",
    missingLo: "falta el borde bajo",
    missingBoth: "faltan los dos bordes",
    crossesBack: "la curva vuelve a cruzar",
  },

  /** These serve the terminal too, so they use words that take no accent. */
  seats: {
    run: (difficulty: string, matches: number) =>
      `Dificultad ${difficulty}, ${count(matches, "partida")} por pareja. Las cifras son por mil, con su intervalo del 95 %.`,
    against: (first: string, second: string) => `${first} contra ${second}`,
    pairing: "empieza, y su rival",
    firstWins: "gana quien empieza",
    draws: "empate",
    gameWins: "gana el juego",
    secondWins: "gana su rival",
    advantage: "ventaja",
    firstMover: "Ventaja de quien empieza",
    meaning: ([low, high]: readonly [number, number]) =>
      `Es la diferencia, por cada 1000 partidas, entre las que gana quien empieza y las que gana un rival; 0 es un juego parejo. ${low > 0 ? "En este, empezar ayuda." : high < 0 ? "En este, empezar perjudica." : "Estas partidas no muestran ventaja para nadie."}`,
    unnamed: (matches: number) =>
      `partidas ganadas o perdidas sin decir por quien, que cuentan como empates: ${matches}. Usa juego.ganar({ ganador })`,
    unfinished: (matches: number) =>
      `partidas que agotaron maxSteps o el tiempo y cuentan como empates: ${matches}`,
    unstable:
      "el veredicto no es estable, pues el intervalo de la ventaja contiene el umbral. Agrega partidas",
    ignored: (keys: string[]) => `en un juego con asientos no se usan: ${keys.join(", ")}`,
  },
  doubts: {
    belowGate: (list: string) => `no llega al umbral en ${list}`,
    thinMargin: (least: number, list: string) =>
      `pasa con un margen menor de ${least} por mil: ${list}`,
    margin: (component: string, value: number, gate: number, margin: number) =>
      `${component} es ${value} y su umbral ${gate} (margen ${margin})`,
    partial: (components: string[]) =>
      `el veredicto es parcial, sin ${components.join(" ni ")}, que no se aplican a este juego`,
    unstable: (causes: string) =>
      `el veredicto no es estable, pues cambia ${causes}. Agrega semillas`,
    withSeeds: (seeds: number) => `con solo ${seeds} semillas`,
    withBand: (band: number) => `con band ${band}, un extremo de su intervalo`,
    withEntropy: (entropy: number) => `con la entropy de otra semilla (${entropy})`,
    crossesBack: (setting: string, lost: number | null, won: number | null) =>
      `band es 0 porque la curva vuelve a cruzar: se pierde con ${setting} ${lost} y se gana con ${won}`,
    maybeRising: '. Si subirlo facilita el juego, pon "rising": true',
    reaches: (rate: number) => `llega a ${rate}`,
    fallsTo: (rate: number) => `baja a ${rate}`,
    edgeMissing: (setting: string, from: number, to: number, never: string[]) =>
      `band es 0 porque falta un borde: con ${setting} de ${from} a ${to}, la tasa de victorias nunca ${never.join(" ni ")} por mil. Extiende el barrido`,
    searchCapped: (components: string[]) =>
      `el recorrido de ${components.join(" y ")} se detuvo en maxNodes`,
    stepsCapped: (matches: number) =>
      `partidas que agotaron maxSteps y cuentan como derrotas: ${matches}`,
    flat: (won: boolean) =>
      `domFree no distingue nada, porque todas las estrategias ${won ? "ganan" : "pierden"} siempre`,
    fewSeeds: (least: number) =>
      `con menos de ${least} semillas no se puede saber si un veredicto es estable`,
    noVerdict: (causes: string[]) => `no hay veredicto, porque ${causes.join("; y porque ")}`,
    obstacles: {
      NONE_FINISHED:
        "ninguna partida termina antes de agotar maxSteps o limiteSegundos. Subelos, o revisa que el juego pueda acabar",
      NO_REDEAL:
        '"busqueda" ve lo oculto de un juego sin rehacerOculto. Declaralo, vacio si el juego no oculta nada',
    },
    noRedeal: 'el juego no declara rehacerOculto: si oculta algo ya repartido, "busqueda" lo ve',
    noSeats:
      "el juego es de varios jugadores y no declara turno(): una sola politica juega por todos, y las cifras no dicen quien gana",
    realClock: 'con "reloj": "real", el informe puede cambiar de una vez a otra',
  },
};

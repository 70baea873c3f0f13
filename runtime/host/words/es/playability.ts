// What `jugabilidad` and `margenes` print.

import { count } from "../topic.ts";
import { suggestion } from "./common.ts";
import type { Missing } from "./files.ts";
import { similarText } from "./files.ts";
import { TYPES } from "./schema.ts";

export type Unknown = { nombre: string; conocidos: string[] };

function hint({ nombre, conocidos }: Unknown): string {
  if (conocidos.length === 0) return ". No hay ninguno";
  return suggestion(nombre, conocidos) || `. Hay: ${conocidos.slice(0, 30).join(", ")}`;
}

const NO_TURNS = "el juego no declara sus turnos con juego.turnos";

const noConfig = (v: Missing) =>
  `falta ${v.archivo}, que dice que medir (mira docs/guides/playability.md)${similarText(v)}`;

export const playability = {
  reasons: {
    "destreza-fuera-de-rango": (v: { nombre: string; maximo: number }) =>
      `"${v.nombre}" debe ser un entero de 0 a ${v.maximo}`,
    "ajuste-a-medir-desconocido": (v: Unknown) =>
      `el juego no tiene el ajuste "${v.nombre}"${hint(v)}`,
    "ajuste-a-medir-de-otro-tipo": (v: { nombre: string; esperado: string; tipo: string }) =>
      `el ajuste "${v.nombre}" es ${TYPES[v.esperado]} en juego.json, y aqui es ${TYPES[v.tipo]}`,
    "bot-sin-asiento": () =>
      "el bot maneja todos los mandos, asi que no puede jugar por un asiento. Escribe una politica",
    "ajustes-de-un-asiento": () =>
      "dos politicas juegan la misma partida, asi que ninguna puede tener sus ajustes. Ponlos en una variante",
    "asientos-de-mas": (v: { jugadores: number }) => `el juego tiene solo ${v.jugadores} jugadores`,
    "informe-de-asientos": () =>
      "este informe es de un juego con asientos, que no tiene las cuatro cifras de las que salen los margenes. Su veredicto esta en el propio informe",
    "semillas-y-partidas": () => 'da "seeds" o "matches", pero no ambos',
    "objetivo-con-asientos": () =>
      "--objetivo necesita un barrido, y un juego con asientos no lo tiene",
    "carta-reservada": () =>
      'una carta no puede llamarse "e": esa etiqueta esta reservada para terminar el turno',
    "barrido-al-reves": (v: { desde: number; hasta: number }) =>
      `el barrido esta al reves: "from" (${v.desde}) es mayor que "to" (${v.hasta}). Intercambialos`,
    "barrido-largo": (v: { cantidad: number; limite: number }) =>
      `el barrido tiene ${v.cantidad} valores y el limite es ${v.limite}`,
    "demasiadas-partidas": (v: { cantidad: number; limite: number }) =>
      `serian ${v.cantidad} partidas y el limite es ${v.limite}. Usa menos valores o semillas`,
    "cruces-al-reves": () => '"crossLoPermille" debe ser menor que "crossHiPermille"',
    "fijo-incompleto": () => '"fixedParam" y "fixedValue" van juntos',
    "politica-no-listada": (v: Unknown) =>
      `no hay una politica "${v.nombre}" en "policies"${hint(v)}`,
    "destreza-sin-bot": (v: { nombre: string }) =>
      `"${v.nombre}" solo afecta a una politica con "rule": "bot"`,
    "juego-sin-turnos": () =>
      `${NO_TURNS}. Declaralos o, si es de tiempo real, usa solo politicas con "rule": "bot" y quita entropyMin y emergenceMin`,
    "falta-clave-de-turnos": (v: { clave: string }) =>
      `falta la clave "${v.clave}", que un juego por turnos necesita`,
    "politica-desconocida": (v: Unknown & { guion: string }) =>
      `la politica "${v.nombre}" no viene incluida ni la exporta ${v.guion}${hint(v)}`,
    "politica-con-nombre-incluido": (v: { nombre: string; guion: string }) =>
      `"${v.nombre}" es una politica incluida. Dale otro nombre a la de ${v.guion}`,
    "politica-sin-bot": () => 'la politica "bot" necesita pruebas/guion.ts',
    "falta-umbral": (v: { componente: string }) => `falta la clave "${v.componente}Min" en "gate"`,
    "falta-configuracion": (v: Missing) => noConfig(v),
    "faltan-turnos-y-configuracion": (v: Missing) =>
      `${NO_TURNS}, y ${noConfig(v)}. Un juego de tiempo real se mide con su bot`,
    "id-repetido": (v: { id: string; lista: string }) =>
      `el id "${v.id}" esta repetido en "${v.lista}"`,
  },

  measured: (seconds: string, base: string) =>
    `medido en ${seconds} s; informe en ${base}.html, .json, .csv y .svg`,
  atStart: "al empezar",
  inVariant: (id: string) => `variante ${id}`,
  withPolicy: (context: string, id: string) => `${context}, politica ${id}`,
  logCut: "(el resto del registro de las politicas se omite)",
  inDuel: (id: string, first: string, second: string) =>
    `variante ${id}, ${first} contra ${second}`,
  seed: (seed: number) => `semilla ${seed}`,
  afterMoves: (moves: string) => `tras las jugadas: ${moves}`,
  heads: {
    gate: "(umbral)",
    variant: "variante",
    rate: "por mil",
    interval: "IC 95%",
    seeds: "semillas",
    verdict: "veredicto",
    dominated: "dominadas",
    first: (id: string) => `${id}: empieza`,
    against: "contra",
    wins: "gana",
    loses: "pierde",
    draws: "empata",
    game: "gana el juego",
    advantage: "ventaja",
    weakest: "mas debil",
  },
  andRegime: (regime: string) => ` y ${regime}`,
  nearest: (rate: number, policy: string, regime: string) =>
    `Lo mas cerca de ${rate} victorias por mil, con la politica ${policy}${regime}:`,
  stability: "domFree/band al agregar semillas (! = falla):",
  title: (game: string, difficulty: string, seeds: number) =>
    `${game} ${difficulty}, ${count(seeds, "semilla")}`,
  to: " a ",
  withGate: (verdict: string, gate?: number) => `. ${verdict}, con un umbral de ${gate}`,
  duelTitle: (game: string, difficulty: string, matches: number) =>
    `${game} ${difficulty}, ${count(matches, "partida")} por pareja. Por mil, con su IC 95%`,
  firstMover: (figure: string, verdict: string) =>
    `  Ventaja de quien empieza: ${figure}${verdict}`,
  noBound: "ninguna",
  margins: "Margen sobre el umbral, por mil:",
  bounds: "Cota critica, el primer umbral del barrido con el que fallaria:",
};

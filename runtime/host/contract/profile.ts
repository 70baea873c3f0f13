// Where a match's time went: docs/guides/profiling.md.

/** What a function is: the game's, the language's, a member of the API, or a part of the engine. */
export type ClaseDeFuncion = "script" | "lenguaje" | "api" | "motor";

/** Why a function of the game is not compiled: docs/guides/profiling.md. */
export type MotivoDeInterpretar =
  "fria" | "eval" | "finally" | "espera" | "rareza" | "grande" | "inestable" | "limite" | "apagado";

/** As the core gives it. Places are in the bundle, from 1, and 0 where there is none. */
export interface SampledProfile {
  cuadros: number;
  microsegundosPorTic: number;
  /** The first is the root, and a parent comes before its children. */
  llamadas: [
    parent: number,
    kind: ClaseDeFuncion,
    name: string,
    line: number,
    column: number,
    interpreted?: MotivoDeInterpretar,
  ][];
  /** Four numbers each, in order of time: call, line, column, ticks. */
  muestras: number[];
}

/** `Profiler.ProfileNode` of Chrome's DevTools Protocol. */
export interface NodoDePerfil {
  id: number;
  /** Lines and columns count from 0 here, and are -1 outside the game's code. */
  callFrame: {
    functionName: string;
    scriptId: string;
    url: string;
    lineNumber: number;
    columnNumber: number;
  };
  hitCount: number;
  children: number[];
  /** These lines count from 1. */
  positionTicks: { line: number; ticks: number }[];
}

/** The JSON of a `.cpuprofile`, in microseconds. */
export interface PerfilDeCpu {
  nodes: NodoDePerfil[];
  startTime: number;
  endTime: number;
  samples: number[];
  timeDeltas: number[];
}

export interface FuncionCostosa {
  clase: ClaseDeFuncion;
  /** Empty if the code gives it none. The engine's parts are `fisica`, `huella` and `motor`. */
  nombre: string;
  /** Where a function of the game starts. */
  archivo?: string;
  linea?: number;
  /** Why it stayed interpreted. Absent if it, or a loop of it, is compiled. */
  interpretada?: MotivoDeInterpretar;
  /** Its own time, without the functions that it calls. */
  msPorCuadro: number;
}

export interface Perfil {
  /** How many were sampled. */
  cuadros: number;
  /** The costliest first. */
  funciones: FuncionCostosa[];
  cpuprofile: PerfilDeCpu;
}

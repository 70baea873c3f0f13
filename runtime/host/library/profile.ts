// From the core's samples to a profile in terms of the author's files.

import type { FuncionCostosa, NodoDePerfil, Perfil, SampledProfile } from "../contract/profile.ts";
import type { Guion } from "../contract/types.ts";
import { functionName } from "./function-names.ts";
import { sourcePlace } from "./locate.ts";

type Call = SampledProfile["llamadas"][number];
type Identity = Omit<FuncionCostosa, "msPorCuadro"> & { columna?: number };

function identify([, clase, name, line, column, interpretada]: Call, guion: Guion): Identity {
  if (clase !== "script") return { clase, nombre: name };
  const nombre = (name !== "<eval>" && functionName(guion, line, column)) || name;
  const place = sourcePlace(guion, line, column);
  return {
    clase,
    nombre,
    ...(place ?? { archivo: "juego.js", linea: line, columna: column }),
    ...(interpretada && { interpretada }),
  };
}

function nodeFor(id: number, { clase, nombre, archivo, linea, columna }: Identity): NodoDePerfil {
  return {
    id,
    callFrame: {
      functionName: clase === "motor" ? `(${nombre || "root"})` : nombre,
      scriptId: "0",
      url: archivo ?? "",
      lineNumber: (linea ?? 0) - 1,
      columnNumber: (columna ?? 0) - 1,
    },
    hitCount: 0,
    children: [],
    positionTicks: [],
  };
}

function addLineTicks({ positionTicks }: NodoDePerfil, line: number, ticks: number): void {
  const known = positionTicks.find((position) => position.line === line);
  if (known) known.ticks += ticks;
  else positionTicks.push({ line, ticks });
}

/** Adds up each function over all the ways that it was reached. */
function costliest(calls: { identity: Identity; node: NodoDePerfil }[], msPerTick: number) {
  const functions = new Map<string, FuncionCostosa>();
  for (const { identity, node } of calls) {
    if (node.hitCount === 0) continue;
    const key = JSON.stringify(identity);
    const { columna: _, ...shown } = identity;
    const entry = functions.get(key) ?? { ...shown, msPorCuadro: 0 };
    entry.msPorCuadro += node.hitCount * msPerTick;
    functions.set(key, entry);
  }
  return [...functions.values()].sort((a, b) => b.msPorCuadro - a.msPorCuadro);
}

export function readProfile(sampled: SampledProfile, guion: Guion): Perfil {
  const { cuadros, microsegundosPorTic: tick, llamadas, muestras } = sampled;
  const calls = llamadas.map((call, index) => {
    const identity = identify(call, guion);
    return { identity, node: nodeFor(index + 1, identity) };
  });
  const nodes = calls.map(({ node }) => node);
  const urls = [...new Set(nodes.map(({ callFrame }) => callFrame.url))];
  for (const [index, [parent]] of llamadas.entries()) {
    if (index > 0) nodes[parent]?.children.push(index + 1);
  }
  for (const { callFrame } of nodes) callFrame.scriptId = String(urls.indexOf(callFrame.url));

  const samples: number[] = [];
  // A viewer gives a sample the time until the next, so each delta is the length of the one before.
  const timeDeltas = [0];
  let endTime = 0;
  for (let at = 0; at < muestras.length; at += 4) {
    const [call = 0, line = 0, column = 0, ticks = 0] = muestras.slice(at, at + 4);
    const node = nodes[call];
    if (!node) continue;
    node.hitCount += ticks;
    const place = node.callFrame.url ? sourcePlace(guion, line, column) : null;
    if (place?.archivo === node.callFrame.url) addLineTicks(node, place.linea, ticks);
    samples.push(node.id);
    timeDeltas.push(ticks * tick);
    endTime += ticks * tick;
  }
  // The last is only there to end the one before it.
  samples.push(1);

  return {
    cuadros,
    funciones: costliest(calls, tick / 1000 / cuadros),
    cpuprofile: { nodes, startTime: 0, endTime, samples, timeDeltas },
  };
}

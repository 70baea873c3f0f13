// The running totals of one game in `probar`. They do not grow with the runs that pass.

import { hash } from "node:crypto";
import type { Dificultad } from "../../runtime/host/contract/types.ts";
import { type BotRun, isBotRun, type TrialResult } from "./results.ts";

export interface DifficultyTotals {
  corridas: number;
  victorias: number;
  puntaje: { minimo: number; media: number; maximo: number };
  semillasFallidas: number[];
}

export interface NetworkTotals {
  retrocesos: number;
  diferencias: number;
}

export function addNetwork(sum?: NetworkTotals, more?: NetworkTotals): NetworkTotals | undefined {
  if (!more) return sum;
  return {
    retrocesos: (sum?.retrocesos ?? 0) + more.retrocesos,
    diferencias: (sum?.diferencias ?? 0) + more.diferencias,
  };
}

export class Tally {
  readonly name: string;
  readonly difficulties = new Map<Dificultad, DifficultyTotals>();
  readonly warnings = new Set<string>();
  runs = 0;
  passed = 0;
  checks = 0;
  passedChecks = 0;
  network?: NetworkTotals;
  /** For each difficulty, a digest of how its runs ended, in the order of their seeds. */
  private readonly endings = new Map<Dificultad, string>();
  private promised = 0;
  private broken = false;

  constructor(name: string) {
    this.name = name;
  }

  /** How many runs must pass, by the bot's `aprobadas`. */
  get required(): number {
    // Sums of shares such as 0.1 come out a hair over the whole number that they mean.
    return Math.ceil(this.promised * (1 - 1e-9));
  }

  /** Whether several difficulties were played, and each seed ended alike on all of them. */
  get isAlikeOnAll(): boolean {
    return this.endings.size > 1 && new Set(this.endings.values()).size === 1 && !this.broken;
  }

  add(result: TrialResult): void {
    if (result.fallos.length > 0) this.broken = true;
    if (isBotRun(result)) {
      this.addRun(result);
      this.network = addNetwork(this.network, result.red);
    } else {
      this.checks++;
      if (result.ok) this.passedChecks++;
    }
  }

  /** A share can only be judged over the whole sweep; a fault fails any part of it. */
  isOk(isWhole: boolean): boolean {
    return !this.broken && (!isWhole || this.passed >= this.required);
  }

  private addRun({
    ok,
    aprobadas,
    dificultad,
    semilla,
    partida: { puntaje, resultado, cuadros, datos },
  }: BotRun): void {
    this.runs++;
    const ending = JSON.stringify([
      this.endings.get(dificultad),
      resultado,
      puntaje,
      cuadros,
      datos,
    ]);
    this.endings.set(dificultad, hash("sha256", ending));
    this.promised += aprobadas;
    if (ok) this.passed++;
    else if (aprobadas === 1) this.broken = true;

    const totals = this.difficulties.get(dificultad) ?? {
      corridas: 0,
      victorias: 0,
      puntaje: { minimo: puntaje, media: 0, maximo: puntaje },
      semillasFallidas: [],
    };
    this.difficulties.set(dificultad, totals);
    totals.corridas++;
    if (resultado === "victoria") totals.victorias++;
    if (!ok) totals.semillasFallidas.push(semilla);
    totals.puntaje.minimo = Math.min(totals.puntaje.minimo, puntaje);
    totals.puntaje.maximo = Math.max(totals.puntaje.maximo, puntaje);
    totals.puntaje.media += (puntaje - totals.puntaje.media) / totals.corridas;
  }
}

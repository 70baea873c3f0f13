// What `depurar` answers in a terminal. Each gives its JSON and its lines for people.

import type { Moment } from "../../runtime/host/contract/debugging.ts";
import type { Json } from "../../runtime/host/contract/types.ts";
import { causeOf } from "../../runtime/host/contract/wording.ts";
import { endOf, LAST_FRAME, startOf } from "../../runtime/host/debugger/moments.ts";
import type { Pause } from "../../runtime/host/debugger/pause.ts";
import { wrongLine } from "../../runtime/host/debugger/problems.ts";
import type { Line } from "../../runtime/host/debugger/program.ts";
import type { Sample, Session } from "../../runtime/host/debugger/session.ts";
import { callName, changeOf } from "../../runtime/host/debugger/wording.ts";
import { explain, words } from "../../runtime/host/words/command.ts";
import { outcomeText } from "../match/describe.ts";
import { warn } from "../terminal/output.ts";

export interface Where {
  line?: Line;
  condition?: string;
  /** The last to look at. */
  frame?: number;
}

export interface Answer {
  json: Record<string, Json | object | undefined>;
  lines: string[];
}

const MOST_SAMPLES = 1_000_000;

const endAsked = ({ frame = LAST_FRAME }: Where): Moment => endOf(frame);

/** An answer would mislead if the match has stopped short of what was asked. */
async function warnOfEnd(session: Session, where: Where): Promise<void> {
  const { frame, scoreboard } = await session.pause(endAsked(where));
  const isShort = where.frame === undefined ? scoreboard?.error : frame < where.frame;
  if (scoreboard && isShort) warn(`${words().debugging.ended(frame)}: ${outcomeText(scoreboard)}`);
}

/** In the form of a fault's. */
function stackText({ stack }: Pause): string {
  const placed = stack.filter(({ file }) => file !== undefined);
  return placed
    .map((call) => `    at ${callName(call)} (${call.file}:${call.line}:${call.column})\n`)
    .join("");
}

function placeOf(pause: Pause) {
  const { file = null, line = null, column = null } = pause.stack[pause.ownLevel ?? 0] ?? {};
  return { cuadro: pause.frame, archivo: file, linea: line, columna: column };
}

const stackLines = (pause: Pause) => stackText(pause).split("\n").filter(Boolean);

function listed(samples: Pick<Sample, "frame" | "text" | "data" | "problem">[]): Answer {
  const muestras = samples.map(({ frame, data, problem }) =>
    problem
      ? { cuadro: frame, valor: null, error: causeOf(problem) }
      : { cuadro: frame, valor: data },
  );
  const lines = samples.map(
    ({ frame, text, problem }) => `[${words().match.frame(frame)}] ${problem?.mensaje ?? text}`,
  );
  return { json: { muestras }, lines };
}

/** `--mostrar` */
export async function show(session: Session, shown: string, where: Where): Promise<Answer> {
  const said = words().debugging;
  if (!where.line) {
    await warnOfEnd(session, where);
    const pause = await session.pause(endAsked(where));
    return listed([{ ...(await pause.evaluate(shown)), frame: pause.frame }]);
  }
  const logLine = session.logLine(where.line, shown, where.condition);
  // The bot thinks about a frame before the log counts it.
  const late = Number(logLine.mark.side === "bot" && where.frame !== undefined);
  const until = endAsked({ frame: (where.frame ?? LAST_FRAME) + late });
  let samples: Sample[] = [];
  for await (const more of session.samples(logLine, { until })) {
    samples = samples.concat(more);
    if (samples.length > MOST_SAMPLES) break;
  }
  const [first] = samples;
  if (first?.problem && samples.every(({ problem }) => problem)) throw first.problem;
  await warnOfEnd(session, where);
  if (!first) warn(said.noPasses(`${logLine.mark.file}:${logLine.mark.line}`));
  const answer = listed(samples.slice(0, MOST_SAMPLES));
  if (samples.length <= MOST_SAMPLES) return answer;
  warn(said.cutShort(MOST_SAMPLES));
  return { ...answer, json: { ...answer.json, incompleto: true } };
}

/** The last pass through the line up to the frame or, with no line, that frame's end. */
async function standpoint(session: Session, where: Where): Promise<Pause> {
  if (!where.line) return session.pause(endAsked(where));
  const breakpoint = session.breakpoint(where.line, where.condition);
  for (let at = endAsked(where); ; ) {
    const stop = await session.run(at, { backwards: true, only: [breakpoint] });
    if (stop.problem) throw stop.problem;
    if (stop.breakpoint) return session.pause(stop.at);
    const { file: archivo, line: linea } = breakpoint.mark;
    if (stop.reason === "start") throw wrongLine(explain("linea-sin-pasos", { archivo, linea }));
    at = stop.at;
  }
}

/** `--quien` */
export async function who(session: Session, expression: string, where: Where): Promise<Answer> {
  const said = words().debugging;
  await warnOfEnd(session, where);
  const origin = await standpoint(session, where);
  const place = origin.placeOf(expression, 0);
  const write = await origin.findWrite(place, expression, { from: endAsked(where) });
  if (!write) {
    const lines = [said.neverWritten(expression, where.frame ?? origin.frame)];
    return { json: { escritura: null }, lines };
  }
  const pause = await session.pause(write.at);
  const at = placeOf(pause);
  const escritura = {
    ...at,
    antes: write.before?.data ?? null,
    despues: write.after?.data ?? null,
    pila: stackText(pause),
    escritor: write.writer,
  };
  const writer =
    write.writer === "script" ? `${at.archivo}:${at.linea}` : said.writers[write.writer];
  const lines = [said.written(pause.frame, writer, ...changeOf(write)), ...stackLines(pause)];
  return { json: { escritura }, lines };
}

/** With neither: the first breakpoint, `debugger` statement or fault, and the variables there. */
export async function firstStop(session: Session, where: Where): Promise<Answer> {
  const said = words().debugging;
  if (where.line) session.breakpoints = [session.breakpoint(where.line, where.condition)];
  const stop = await session.run(startOf(0), { last: where.frame });
  if (stop.problem) throw stop.problem;
  const pause = await session.pause(stop.at);
  if (stop.reason === "end" || stop.reason === "pause") {
    const line = stop.reason === "end" ? said.ended : said.stopped;
    return { json: { parada: null, partida: pause.scoreboard }, lines: [line(pause.frame)] };
  }
  const scopes = pause.scopes(pause.ownLevel).filter(({ kind }) => kind !== "module");
  const values = (await pause.open(scopes)).flatMap((page) => page.values);
  const variables = values
    .filter((value) => values.find(({ name }) => name === value.name) === value)
    .map(({ name, text }) => [name, text || said.unset]);
  const parada = {
    ...placeOf(pause),
    pila: stackText(pause),
    variables: Object.fromEntries(variables),
    fallo: stop.fault,
  };
  const heading = [said.stopped(pause.frame), stop.fault?.mensaje].filter(Boolean).join(": ");
  const lines = [heading, ...stackLines(pause), ...variables.map((pair) => pair.join(" = "))];
  return { json: { parada }, lines };
}

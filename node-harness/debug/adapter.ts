// `depurar --dap`: the Debug Adapter Protocol, over one session.

import path from "node:path";
import {
  BreakpointEvent,
  DebugSession,
  Event,
  Handles,
  InitializedEvent,
  Response,
  TerminatedEvent,
} from "@vscode/debugadapter";
import type { DebugProtocol as Dap } from "@vscode/debugprotocol";
import type { Fallo } from "../../runtime/host/contract/types.ts";
import type { Parent, Pause, Value } from "../../runtime/host/debugger/pause.ts";
import type { Line } from "../../runtime/host/debugger/program.ts";
import type { Breakpoint, Step } from "../../runtime/host/debugger/session.ts";
import { callName, changeOf } from "../../runtime/host/debugger/wording.ts";
import { Rechazo } from "../../runtime/host/library/refusal.ts";
import { explain, words } from "../../runtime/host/words/command.ts";
import type { Engine } from "../engines/engine.ts";
import { InputError, messageOf } from "../errors/errors.ts";
import { isFile } from "../files/files.ts";
import { outcomeText } from "../match/describe.ts";
import { type Arrival, type LaunchArguments, Launched, type Watched } from "./launched.ts";
import { logLineOf } from "./log-message.ts";
import { sourceName } from "./open-session.ts";

const THREAD = 1;

const CAPABILITIES: Dap.Capabilities = {
  supportsConfigurationDoneRequest: true,
  supportsStepBack: true,
  supportsConditionalBreakpoints: true,
  supportsLogPoints: true,
  supportsDataBreakpoints: true,
  supportsEvaluateForHovers: true,
  supportsExceptionInfoRequest: true,
};

const REASONS = {
  step: "step",
  point: "breakpoint",
  debugger: "breakpoint",
  write: "data breakpoint",
  fault: "exception",
  start: "entry",
  end: "pause",
  pause: "pause",
} satisfies Record<Arrival["reason"], string>;

type Handler = (args: never) => object | undefined | Promise<object | undefined>;

export class Adapter extends DebugSession {
  readonly #engine: Engine;
  readonly #defaults: LaunchArguments;
  #launch: LaunchArguments = {};
  #launched: Launched | undefined;
  #isConfigured = false;
  /** By the editor's path. They may come before the launch. */
  readonly #wanted = new Map<string, (Dap.SourceBreakpoint & { id: number })[]>();
  readonly #ids = new WeakMap<Breakpoint, number>();
  #lastId = 0;
  /** What the editor holds of the present pause. */
  readonly #parents = new Handles<Parent & { from?: number; values?: Value[] }>();
  readonly #places: Watched[] = [];
  #fault: Fallo | undefined;
  #running: AbortController | undefined;
  /** Requests are answered in the order in which they came, but for those that interrupt a run. */
  #turn: Promise<unknown> = Promise.resolve();

  constructor(engine: Engine, defaults: LaunchArguments) {
    super();
    this.#engine = engine;
    this.#defaults = defaults;
    this.setDebuggerLinesStartAt1(true);
    this.setDebuggerColumnsStartAt1(true);
  }

  readonly #handlers: Record<string, Handler> = {
    launch: (launch: LaunchArguments) => this.#begin(launch),
    configurationDone: () => {
      this.#isConfigured = true;
      return this.#start();
    },
    setBreakpoints: (args: Dap.SetBreakpointsArguments) => this.#setBreakpoints(args),
    setExceptionBreakpoints: () => ({}),
    threads: () => {
      const name = words().debugging.thread(this.#launched?.pause?.frame ?? 0);
      return { threads: [{ id: THREAD, name }] };
    },
    continue: () => this.#move((match, signal) => match.run(false, signal)),
    reverseContinue: () => this.#move((match, signal) => match.run(true, signal)),
    next: () => this.#step("over"),
    stepIn: () => this.#step("in"),
    stepOut: () => this.#step("out"),
    stepBack: () => this.#step("back"),
    stackTrace: (args: Dap.StackTraceArguments) => this.#stackTrace(args),
    scopes: (args: Dap.ScopesArguments) => this.#scopes(args),
    variables: (args: Dap.VariablesArguments) => this.#variables(args),
    evaluate: async ({ expression, frameId }: Dap.EvaluateArguments) => {
      const value = await this.#pause.evaluate(expression, this.#levelOf(frameId));
      return { result: value.text, variablesReference: this.#handleOf(value) };
    },
    exceptionInfo: () => {
      const { codigo = "", mensaje, pila } = this.#fault ?? {};
      const details = { message: mensaje, stackTrace: pila };
      return { exceptionId: codigo, description: mensaje, breakMode: "unhandled", details };
    },
    dataBreakpointInfo: (args: Dap.DataBreakpointInfoArguments) => this.#dataInfo(args),
    setDataBreakpoints: ({ breakpoints }: Dap.SetDataBreakpointsArguments) => {
      const places = breakpoints.map(({ dataId }) => this.#places[Number(dataId)]);
      if (this.#launched) this.#launched.watched = places.filter((place) => place !== undefined);
      return { breakpoints: places.map((place) => ({ verified: place !== undefined })) };
    },
  };

  protected override initializeRequest(response: Dap.InitializeResponse): void {
    response.body = CAPABILITIES;
    this.sendResponse(response);
    this.sendEvent(new InitializedEvent());
  }

  protected override pauseRequest(response: Dap.PauseResponse): void {
    this.#running?.abort();
    this.sendResponse(response);
  }

  protected override dispatchRequest(request: Dap.Request): void {
    const { command } = request;
    if (command === "initialize") request.arguments = { pathFormat: "path", ...request.arguments };
    const handler = Object.hasOwn(this.#handlers, command) && this.#handlers[command];
    if (!handler) {
      super.dispatchRequest(request);
      return;
    }
    const answer = async () => {
      const response: Dap.Response = new Response(request);
      try {
        response.body = await handler((request.arguments ?? {}) as never);
      } catch (error) {
        response.success = false;
        response.message = messageOf(error);
        const format = "{message}";
        const variables = { message: response.message };
        response.body = { error: { id: 1, format, variables, showUser: command === "launch" } };
      }
      this.sendResponse(response);
    };
    // An editor asks for the threads before it can pause one.
    if (this.#running && (command === "threads" || command === "setBreakpoints")) void answer();
    else this.#inTurn(answer);
  }

  #inTurn(work: () => Promise<void>): void {
    this.#turn = this.#turn.then(work).catch((error) => {
      this.#print(messageOf(error), "stderr");
      this.sendEvent(new TerminatedEvent());
    });
  }

  get #match(): Launched {
    if (!this.#launched) throw new InputError(explain("depuracion-sin-lanzar"));
    return this.#launched;
  }

  get #pause(): Pause {
    const { pause } = this.#match;
    if (!pause) throw new InputError(explain("depuracion-sin-lanzar"));
    return pause;
  }

  async #begin(launch: LaunchArguments): Promise<undefined> {
    this.#launch = { ...this.#defaults, ...launch };
    this.#launched = await Launched.of(this.#engine, this.#launch);
    for (const file of this.#wanted.keys()) {
      for (const placed of this.#place(file))
        this.sendEvent(new BreakpointEvent("changed", placed));
    }
    this.#start();
  }

  #start(): undefined {
    if (!this.#isConfigured || !this.#launched || this.#launched.pause) return;
    if (!this.#launch.stopOnEntry) this.#move((match, signal) => match.run(false, signal));
    else
      this.#move(async ({ session, at }) => ({
        ...(await session.step(at, "in")),
        reason: "start",
      }));
  }

  #setBreakpoints({ source, breakpoints, lines = [] }: Dap.SetBreakpointsArguments) {
    const file = this.convertClientPathToDebugger(source.path ?? "");
    const wanted = breakpoints ?? lines.map((line) => ({ line }));
    this.#wanted.set(
      file,
      wanted.map((each) => ({ ...each, id: ++this.#lastId })),
    );
    if (this.#launched) this.#inTurn(() => this.#printOutput());
    return { breakpoints: this.#place(file) };
  }

  #place(file: string): Dap.Breakpoint[] {
    const wanted = this.#wanted.get(file) ?? [];
    if (!this.#launched) return wanted.map(({ id, line }) => ({ id, line, verified: false }));
    const { session, game } = this.#launched;
    const name = sourceName(game, file);
    const breakpoints: Breakpoint[] = [];
    const logLines: Breakpoint[] = [];
    const placed = wanted.map(({ id, condition, logMessage, ...at }) => {
      const column =
        at.column === undefined ? undefined : this.convertClientColumnToDebugger(at.column);
      const line = { file: name, line: this.convertClientLineToDebugger(at.line), column };
      try {
        const point = logMessage
          ? logLineOf(session, line, logMessage, condition)
          : session.breakpoint(line, condition);
        (logMessage ? logLines : breakpoints).push(point);
        this.#ids.set(point, id);
        const { column: _, ...place } = this.#placeOf(point.mark);
        return {
          id,
          verified: true,
          ...(column === undefined ? place : this.#placeOf(point.mark)),
        };
      } catch (error) {
        if (!(error instanceof Rechazo)) throw error;
        return { id, verified: false, line: at.line, message: error.mensaje };
      }
    });
    this.#launched.setPoints(name, breakpoints, logLines);
    return placed;
  }

  #placeOf({ file, line = 0, column = 0 }: Partial<Line>) {
    const { folder } = this.#match.game;
    const whole = folder && file && path.join(folder, file);
    const source: Dap.Source =
      whole && isFile(whole)
        ? { name: path.basename(whole), path: this.convertDebuggerPathToClient(whole) }
        : { name: file, presentationHint: "deemphasize" };
    return {
      source: file === undefined ? undefined : source,
      line: this.convertDebuggerLineToClient(line),
      column: this.convertDebuggerColumnToClient(column),
    };
  }

  #step(how: Step) {
    return this.#move(({ session, at }) => session.step(at, how));
  }

  /** The response goes out before the match moves. */
  #move(travel: (match: Launched, signal: AbortSignal) => Promise<Arrival>) {
    const match = this.#match;
    const running = new AbortController();
    this.#running = running;
    this.#inTurn(async () => {
      const arrival = await travel(match, running.signal).catch((error) => {
        if (!(error instanceof Rechazo && error.codigo.startsWith("EXPRESION"))) throw error;
        return { at: match.at, reason: "pause", problem: error } as const;
      });
      await match.arrive(arrival.at);
      await this.#printOutput();
      this.#running = undefined;
      this.#parents.reset();
      this.#announce(arrival);
    });
    return { allThreadsContinued: true };
  }

  #announce(arrival: Arrival): void {
    const said = words().debugging;
    const { frame, scoreboard } = this.#pause;
    let text: string | undefined;
    let hit: number | undefined;
    this.#fault = undefined;
    if (arrival.reason === "write") {
      const { write, name } = arrival;
      const writer = write.writer === "script" ? name : `${name}, ${said.writers[write.writer]}`;
      text = said.written(frame, writer, ...changeOf(write));
    } else {
      this.#fault = arrival.fault;
      hit = arrival.breakpoint && this.#ids.get(arrival.breakpoint);
      text = arrival.fault?.mensaje ?? arrival.problem?.mensaje;
    }
    if (arrival.reason === "end" && scoreboard)
      text = `${said.ended(frame)}: ${outcomeText(scoreboard)}, ${words().match.fingerprint(scoreboard.huella)}`;
    if (text)
      this.#print(
        text,
        arrival.reason === "write" || arrival.reason === "end" ? "console" : "stderr",
      );
    if (arrival.reason === "end" && !this.#launch.pararAlFinal) {
      this.sendEvent(new TerminatedEvent());
      return;
    }
    const stopped: Dap.StoppedEvent["body"] = {
      reason: REASONS[arrival.reason],
      threadId: THREAD,
      allThreadsStopped: true,
      text,
      hitBreakpointIds: hit === undefined ? undefined : [hit],
    };
    this.sendEvent(new Event("stopped", stopped));
  }

  #print(text: string, category: string, place = {}): void {
    this.sendEvent(new Event("output", { category, output: `${text}\n`, ...place }));
  }

  async #printOutput(): Promise<void> {
    for (const { text, isError, source } of await this.#match.takeOutput())
      this.#print(text, isError ? "stderr" : "stdout", source && this.#placeOf(source.mark));
  }

  /** A frame's id is its level, from 1. */
  #levelOf(frameId: number | undefined): number | undefined {
    return frameId ? frameId - 1 : this.#pause.ownLevel;
  }

  #stackTrace({ startFrame = 0, levels }: Dap.StackTraceArguments) {
    const { stack } = this.#pause;
    const frames: Dap.StackFrame[] = stack.map((call, level) => ({
      id: level + 1,
      name: callName(call),
      ...this.#placeOf(call),
      presentationHint: call.isOwn ? "normal" : "subtle",
    }));
    // An editor shows variables only for a frame.
    if (frames.length === 0)
      frames.push({ id: 1, name: words().debugging.betweenFrames, line: 0, column: 0 });
    const stackFrames = frames.slice(startFrame, levels ? startFrame + levels : undefined);
    return { stackFrames, totalFrames: frames.length };
  }

  async #scopes({ frameId }: Dap.ScopesArguments) {
    const said = words().debugging.scopes;
    const scopes: Dap.Scope[] = this.#pause.scopes(this.#levelOf(frameId)).map((scope) => ({
      name: scope.kind === "module" ? said.module(scope.file ?? "") : said[scope.kind],
      presentationHint: scope.kind === "local" ? "locals" : undefined,
      variablesReference: this.#parents.create(scope),
      expensive: false,
    }));
    return { scopes };
  }

  #handleOf(value: Value): number {
    return value.opens ? this.#parents.create({ reference: value.reference }) : 0;
  }

  async #variables({ variablesReference }: Dap.VariablesArguments) {
    const said = words().debugging;
    const parent = this.#parents.get(variablesReference);
    if (!parent) throw new InputError(explain("valor-caducado"));
    const [{ values = [], next } = {}] = await this.#pause.open([parent], parent.from);
    parent.values = values;
    const variables: Dap.Variable[] = values.map((value) => ({
      name: value.name,
      value: value.text || said.unset,
      variablesReference: this.#handleOf(value),
    }));
    if (next) {
      const rest = this.#parents.create({ reference: parent.reference, from: next.from });
      variables.push({ name: "...", value: said.more(next.left), variablesReference: rest });
    }
    return { variables };
  }

  async #dataInfo({ variablesReference, name, frameId }: Dap.DataBreakpointInfoArguments) {
    const pause = this.#pause;
    if (variablesReference) await this.#variables({ variablesReference });
    const place = variablesReference
      ? this.#parents.get(variablesReference).values?.find((value) => value.name === name)?.place
      : pause.placeOf(name, this.#levelOf(frameId));
    if (!place)
      return {
        dataId: null,
        description: explain("expresion-sin-lugar", { expresion: name }).mensaje,
      };
    const dataId = String(this.#places.push({ pause, place, name }) - 1);
    return { dataId, description: words().debugging.changesOf(name), accessTypes: ["write"] };
  }
}

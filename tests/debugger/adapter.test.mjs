import "../spanish.mjs";
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import { test } from "node:test";
import { DebugClient } from "@vscode/debugadapter-testsupport";
import { greengames, makeGame, newFolder, root } from "../cli/support.mjs";
import { BUGGY } from "./bug.mjs";
import { lineOf } from "./support.mjs";

const PATIENCE_MS = 120_000;
const juego = makeGame(BUGGY);
const thread = { threadId: 1 };
const place = (file, text, name) => ({ path: path.join(juego, file), line: lineOf(text, name) });
const shop = (name) => place("scripts/shop.ts", BUGGY.files["scripts/shop.ts"], name);
const main = (name) => place("scripts/principal.ts", BUGGY.script, name);

/** The command, as an editor starts it. */
function editor(t) {
  const adapter = spawn(process.execPath, [
    path.join(root, "dist/node-harness/main.js"),
    "depurar",
    "--dap",
  ]);
  const exited = once(adapter, "exit");
  // A signal must end it, whatever it was doing.
  t.after(() => adapter.kill() && exited, { timeout: PATIENCE_MS });
  const client = new DebugClient("", "", "greengames");
  client.connect(adapter.stdout, adapter.stdin);
  // Its own never clears its timer, which would keep the process waiting.
  client.waitForEvent = async (name) =>
    (await once(client, name, { signal: AbortSignal.timeout(PATIENCE_MS) }))[0];
  const output = [];
  client.on("output", ({ body }) => output.push(body.output));

  /** Sends a request that moves the match, and gives the reason and the place at which it stops. */
  const move = async (command, args = thread) => {
    const [{ body }] = await Promise.all([
      client.waitForEvent("stopped"),
      client.send(command, args),
    ]);
    const [{ source, line }] = (await client.stackTraceRequest(thread)).body.stackFrames;
    return [body.reason, { path: source?.path, line }];
  };
  const value = async (expression, frameId = 1) =>
    (await client.evaluateRequest({ expression, frameId })).body.result;
  const open = async (variablesReference, name) => {
    const { variables } = (await client.variablesRequest({ variablesReference })).body;
    return variables.find((variable) => variable.name === name);
  };
  const setBreakpoints = async (...all) => {
    const breakpoints = all.map(({ path: _, ...rest }) => rest);
    return (await client.setBreakpointsRequest({ source: { path: all[0].path }, breakpoints })).body
      .breakpoints;
  };
  return { exited, client, output, move, value, open, setBreakpoints };
}

test("it stops at a breakpoint, shows the stack and the variables, and steps both ways", async (t) => {
  const { client, move, value, open } = editor(t);
  await client.hitBreakpoint({ juego }, shop("pay"));
  const { stackFrames } = (await client.stackTraceRequest(thread)).body;
  assert.deepEqual(
    stackFrames.map(({ name }) => name),
    ["Hero.buy", "reloj.despues(=>)"],
  );
  const [locals] = (await client.scopesRequest({ frameId: stackFrames[0].id })).body.scopes;
  const self = await open(locals.variablesReference, "this");
  assert.match(self.value, /^Hero \{ name: 'Ana'/);
  assert.equal((await open(self.variablesReference, "shield")).value, "{ value: 0 }");
  assert.equal(await value("hero.name + visits", stackFrames[1].id), "'Ana1'");

  const { line } = shop("pay");
  assert.deepEqual(await move("next"), ["step", { ...shop("pay"), line: line + 1 }]);
  assert.equal(await value("Math.floor(this.gold)"), "8");
  assert.deepEqual(await move("stepBack"), ["step", shop("pay")]);
  assert.equal(await value("Math.floor(this.gold)"), "11");
  assert.deepEqual(await move("stepOut"), ["step", main("earn")]);
  assert.deepEqual(await move("reverseContinue"), ["breakpoint", shop("pay")]);

  await assert.rejects(value("this.("), /no es una expresion/);
  await assert.rejects(value("(() => { for (;;); })()"), /no termina/);
  assert.equal(await value("item"), "'shield'");
});

test("a recording stops at its throw, and a data breakpoint runs back to the write", async (t) => {
  const grabacion = path.join(newFolder(), "fallo.grabacion.json");
  await greengames(["correr", juego, "--grabar", grabacion]);
  const { client, move, value } = editor(t);
  await client.launch({ juego, grabacion });
  assert.deepEqual(await move("configurationDone"), ["exception", shop("pay")]);
  assert.match((await client.exceptionInfoRequest(thread)).body.description, /^TypeError/);

  const { variablesReference } = (
    await client.evaluateRequest({ expression: "PRICES.shield", frameId: 1 })
  ).body;
  const { dataId } = (await client.dataBreakpointInfoRequest({ variablesReference, name: "value" }))
    .body;
  await client.setDataBreakpointsRequest({ breakpoints: [{ dataId }] });
  assert.deepEqual(await move("reverseContinue"), ["data breakpoint", shop("wear")]);
  assert.equal(await value("reloj.cuadro"), "300");
  assert.deepEqual((await move("reverseContinue"))[1].line, 2);
  assert.deepEqual(await move("continue"), ["data breakpoint", shop("wear")]);
  assert.deepEqual(await move("continue"), ["exception", shop("pay")]);
  await Promise.all([client.waitForEvent("terminated"), client.continueRequest(thread)]);
});

test("breakpoints may come before the launch, and a log line added later prints its past", async (t) => {
  const { client, move, output, value, setBreakpoints } = editor(t);
  assert.ok((await client.initializeRequest()).body.supportsStepBack);
  await setBreakpoints({ ...main("earn"), condition: "visits === 10" });
  await client.configurationDoneRequest();
  const launch = { juego, semilla: 4, dificultad: "dificil" };
  assert.deepEqual(await move("launch", launch), ["breakpoint", main("earn")]);
  assert.equal(
    await value("[reloj.cuadro, juego.semilla, juego.dificultad]"),
    "[ 601, 4, 'dificil' ]",
  );

  const placed = await setBreakpoints(
    { ...shop("wear"), logMessage: "golpe {damage} a {armour} {armour.x}" },
    { ...shop("pay"), line: 5 },
    { ...shop("pay"), logMessage: "paga {price.}" },
  );
  assert.deepEqual(
    placed.map(({ verified }) => verified),
    [true, false, false],
  );
  assert.match(placed[1].message, /no tiene codigo/);
  assert.match(placed[2].message, /^"price\." no es/);
  await move("next");
  assert.deepEqual(output, ['[cuadro 300] golpe 4 a {"value":3} undefined\n']);
});

test("a run can be paused, a wrong launch is explained, and it ends when the editor leaves", async (t) => {
  const { exited, client, move } = editor(t);
  await assert.rejects(client.launch({ juego: path.join(juego, "nada") }), /nada/);
  await assert.rejects(client.launchRequest({ juego, dificultad: "imposible" }), /dificultad/);
  const script = "juego.alCuadro(() => { for (let i = 0; i < 1e6; i++) juego.puntaje = i; });";
  await client.launchRequest({ juego: makeGame({ script, manifest: { limiteSegundos: 3600 } }) });
  await client.configurationDoneRequest();
  assert.equal((await move("pause"))[0], "pause");
  await client.disconnectRequest();
  assert.equal((await exited)[0], 0);
});

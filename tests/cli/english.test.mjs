// The command and the library for a reader of English, and what must not depend on the reader.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { DUEL } from "../playability/support.mjs";
import { greengames, makeGame, newFolder, root, start, writeFiles } from "./support.mjs";

const UNSET = { GREENGAMES_IDIOMA: "", LC_ALL: "", LC_MESSAGES: "", LANG: "" };
const SPANISH = { env: { LANG: "es_ES.UTF-8" } };
Object.assign(process.env, UNSET, { LANG: "C" });

const SPANISH_WORDS =
  /(?<![\w"<./-])(el|la|los|las|del?|que|una?|por|para|con|sin|hay|falta|aviso|FALLA|semillas?|puntaje|huella|cuadros?)(?![\w">./:-])/;

/** Runs the command, and fails if it says anything in Spanish. */
async function english(words, options) {
  const result = await greengames(words, options);
  assert.doesNotMatch(result.all, SPANISH_WORDS);
  return result;
}

const read = (...parts) => readFileSync(path.join(...parts), "utf8");

function node(script, env) {
  const options = { env: { ...process.env, ...env }, encoding: "utf8" };
  return execFileSync(process.execPath, ["--input-type=module", "-e", script], options).trim();
}
const built = (file) => JSON.stringify(pathToFileURL(path.join(root, "dist", file)).href);

test("the language is that of GREENGAMES_IDIOMA, LC_ALL, LC_MESSAGES or LANG, in that order", async () => {
  const { spoken } = await import("../../dist/runtime/host/words/language.js");
  const cases = [
    [{ LANG: "es_MX.UTF-8" }, "es"],
    [{ LANG: "es" }, "es"],
    [{ LANG: "es@euro" }, "es"],
    [{ LANG: "et_EE.UTF-8" }, "en"],
    [{ LANG: "ca_ES.UTF-8" }, "en"],
    [{ LANG: "POSIX" }, "en"],
    [{ LANG: "es_ES", LC_MESSAGES: "fr_FR" }, "en"],
    [{ LANG: "en_US", LC_MESSAGES: "es_AR" }, "es"],
    [{ LC_MESSAGES: "es_AR", LC_ALL: "C.UTF-8" }, "en"],
    [{ LC_ALL: "es_ES", GREENGAMES_IDIOMA: "en" }, "en"],
    [{ LC_ALL: "C", GREENGAMES_IDIOMA: "ES" }, "es"],
    [{ LC_ALL: "es_ES", GREENGAMES_IDIOMA: "fr" }, "es"],
  ];
  const before = process.env;
  try {
    for (const [env, language] of cases) {
      process.env = { ...UNSET, ...env };
      assert.equal(spoken(), language, JSON.stringify(env));
    }
  } finally {
    process.env = before;
  }
});

test("with no locale in the environment, macOS and Windows are asked for theirs", () => {
  const on = (platform) =>
    node(
      `const { spoken } = await import(${built("runtime/host/words/language.js")});
      Object.defineProperty(process, "platform", { value: "${platform}" });
      process.getBuiltinModule = () => ({ spawnSync: () => ({ stdout: Buffer.from("es_CL\\n") }) });
      Intl.DateTimeFormat.prototype.resolvedOptions = () => ({ locale: "es-419" });
      console.log(spoken());`,
      UNSET,
    );
  assert.deepEqual(["darwin", "win32", "linux"].map(on), ["es", "es", "en"]);
});

test("a language that there is not gets a warning", async () => {
  const { stderr, status } = await english(["-V"], {
    env: { GREENGAMES_IDIOMA: "fr" },
  });
  assert.match(stderr, /^warning: GREENGAMES_IDIOMA must be es or en, and it is "fr"/);
  assert.equal(status, 0);
});

test("every command's help is English", async () => {
  const { stdout } = await english(["--help"]);
  assert.match(stdout, /^Usage: greengames \[options\] <command>/);
  const commands = stdout.split("Commands:")[1].match(/(?<=^ {2})\w+/gm);
  assert.equal(commands.length, 15);
  for (const command of [...commands, "niveles generar", "niveles verificar"]) {
    const help = await english([...command.split(" "), "--help"]);
    assert.match(help.stdout, new RegExp(`^Usage: greengames ${command} .*show this help`, "s"));
    assert.doesNotMatch(help.stdout, /[<[](juego|archivo|carpeta|grabacion|informe|nivel)\b/);
  }
});

test("a wrong call or input is explained in English", async () => {
  const cwd = writeFiles(newFolder(), { "a.json": "{,}", "b.json": {} });
  const game = makeGame();
  const cases = [
    [["corer"], "unknown command 'corer'. Did you mean correr?"],
    [["correr"], "missing required argument 'game'"],
    [["correr", game, "--grabar"], "option '--grabar <file>' argument missing"],
    [["correr", game, "--semilla", "x"], "is invalid. It must be an integer from 0 to 4294967295"],
    [["probar", "pinbal"], `nor a name from the catalogue. Did you mean "pinball"?`],
    [["crear", game], "and crear overwrites nothing. Choose another folder"],
    [["repetir", game, "c.json"], "cannot read c.json: it does not exist"],
    [["repetir", game, "b.json"], 'b.json: the recording must have "'],
    [["correr", game, "--grabar", "a.json"], "it already exists, and is not a recording"],
    [["unir", "a.json"], "a.json:1:2 is not valid JSON"],
    [["margenes", "b.json"], "is missing"],
    [["exportar", game, "--salida", "a.json"], "a.json is a file: --salida must be a folder"],
    [["jugabilidad", game], "the game does not declare its turns"],
    [["niveles", "generar", "--tamano", "3x3"], "a 2D level with this jump is at least"],
    [["niveles", "verificar", "b.json"], 'b.json: the level must have "'],
  ];
  for (const [words, expected] of cases) {
    const { stderr, status } = await english(words, { cwd });
    assert.ok(stderr.includes(expected), stderr);
    assert.equal(status, 2, stderr);
  }
});

test("a new game is made, checked, played and published in English", async () => {
  const cwd = newFolder();
  const said = async (line) => (await english(line.split(" "), { cwd })).all;
  assert.match(await said("crear g"), /^\d+ files in g, from the template rejilla\n\nNext:/m);
  assert.match(await said("validar g"), /^OK {4}g\n$/);
  const trial = await said("probar g --semilla 1 --dificultad facil --rebobinar --azar 1");
  assert.match(trial, /OK {4}facil seed 1: victoria, score \d+, [\d.]+ s of play in \d+ ms/);
  assert.match(trial, /OK {4}facil seed 1 rewound: \d+ frames/);
  assert.match(trial, /Summary\nOK {4}g: 1 of 1 run and 2 of 2 checks passed/);
  assert.match(
    await said("correr g --grabar p.json --perfil p.cpuprofile"),
    /^fingerprint \w{16}$/m,
  );
  assert.match(
    await said("repetir g p.json"),
    /^valid recording \(assisted\): g normal seed 1: victoria/,
  );
  assert.match(await said("explorar g --cuadros 2000"), /best score: \d+; lines reached: /);
  const table = await said("determinismo g --semilla 1 --dificultad facil --motores node,nativo");
  assert.match(
    table,
    /^game +difficulty +seed .* same +same\n\nOK: 1 run on node, nativo; 0 differences/s,
  );
  assert.match(await said("exportar g --salida s"), /Upload that folder to any file server/);
  assert.match(await said("niveles generar --semilla 1 --salida n.json"), /pf-astar, seed 1/);
  assert.match(await said("niveles verificar n.json"), /dead ends/);
});

test("the servers greet in English", async () => {
  for (const [command, greeting] of [
    ["ver", /Open that address in a browser/],
    ["servir", /warning: no game can be played online/],
  ]) {
    const { child, done } = start([command, makeGame(), "--puerto", 0]);
    await once(child.stderr, "data");
    child.kill("SIGINT");
    assert.match((await done).stderr, greeting);
  }
});

test("TypeScript's and esbuild's errors are in their own words, beside our advice", async () => {
  const typed = await english([
    "validar",
    makeGame({ script: 'const n: number = "a";\nDate.now();\nfetch("a");' }),
  ]);
  assert.match(
    typed.stdout,
    /:1:7 error: Type 'string' is not assignable to type 'number'\. \(TS2322\)/,
  );
  assert.match(typed.stdout, /:2:1 warning: Date\.now\(\) is not the real time inside a match/);
  assert.match(typed.stdout, /:3:1 warning: fetch does not exist inside a match\. There is no net/);
  assert.match(typed.stdout, /^FAIL {2}.*: 1 error, 2 warnings$/m);
  const broken = await english(["correr", makeGame({ script: "let a = (1;" })]);
  assert.match(broken.stderr, /principal\.ts:1:11 Expected "\)" but found ";"/);
});

const SLIP = `try { mundo.crear({ radio: "a" }); } catch (error) { juego.anotar("caught", error.message); }
mundo.crear({ width: 1 });`;

test("a fault of the core is worded from its values, with its place, its call and its hint", async () => {
  const { stderr } = await english(["correr", makeGame({ script: SLIP })]);
  assert.match(
    stderr,
    /principal\.ts:2:\d+ error in the game: TypeError: mundo\.crear: there is no option "width" here\. Did you mean "ancho"\? \(EXCEPCION; frame 0, seed 1, difficulty normal\)/,
  );
  const own = await greengames(["correr", makeGame({ script: 'throw Error("la mia")' })]);
  assert.match(own.stderr, /error in the game: Error: la mia \(/);
});

test("what a script adds to an error of the core stays around its English", async () => {
  for (const slip of ['mundo.crear({ x: "a" })', 'entrada.eje("y")']) {
    const script = `try { ${slip}; } catch (error) {
      error.message = 'in "cave": ' + error.message + " while loading";
      throw error;
    }`;
    const { stderr } = await english(["correr", makeGame({ script })]);
    assert.match(stderr, /TypeError: in "cave": \w+\.\w+: .+ while loading \(EXCEPCION/);
  }
});

test("a difference between engines is named in English, but for the API's and the script's names", async () => {
  const { diagnosisText } = await import("../../dist/node-harness/cross-check/diagnose.js");
  const said = (campo, valores, variable) =>
    diagnosisText({ cuadro: 7, campo, valores, variable }).replace("frame 7: ", "");
  assert.equal(said("pieza 2 (mundo) vx", ["1", "2"]), "piece 2 (mundo) vx 1 != 2");
  assert.equal(said("pieza 2 despierta", ["1", null]), "piece 2 awake 1 != (does not exist)");
  assert.equal(said("anotado valor", ["1", "2"]), "noted valor 1 != 2");
  assert.equal(said("operaciones", ["1", "2"]), "operations 1 != 2");
  const ofScript = (name, valores) => said(name, valores, name);
  assert.equal(ofScript("pieza.valor", ['"pieza 1"', "2"]), 'pieza.valor "pieza 1" != 2');
  assert.equal(
    ofScript("(oyente 1)::n", ["(sin iniciar)", "(el de (pieza 3).datos)"]),
    "(listener 1)::n (not initialised) != (the same as (piece 3).datos)",
  );
});

test("a script that is refused as a whole is named once", async () => {
  const script = `${"[".repeat(60_000)}${"]".repeat(60_000)}`;
  const { stderr } = await english(["correr", makeGame({ script })]);
  assert.equal(stderr.match(/principal\.ts/g).length, 1, stderr);
});

test("what script catches, the recording and the JSON but for its words are the same in both languages", async () => {
  const game = makeGame({ script: SLIP });
  const words = ["correr", game, "--grabar", "p.json", "--json"];
  const [es, en] = [await greengames(words, SPANISH), await greengames(words)];
  assert.equal(read(es.cwd, "p.json"), read(en.cwd, "p.json"));
  assert.match(en.json.datos.caught, /^mundo\.crear: /);
  assert.notEqual(es.json.error.mensaje, en.json.error.mensaje);
  const wordless = ({ json }) => ({ ...json, error: { ...json.error, mensaje: "" } });
  assert.deepEqual(wordless(es), wordless(en));
  const replayed = await english(["repetir", game, "p.json"], { cwd: es.cwd });
  assert.match(replayed.stdout, /^valid recording/);
});

test("a reference file is the same in both languages, and holds in the other", async () => {
  const [one, other] = [makeGame(), makeGame()];
  await greengames(["probar", one, "--semilla", 1, "--actualizar"], SPANISH);
  await english(["probar", other, "--semilla", 1, "--actualizar"]);
  assert.equal(read(one, "pruebas/referencia.json"), read(other, "pruebas/referencia.json"));
  writeFiles(one, { "scripts/principal.ts": "juego.perder();" });
  const { stdout } = await greengames(["probar", one, "--semilla", 1]);
  assert.match(stdout, /the match is no longer the one in pruebas\/referencia\.json/);
});

test("shards that were made in different languages merge, under names that no language changes", async () => {
  const [cwd, game] = [newFolder(), makeGame()];
  for (const [part, env] of [SPANISH.env, undefined].entries()) {
    const words = ["probar", game, "--semilla", 1, "--rebobinar", "--json", "--fragmento"];
    const { stdout } = await greengames([...words, `${part + 1}/2`], { cwd, env });
    writeFiles(cwd, { [`${part}.json`]: stdout });
  }
  const { stdout, status } = await greengames(["unir", "0.json", "1.json", "--junit", "j.xml"], {
    cwd,
  });
  assert.equal(status, 0);
  assert.equal(stdout.match(/seed 1 rewound/g).length, 3);
  assert.match(stdout, /3 of 3 runs and 3 of 3 checks passed/);
  assert.equal(read(cwd, "j.xml").match(/name="\w+ semilla 1( rebobinada)?"/g).length, 6);
});

test("a report or a picture is in its writer's language, and the other language may replace it", async () => {
  const cwd = newFolder();
  const measure = ["jugabilidad", DUEL, "--salida", "."];
  const draw = ["niveles", "generar", "--semilla", 1, "--imagen", "n.svg"];
  for (const words of [measure, draw]) assert.equal((await english(words, { cwd })).status, 0);
  assert.match((await english(["margenes", "."], { cwd })).stdout, /^Margin over the threshold/);
  assert.match(read(cwd, "informe.html"), /<html lang="en">.*<title>Playability of /s);
  assert.match(read(cwd, "n.svg"), /<title>Solvable level of /);
  for (const words of [measure, draw])
    assert.equal((await greengames(words, { cwd, ...SPANISH })).status, 0);
  assert.match(read(cwd, "n.svg"), /<title>Nivel resoluble/);
});

test("the library words its own refusals and the core's in the reader's language, on threads too", () => {
  const script = `import { cargarMotor, empaquetar, verificar } from ${built("node-harness/library.js")};
    const paquete = await empaquetar(${JSON.stringify(makeGame())});
    const juego = (await cargarMotor()).abrir(paquete);
    const refused = (work) => { try { work(); } catch (error) { console.log(error.message); } };
    console.log((await verificar(paquete, "{")).mensaje);
    refused(() => juego.crearPartida({ semilla: -1 }));
    juego.cerrar();
    refused(() => juego.crearPartida());`;
  assert.deepEqual(node(script, { ...UNSET, LANG: "es_ES", GREENGAMES_IDIOMA: "en" }).split("\n"), [
    "the recording is not valid JSON: the text stops short",
    'in the options, "semilla" must be an integer from 0 to 4294967295',
    "the game is already closed",
  ]);
  assert.match(
    node(script, { ...UNSET, LANG: "es_ES" }),
    /^la grabacion no es JSON.*ya se cerro$/s,
  );
});

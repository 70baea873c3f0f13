import assert from "node:assert/strict";
import { test } from "node:test";
import { split } from "shlex";
import { greengames, makeGame, writeFiles } from "./support.mjs";

const cwd = makeGame({
  script: "juego.puntaje = juego.ajustes.vidas * juego.ajustes.nivel.ancho; juego.ganar();",
  manifest: {
    ajustes: { vidas: 3, nivel: { ancho: 10 }, olas: [1], libre: null },
    dificultades: { dificil: { jefe: true } },
  },
});
const run = (...words) => greengames(words, { cwd });
const printedCommand = ({ stderr }) => split(/para repetirla: greengames (.*)/.exec(stderr)[1]);

const SETTINGS = `{"vidas": 9, "nivel": {"ancho": 2, "nombre": "l'ñu"}, "jefe": false, "libre": [1]}`;
const recorded = await run("correr", ".", "--ajustes", SETTINGS, "--grabar", "g.json", "--json");

test("correr plays with changed settings, and prints the command that verifies that", async () => {
  assert.equal(recorded.json.puntaje, 18);
  const { json } = await run(...printedCommand(recorded), "--json");
  assert.deepEqual([json.valida, json.asistida, json.partida], [true, true, recorded.json]);
});

test("repetir refuses settings that it was not given, and says how to give them", async () => {
  const refused = await run("repetir", ".", "g.json", "--json");
  assert.deepEqual([refused.status, refused.json.codigo], [1, "OTRO_JUEGO"]);
  assert.equal((await run(...printedCommand(refused))).status, 0);
  const other = await run("repetir", ".", "g.json", "--ajustes", '{"vidas": 8}', "--json");
  assert.deepEqual([other.status, other.json.codigo], [1, "OTRO_JUEGO"]);
});

test("settings may be a file as Windows saves it, or the recording itself", async () => {
  writeFiles(cwd, { "mis ajustes.json": Buffer.from(`\ufeff${SETTINGS}\r\n`, "utf16le") });
  for (const file of ["mis ajustes.json", "g.json"])
    assert.equal((await run("repetir", ".", "g.json", "--ajustes", file)).status, 0, file);
});

for (const [settings, message] of [
  ['{"vidass": 1}', /--ajustes:1:2 no existe la clave "vidass". Quisiste decir "vidas"/],
  ['{"vidas": "9"}', /"vidas" debe ser un numero, y es "9"/],
  ['{"nivel": {"ancho": null}}', /"nivel.ancho" debe ser un numero, y es null/],
  ['{"olas": [1, true]}', /"olas\[1\]" debe ser un numero/],
  ['{"vidas": 1, "vidas": 2}', /"vidas" esta repetida/],
  ['{"vidas": 1e999}', /demasiado grande/],
  ["[1]", /debe ser un objeto/],
  ["{vidas: 9}", /--ajustes:1:2 no es JSON valido/],
  ["vidas=9", /no es un archivo ni un objeto JSON/],
  ["otros.json", /otros\.json: no existe/],
]) {
  test(`--ajustes ${settings} is refused with its cause`, async () => {
    const { status, stderr } = await run("correr", ".", "--ajustes", settings);
    assert.equal(status, 2);
    assert.match(stderr, message);
  });
}

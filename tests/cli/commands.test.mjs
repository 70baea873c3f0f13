// `validar` and `correr`, and how every command answers a wrong call.

import assert from "node:assert/strict";
import { readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { copyOf, fixture, greengames, makeGame, newFolder, writeFiles } from "./support.mjs";

test("a game outside the checkout goes through the four commands", async () => {
  const game = copyOf("pelota");
  for (const command of ["validar", "probar", "correr", "determinismo"]) {
    const { status, all } = await greengames([command, "."], { cwd: game });
    assert.equal(status, 0, all);
  }
});

test("validar fails on a warning only with --estricto", async () => {
  const cwd = makeGame({ script: "\nconst t = Date.now();" });
  const lenient = await greengames(["validar", "."], { cwd });
  assert.equal(lenient.status, 0);
  assert.match(
    lenient.stdout,
    /^scripts\/principal\.ts:2:11 aviso: Date\.now\(\) .* Usa reloj\.ahora$/m,
  );
  const strict = await greengames(["validar", ".", "--estricto", "--json"], { cwd });
  assert.deepEqual(
    [strict.status, strict.json.ok, strict.json.juegos[0].avisos.length],
    [1, false, 1],
  );
});

test("correr --json prints the match alone, and console.log goes to standard error", async () => {
  const script = `console.log("hola", 1, "\\x1b[2J");
    juego.anotar("con", [juego.semilla, juego.dificultad]);
    const unchecked: string = 5;
    reloj.despues(1, () => { juego.puntaje = 2; juego.ganar(); });`;
  const { status, json, stderr } = await greengames([
    "correr",
    makeGame({ script }),
    "--json",
    "--semilla",
    2 ** 32 - 1,
    "--dificultad",
    "Difícil",
  ]);
  assert.equal(status, 0);
  assert.match(json.huella, /^[0-9a-f]+$/);
  const datos = { con: [2 ** 32 - 1, "dificil"] };
  assert.deepEqual(json, {
    resultado: "victoria",
    puntaje: 2,
    cuadros: 60,
    segundos: 1,
    huella: json.huella,
    datos,
  });
  assert.equal(stderr, "[cuadro 0] hola 1 \ufffd[2J\n");
});

test("an exception names its TypeScript file and line, frame, seed and difficulty", async () => {
  const files = {
    "scripts/part.ts": 'type T = 1;\n\nexport function fail(): T {\n  throw new Error("ay");\n}',
  };
  const cwd = makeGame({
    script: 'import { fail } from "./part";\nreloj.despues(0.5, () => { fail(); });',
    files,
  });
  const { status, stderr, json } = await greengames(["correr", ".", "--semilla", 7, "--json"], {
    cwd,
  });
  assert.deepEqual([status, json.resultado, json.error.codigo], [1, "error", "EXCEPCION"]);
  assert.match(
    stderr,
    /^scripts\/part\.ts:4:\d+ error del juego: .*ay .*cuadro 30, semilla 7, dificultad normal/,
  );
  assert.match(stderr, /scripts\/principal\.ts:2/);
});

test("saved progress goes into a match and comes out of it", async () => {
  const cwd = writeFiles(newFolder(), { "progreso.json": "\ufeff1\r\n" });
  const words = [
    "correr",
    fixture("pelota"),
    "--guardado",
    "progreso.json",
    "--guardar",
    "progreso.json",
    "--json",
  ];
  const { json } = await greengames(words, { cwd });
  assert.equal(json.datos.record, 1);
  assert.equal(readFileSync(path.join(cwd, "progreso.json"), "utf8"), `${json.puntaje}\n`);
});

function without(file) {
  const game = makeGame();
  rmSync(path.join(game, file));
  return game;
}

const good = makeGame();
const untitled = makeGame({ manifest: { titulo: 3 } });
const misspelt = makeGame({ script: "\nlet = = 1;" });

for (const [what, words, expected, message] of [
  ["a broken manifest", ["correr", untitled], 2, /juego\.json:3:3 "titulo" debe ser un texto/],
  [
    "a manifest that is not JSON",
    ["validar", makeGame({ files: { "juego.json": "{" } })],
    2,
    /no es JSON valido/,
  ],
  ["a missing manifest", ["probar", without("juego.json")], 2, /falta .*juego\.json/],
  [
    "a missing script",
    ["determinismo", without("scripts/principal.ts")],
    2,
    /falta .*scripts\/principal\.ts/,
  ],
  [
    "a missing recording",
    ["repetir", good, "nada.json"],
    2,
    /no se puede leer nada\.json: no existe/,
  ],
  ["a file that is no game", ["correr", fixture("pelota/pruebas/guion.ts")], 2, /no es un juego/],
  ["an unknown game", ["correr", "pinbal"], 2, /Quisiste decir "pinball"/],
  ["a syntax error", ["probar", misspelt], 1, /principal\.ts:2:7 error de sintaxis/],
  ["an unknown difficulty", ["correr", good, "--dificultad", "x"], 2, /facil, normal, dificil/],
  ["a seed out of range", ["correr", good, "--semilla", 2 ** 32], 2, /entero de 0 a 4294967295/],
  ["a negative seed", ["probar", good, "--semilla", -1], 2, /entero de 0 a 4294967295/],
  [
    "an unknown engine",
    ["determinismo", "--motores", "node,v8"],
    2,
    /Debe ser uno de: node, nativo/,
  ],
  [
    "options that conflict",
    ["probar", good, "--semilla", 1, "--semillas", 2],
    2,
    /no se puede usar junto con/,
  ],
  ["a fragment out of range", ["probar", good, "--fragmento", "3/2"], 2, /i de 1 a n/],
  [
    "an unknown option",
    ["correr", good, "--semila", 1],
    2,
    /no existe la opcion "--semila". Quisiste decir --semilla/,
  ],
  ["an argument too many", ["correr", good, "otro"], 2, /sobran argumentos/],
  ["an output that is a folder", ["correr", good, "--grabar", good], 2, /es una carpeta/],
]) {
  test(`${what} gets one message and exit status ${expected}`, async () => {
    const { status, stderr, json } = await greengames([...words, "--json"]);
    assert.equal(status, expected, stderr);
    assert.match(stderr, /^error: .*\n$/);
    assert.match(stderr, message);
    assert.match(json.error.mensaje, message);
  });
}

test("a wrong API argument faults the match, at its line", async () => {
  const { status, stderr } = await greengames([
    "correr",
    makeGame({ script: "\nmundo.crear({ ancho: NaN });" }),
  ]);
  assert.equal(status, 1);
  assert.match(stderr, /principal\.ts:2:\d+ error del juego: .*ancho/);
});

test("for validar, a wrong manifest and a syntax error are checks that fail", async () => {
  const { status, json } = await greengames(["validar", untitled, misspelt, "--json"]);
  assert.deepEqual(
    [status, ...json.juegos.map(({ errores }) => errores[0].regla)],
    [1, "manifiesto", "sintaxis"],
  );
});

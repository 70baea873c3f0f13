import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { TEMPLATES } from "../../dist/node-harness/create/template.js";
import { greengames, newFolder, root, writeFiles } from "../cli/support.mjs";

const read = (...parts) => readFileSync(path.join(...parts), "utf8");

for (const template of TEMPLATES) {
  test(`${template}: its bot wins, and an editor knows its types with nothing installed`, async () => {
    const folder = path.join(newFolder(), "ñandú veloz");
    assert.equal((await greengames(["crear", folder, "--plantilla", template])).status, 0);
    assert.equal(JSON.parse(read(folder, "juego.json")).titulo, "Ñandú veloz");
    assert.equal(JSON.parse(read(folder, "package.json")).name, "nandu-veloz");

    const { json } = await greengames(["correr", folder, "--dificultad", "dificil", "--json"]);
    assert.equal(json.resultado, "victoria");

    const [setting] = Object.keys(JSON.parse(read(folder, "juego.json")).ajustes);
    writeFiles(folder, {
      "scripts/typed.ts": `// @ts-expect-error\nexport const text: string = juego.ajustes.${setting};`,
    });
    const tsc = path.join(root, "node_modules/typescript/bin/tsc");
    execFileSync(process.execPath, [tsc, "-p", folder, "--skipDefaultLibCheck"], {
      stdio: "inherit",
    });
  });
}

test("a file of the game that exists stops everything, even a broken link", async () => {
  const withScript = writeFiles(newFolder(), { "scripts/principal.ts": "mine" });
  const withLink = newFolder();
  symlinkSync("nowhere", path.join(withLink, "juego.json"));
  for (const folder of [withScript, withLink]) {
    const before = readdirSync(folder, { recursive: true });
    const { status, json } = await greengames(["crear", folder, "--json"]);
    assert.deepEqual([status, json.error.codigo], [2, "YA_EXISTE"]);
    assert.deepEqual(readdirSync(folder, { recursive: true }), before);
  }
  assert.equal(read(withScript, "scripts/principal.ts"), "mine");
});

test("a failure half way leaves nothing behind", async () => {
  const folder = writeFiles(newFolder(), { tipos: "a file" });
  const { status, stderr } = await greengames(["crear", folder]);
  assert.equal(status, 2);
  assert.match(stderr, /tipos no es una carpeta/);
  assert.deepEqual(readdirSync(folder), ["tipos"]);
});

test("the project's own files are kept, a title stays text, and types can be added again", async () => {
  const folder = writeFiles(newFolder(), { "package.json": "mine", "README.md": "mine" });
  const title = 'El "$&" \\ 1';
  const { json } = await greengames(["crear", folder, "--titulo", title, "--json"]);
  assert.deepEqual(json.conservados, ["package.json", "README.md"]);
  assert.equal(read(folder, "package.json") + read(folder, "README.md"), "minemine");
  const { titulo, $schema } = JSON.parse(read(folder, "juego.json"));
  assert.equal(titulo, title);

  rmSync(path.join(folder, "tipos"), { recursive: true });
  const again = await greengames(["crear", folder, "--tipos", "--json"]);
  assert.deepEqual(again.json.conservados, ["tsconfig.json", ".vscode/launch.json"]);
  assert.ok(existsSync(path.join(folder, $schema)));
});

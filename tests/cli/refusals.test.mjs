import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { cargarMotor, empaquetar, Rechazo, verificar } from "greengames";
import { greengames, makeGame } from "./support.mjs";

const keyOf = ({ codigo, motivo, valores }) => [codigo, motivo, valores];

test("a Rechazo made from a code and a text takes its key from the code", () => {
  const refusal = new Rechazo("OTRO_JUEGO", "no es este");
  assert.deepEqual(keyOf(refusal), ["OTRO_JUEGO", "otro-juego", {}]);
  assert.deepEqual([refusal.message, refusal.mensaje], ["no es este", "no es este"]);
});

test("the library's refusals and verdicts carry a key and its values", async () => {
  const bundle = await empaquetar(makeGame({ script: "" }));
  const match = (await cargarMotor()).abrir(bundle).crearPartida();
  match.avanzarHasta(5);
  const recording = match.grabacion();
  match.cerrar();
  assert.throws(() => match.avanzar(), { codigo: "PETICION_INVALIDA", motivo: "partida-cerrada" });
  assert.deepEqual(keyOf(await verificar(bundle, recording)), [
    "PARTIDA_INCOMPLETA",
    "partida-incompleta",
    { cuadro: 5 },
  ]);
  await assert.rejects(verificar(bundle, recording, { semilla: "7" }), {
    message: 'semilla debe ser un entero de 0 a 4294967295, y es el texto "7"',
    motivo: "opcion-fuera-de-rango",
    valores: { nombre: "semilla", minimo: 0, maximo: 4294967295, valor: "7", tipo: "string" },
  });
});

test("the command and the bundler give each mistake in a file its place, key and values", async () => {
  const game = makeGame({ manifest: { titulo: undefined, titlo: "Prueba" } });
  const { status, json } = await greengames(["correr", game, "--json"]);
  assert.deepEqual(
    [status, json.error.codigo, json.error.motivo],
    [2, "MANIFIESTO_INVALIDO", "problemas"],
  );
  // The mistyped key stands for the missing one too.
  const [{ archivo, motivo, valores }, ...others] = json.error.valores.problemas;
  assert.deepEqual(
    [archivo, motivo, valores.clave, valores.sugerencia, others],
    ["juego.json", "clave-desconocida", "titlo", "titulo", []],
  );
  await assert.rejects(empaquetar(game), { name: "Rechazo", valores: json.error.valores });
});

test("a file that cannot be read is told by the system's code, and a wrong call by its kind", async () => {
  const game = makeGame();
  const unread = await greengames(["repetir", game, path.join(game, "nada.json"), "--json"]);
  const { motivo, valores } = unread.json.error;
  assert.deepEqual([motivo, valores.sistema], ["lectura-fallida", "ENOENT"]);
  const wrong = await greengames(["correr", "--json"]);
  assert.deepEqual(keyOf(wrong.json.error), ["LLAMADA_INVALIDA", "falta-argumento", {}]);
});

// Runs in Chromium for page.ts. Each contender gives the page's milliseconds of script a frame.

import { Container, Sprite, Texture } from "pixi.js";
import { Scene } from "../../runtime/host/library/scene.ts";
import { buffersOf } from "../../runtime/host/library/scene-changes.ts";
import { cargarMotor, type Paquete } from "../../runtime/index.ts";
import { Art } from "../../web/draw/art.ts";
import { Painter } from "../../web/draw/painter.ts";
import { createRenderer } from "../../web/draw/renderer.ts";
import { loadResources } from "../../web/resources/resources.ts";
import { words } from "../../web/words/words.ts";

const [WIDTH, HEIGHT] = [960, 540];
const FRAMES = 60;

const engine = await cargarMotor(await (await fetch("player.wasm")).arrayBuffer());
const resourcesOf = (bundle: Paquete) =>
  loadResources(
    bundle,
    (file) => new URL(file, location.href),
    () => undefined,
  );

/** The match's own time is not counted, as it is the Worker's, and nor is waiting for the screen. */
async function timed<Input>(prepare: () => Input, draw: (input: Input) => void) {
  const times: number[] = [];
  for (const input of Array.from({ length: FRAMES }, prepare)) {
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    draw(input);
    times.push(performance.now() - start);
  }
  return { mean: times.reduce((sum, ms) => sum + ms) / FRAMES, worst: Math.max(...times) };
}

type Timed = () => ReturnType<typeof timed>;

const newCanvas = () => document.body.appendChild(document.createElement("canvas"));

export async function painted(bundle: Paquete): Promise<Timed> {
  const [match, scene] = [engine.abrir(bundle).crearPartida(), new Scene()];
  const painter = await Painter.create(newCanvas());
  painter.use(new Art(await resourcesOf(bundle), bundle.manifiesto, words, reportError));
  painter.resize(WIDTH, HEIGHT, 1);
  const next = () => {
    match.avanzar();
    return match.cambios();
  };
  return () =>
    timed(next, (changes) => {
      scene.apply(structuredClone(changes, { transfer: buffersOf([changes]) }));
      painter.draw(scene, 0.5, 1 / 60);
    });
}

/** The pieces of a bundle's first frame, as sprites that a plain loop moves. */
export async function plain(bundle: Paquete): Promise<Timed> {
  const [picture] = (await resourcesOf(bundle)).pictures.values();
  const texture = picture && Texture.from(picture.source);
  const renderer = await createRenderer(newCanvas());
  renderer.resize(WIDTH, HEIGHT);
  const stage = new Container();
  const { piezas } = engine.abrir(bundle).crearPartida().escena();
  const sprites = piezas.map(({ x, y, aspecto }) =>
    stage.addChild(
      new Sprite({ texture, anchor: 0.5, x, y, width: aspecto.ancho, height: aspecto.alto }),
    ),
  );
  const move = () => {
    for (const sprite of sprites) sprite.position.set(sprite.x + 0.1, sprite.y + 0.05);
    renderer.render(stage);
  };
  return () => timed(() => undefined, move);
}

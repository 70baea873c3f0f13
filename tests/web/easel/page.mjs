// A page with only a match, the painter and the speakers' parts, which a test drives by hand.

import { Scene } from "../../../runtime/host/library/scene.ts";
import { cargarMotor } from "../../../runtime/index.ts";
import { Art } from "../../../web/draw/art.ts";
import { Painter } from "../../../web/draw/painter.ts";
import { loadResources } from "../../../web/resources/resources.ts";
import { words } from "../../../web/words/words.ts";

export { Loops } from "../../../web/sound/loops.ts";

const engine = await cargarMotor(await (await fetch("player.wasm")).arrayBuffer());

/** A match of a bundle whose files are beside the page, on a canvas of its resolution. */
export async function open(bundle) {
  const { ancho, alto } = bundle.manifiesto.resolucion;
  const canvas = document.createElement("canvas");
  document.body.replaceChildren(canvas);
  const painter = await Painter.create(canvas);
  const resources = await loadResources(
    bundle,
    (file) => new URL(file, location.href),
    () => {},
  );
  const warnings = [];
  const forget = () =>
    painter.use(new Art(resources, bundle.manifiesto, words, (warning) => warnings.push(warning)));
  forget();
  painter.resize(ancho, alto, 1);
  const game = engine.abrir(bundle);

  function play() {
    const [match, scene] = [game.crearPartida(), new Scene()];
    const step = (frames, input) => {
      for (let frame = 0; frame < frames; frame++) match.avanzar(input);
      const { error } = match.marcador();
      if (error) throw new Error(error.mensaje);
      return scene.apply(match.cambios());
    };
    return { match, scene, step };
  }

  const live = play();
  const copy = new OffscreenCanvas(ancho, alto).getContext("2d", { willReadFrequently: true });
  function picture(scene, seconds = 0) {
    painter.draw(scene, 1, seconds);
    copy.drawImage(canvas, 0, 0);
    return copy.getImageData(0, 0, ancho, alto);
  }
  return {
    ...live,
    forget,
    picture,
    painter,
    warnings,
    play,
    /** Plays some frames and draws. Returns the picture. */
    shoot(frames = 0, seconds = 0) {
      for (const effect of live.step(frames)) painter.show(effect);
      return picture(live.scene, seconds);
    },
  };
}

export function colorAt({ data, width }, x, y) {
  const at = 4 * (y * width + x);
  return [...data.slice(at, at + 3)];
}

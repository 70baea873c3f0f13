import { HEIGHT, WIDTH } from "./arena";
import { heroes } from "./heroes";

const limites = { izquierda: 0, derecha: WIDTH, abajo: 0, arriba: HEIGHT };
/** Logical pixels to a metre. */
const CLOSEST_ZOOM = 38;
const MARGIN_METRES = 9;

/** The common camera backs away to hold everyone. Online, each player also has their own. */
export function followHeroes(): void {
  const eye = mundo.crear({ cuerpo: "ninguno", visible: false });
  const frameAll = () => {
    const [xs, ys] = [heroes().map(({ x }) => x), heroes().map(({ y }) => y)];
    const [left, right] = [Math.min(...xs), Math.max(...xs)];
    const [bottom, top] = [Math.min(...ys), Math.max(...ys)];
    eye.x = (left + right) / 2;
    eye.y = (bottom + top) / 2;
    pantalla.camara.zoom = Math.min(
      CLOSEST_ZOOM,
      pantalla.ancho / (right - left + MARGIN_METRES),
      pantalla.alto / (top - bottom + MARGIN_METRES),
    );
  };
  frameAll();
  mundo.alCuadro(frameAll);
  pantalla.camara.seguir(eye, { limites });

  if (!entrada.enLinea) return;
  for (const hero of heroes()) {
    const camera = pantalla.camaraDe(hero.datos.seat);
    camera.zoom = CLOSEST_ZOOM;
    camera.seguir(hero, { limites });
  }
}

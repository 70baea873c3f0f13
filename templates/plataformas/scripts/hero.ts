// The hero's looks and sounds. `crearHeroe` does the running and jumping.

import { crearHeroe } from "greengames/plataformas";

const FRAMES = { quieto: [0], corre: [2, 3, 4, 5], sube: [6], cae: [7] };

export function createHero(start: Punto): Pieza {
  const hero = crearHeroe(
    { nombre: "jugador", ...start, imagen: "heroe.svg", escalaX: 1.5 },
    {
      velocidad: juego.ajustes.velocidad,
      // The height of a jump, in metres.
      salto: juego.ajustes.salto,
      ordenes: () => ({ x: entrada.eje("x"), saltar: entrada.mantenida("saltar") }),
      alSaltar: () => sonido.tocar("salto.wav", { volumen: 0.35 }),
    },
  );
  mundo.alCuadro(() => hero.pieza.animar({ fotogramas: FRAMES[hero.postura], fps: 12 }));
  return hero.pieza;
}

// A slingshot against a castle. The rules are one sequence, at the end of this file:
// aim, fly, let the dust settle, and again while there are acorns and grumos.

import { GRAVITY, POUCH } from "./ballistics.ts";
import { buildCastle } from "./castle.ts";
import { explode, strike, watchForDamage } from "./damage.ts";
import { showHint, showStatus, showWind } from "./hud.ts";
import { aim } from "./slingshot.ts";

/** Seconds from an acorn's first knock until it bursts by itself. */
const FUSE = 1;
const SPARE_ACORN_POINTS = 500;

let acorns: number = juego.ajustes.bellotas;
/** Sideways acceleration of an acorn, in m/s². It changes with each shot. */
let wind = 0;
let aiming = false;

mundo.gravedad = { x: 0, y: -GRAVITY };
Object.assign(pantalla.camara, { x: 20, y: 9, zoom: 24 });
pantalla.fondo = "#141c3f";
mundo.crear({
  cuerpo: "ninguno",
  x: 20,
  y: 9,
  ancho: 40,
  alto: 22.5,
  imagen: "fondo.svg",
  capa: -1,
});
mundo.crear({
  nombre: "suelo",
  cuerpo: "fijo",
  x: 20,
  y: -1,
  ancho: 120,
  alto: 2,
  friccion: 0.9,
  visible: false,
});
buildCastle();
watchForDamage();
sonido.musica("musica.wav", { volumen: 0.3 });

juego.vigilar("viento", () => wind);
juego.vigilar("apuntando", () => aiming);

juego.alCuadro(() => {
  const grumos = mundo.piezas("grumo");
  // One that rolls off the screen could never be hit again.
  for (const grumo of grumos) if (grumo.x < 0 || grumo.x > 40) strike(grumo, Infinity);
  showStatus(acorns, grumos.length);
});

/** Launches an acorn, and yields when it has burst or left the field. */
function fly(velocity: Punto): Promise<void> {
  const acorn = mundo.crear({
    nombre: "bellota",
    forma: "circulo",
    ...POUCH,
    vx: velocity.x,
    vy: velocity.y,
    giro: -6,
    densidad: 5,
    rapida: true,
    imagen: "bellota.svg",
    escala: 1.2,
    capa: 2,
  });
  const launched = reloj.cuadro;
  let burstAt = Infinity;
  acorn.alTocar(() => {
    burstAt = Math.min(burstAt, reloj.ahora + FUSE);
  });
  sonido.tocar("lanzar.wav", { volumen: 0.6 });

  return new Promise((resolve) => {
    const flying = juego.alCuadro(() => {
      const place = { x: acorn.x, y: acorn.y };
      acorn.aplicarFuerza(wind * acorn.masa, 0);
      if (reloj.cuadro % 4 === 0) {
        mundo.particulas({ ...place, cantidad: 2, color: "#ffc94a", tamano: 0.2, velocidad: 0.6 });
      }
      const pressed = entrada.pulsada("disparar") || entrada.puntero.pulsado;
      const bursts = (pressed && reloj.cuadro > launched + 10) || reloj.ahora >= burstAt;
      if (!bursts && place.x > -5 && place.x < 45) return;
      flying.cancelar();
      acorn.quitar();
      if (bursts) explode(place, juego.ajustes.alcance);
      resolve();
    });
  });
}

/** Waits until nothing is falling, but never for more than four seconds. */
async function settle(): Promise<void> {
  for (let check = 0; check < 8; check++) {
    await reloj.esperar(0.5);
    const moving = mundo.piezas().some((piece) => piece.masa > 0 && Math.abs(piece.vy) > 1);
    if (check > 0 && !moving) return;
  }
}

while (acorns > 0 && mundo.buscar("grumo")) {
  wind = (juego.ajustes.viento * azar.entero(-2, 2)) / 2;
  showWind(wind);
  showHint({
    es: "Tensa el tirachinas y derriba a todos los grumos.",
    en: "Pull the slingshot and knock down every grumo.",
  });
  aiming = true;
  const velocity = await aim(wind);

  acorns -= 1;
  showHint({ es: "¡Pulsa otra vez para que estalle!", en: "Press again to burst it!" });
  aiming = false;
  await fly(velocity);

  showHint("");
  await settle();
}

juego.anotar("bellotas", acorns);
if (mundo.buscar("grumo")) {
  sonido.tocar("derrota.wav", { volumen: 0.6 });
  juego.perder({ motivo: { es: "Se acabaron las bellotas.", en: "You ran out of acorns." } });
} else {
  juego.puntaje += acorns * SPARE_ACORN_POINTS;
  showStatus(acorns, 0);
  sonido.tocar("victoria.wav", { volumen: 0.6 });
  juego.ganar();
}

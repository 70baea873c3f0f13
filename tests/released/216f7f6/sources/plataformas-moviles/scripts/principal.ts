// A race against the clock over moving platforms. The level's witness says how quickly it can be
// done, so every seed gets a time limit that is fair to it.

import { centro, esSeguro, montarNivel } from "greengames/plataformas";
import { animateHero, drawClock, drawLandscape, popUp } from "./aspecto.ts";
import { level } from "./nivel.ts";

const { margen, castigo } = juego.ajustes;

const bestSeconds = (level.testigo.at(-1)?.t ?? 0) / level.perfil.velocidad;
/** The match time at which the race is lost. Coins push it back, and falls bring it forward. */
let deadline = Math.ceil(bestSeconds * margen);

const start: LugarDeNivel = { ...level.inicio, capa: 0 };
const refuges = level.testigo.filter((step) => esSeguro(level, step));
/** How far the hero has come on foot. After a fall it returns to the last refuge before that. */
let conquered = start.x;

const stage = montarNivel(level, {
  losetas: "losetas.svg",
  plataforma: { imagen: "plataforma.svg" },
  obstaculo: { imagen: "enemigo.svg" },
  heroe: { imagen: "heroe.svg", escalaX: 1.6, escalaY: 1.15, capa: 2 },
  alSaltar: () => sonido.tocar("salto.wav", { volumen: 0.3 }),
  alHerirse() {
    deadline -= castigo;
    popUp(stage.heroe, `-${castigo} s`, "#ff5d6c");
    sonido.tocar("golpe.wav", { volumen: 0.5 });
    const refuge = refuges.findLast(({ x }) => x <= conquered) ?? start;
    reloj.despues(0.5, () => stage.reaparecer(refuge));
  },
  alLlegar() {
    juego.puntaje += 10 * Math.floor(deadline - reloj.ahora);
    sonido.tocar("victoria.wav", { volumen: 0.6 });
    juego.ganar();
  },
});

// Over the middle of each ride hang two coins: one for standing still, and one for a daring jump.
for (const { ruta } of level.plataformas) {
  const middle = (values: number[]) => (Math.min(...values) + Math.max(...values)) / 2;
  const { x, y } = centro({ x: middle(ruta.map(({ x }) => x)), y: middle(ruta.map(({ y }) => y)) });
  for (const height of [1, 1 + level.perfil.salto]) {
    mundo
      .crear({
        nombre: "moneda",
        cuerpo: "fijo",
        sensor: true,
        x: x + 0.5,
        y: y + height,
        imagen: "moneda.svg",
      })
      .animar({ fotogramas: [0, 1, 2, 3, 4, 5] });
  }
}

stage.heroe.alTocar("moneda", (coin) => {
  popUp(coin, "+1 s", "#ffc94a");
  coin.quitar();
  deadline += 1;
  juego.puntaje += 25;
  sonido.tocar("moneda.wav", { volumen: 0.4 });
});

drawLandscape(level);
const showClock = drawClock(deadline);

juego.alCuadro(() => {
  const { heroe, postura } = stage;
  if (postura !== "herido" && heroe.suelo?.es("terreno")) conquered = heroe.x;
  animateHero(stage);
  showClock(deadline - reloj.ahora);
  if (reloj.ahora >= deadline) {
    sonido.tocar("derrota.wav", { volumen: 0.6 });
    juego.perder({ motivo: { es: "Se acabó el tiempo.", en: "Time ran out." } });
  }
});
juego.anotar("nivel", level.metricas);

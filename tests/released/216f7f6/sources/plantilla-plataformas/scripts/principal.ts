// A platformer. This file runs once, when a match starts. Edit the level with Tiled.

import map from "../recursos/nivel.tmx";
import { createHero } from "./hero";
import { createHud } from "./hud";
import { buildLevel } from "./level";

const COIN_POINTS = 10;
const LIFE_POINTS = 50;
/** Reaching the goal earns a point for each second under this. */
const PAR_SECONDS = 90;

mundo.gravedad = { x: 0, y: -36 };
let checkpoint = buildLevel(map);
let lives = juego.ajustes.vidas;
const hero = createHero(checkpoint);
const showLives = createHud(lives);

pantalla.camara.zoom = 45;
pantalla.camara.seguir(hero, { limites: { izquierda: 0, derecha: map.columnas, abajo: 0 } });

function hurt(): void {
  // One fall may touch two dangers in the same frame.
  if (hero.x === checkpoint.x && hero.y === checkpoint.y) return;
  mundo.particulas({ x: hero.x, y: hero.y, color: "#4ade80", cantidad: 24 });
  pantalla.camara.sacudir(8, 0.3);
  lives -= 1;
  showLives(lives);
  sonido.tocar(lives > 0 ? "golpe.wav" : "derrota.wav", { volumen: 0.5 });
  if (lives > 0) Object.assign(hero, checkpoint, { vx: 0, vy: 0 });
  else juego.perder({ motivo: { es: "Te quedaste sin vidas.", en: "You ran out of lives." } });
}

hero.alTocar("peligro", hurt);
juego.alCuadro(() => {
  if (hero.y < -1) hurt();
});

hero.alTocar("moneda", (coin) => {
  juego.puntaje += COIN_POINTS;
  mundo.particulas({ x: coin.x, y: coin.y, color: "#ffc94a" });
  sonido.tocar("moneda.wav", { volumen: 0.4 });
  coin.quitar();
});

hero.alTocar("bandera", (flag) => {
  if (flag.fotograma === 1) return;
  flag.fotograma = 1;
  checkpoint = { x: flag.x, y: flag.y };
  sonido.tocar("control.wav", { volumen: 0.5 });
});

hero.alTocar("meta", () => {
  juego.puntaje += lives * LIFE_POINTS + Math.max(0, Math.floor(PAR_SECONDS - reloj.ahora));
  juego.anotar("vidas", lives);
  sonido.tocar("victoria.wav", { volumen: 0.5 });
  juego.ganar();
});

// Red light, green light. Brote needs a moment to stop, so the warning is the time to let go.

import { buildCourse, FINISH, rollThistles, START, VIEW } from "./course.ts";
import { showLight, showStatus } from "./hud.ts";
import { type Light, runLight } from "./light.ts";

/** Metres per second: on grass, in a puddle, and the least that the owl notices. */
const SPEED = 6;
const WADING_SPEED = 2.5;
const NOTICED_SPEED = 0.6;
/** The share of the gap to the wanted speed that closes each frame. Stopping takes 12 frames. */
const GRIP = 0.18;
const STUN_SECONDS = 1.2;
const COIN_POINTS = 10;

let light: Light = "verde";
let lives: number = juego.ajustes.vidas;
let coins = 0;
let stunnedUntil = 0;
/** One red light costs one life at most. */
let excused = false;

buildCourse();
const hero = mundo.crear({
  nombre: "jugador",
  forma: "circulo",
  ...START,
  friccion: 0,
  sinRotacion: true,
  imagen: "heroe.svg",
  escala: 1.5,
  capa: 2,
});
pantalla.camara.seguir(hero, { limites: VIEW });
sonido.musica("musica.wav", { volumen: 0.3 });

const secondsLeft = () => juego.ajustes.segundos - reloj.ahora;

// The bot learns from these what a person reads on the screen.
juego.vigilar("luz", () => light);
juego.vigilar("segundos", () => Math.ceil(secondsLeft()));
juego.anotar("monedas", coins);
juego.anotar("vidas", lives);

void runLight((next) => {
  light = next;
  excused = false;
  showLight(light);
  sonido.tocar(`${light}.wav`, { volumen: 0.6 });
});

juego.alCuadro(() => {
  walk();
  rollThistles(light !== "rojo");
  if (light === "rojo" && !excused && Math.hypot(hero.vx, hero.vy) > NOTICED_SPEED) getCaught();
  if (secondsLeft() <= 0) lose({ es: "Se acabó el tiempo.", en: "Time ran out." });
  showStatus(lives, coins, secondsLeft(), hero.x / FINISH);
});

hero.alTocar("moneda", (coin) => {
  mundo.particulas({ x: coin.x, y: coin.y, color: "#ffc94a", tamano: 0.2, velocidad: 5 });
  sonido.tocar("moneda.wav", { volumen: 0.5 });
  coin.quitar();
  coins += 1;
  juego.puntaje += COIN_POINTS;
  juego.anotar("monedas", coins);
});

hero.alTocar("charco", () => {
  mundo.particulas({ x: hero.x, y: hero.y, color: "#56c7f2", tamano: 0.18, velocidad: 3 });
});

hero.alTocar("cardo", stun);

hero.alTocar("meta", () => {
  juego.puntaje += Math.ceil(secondsLeft());
  mundo.particulas({
    x: hero.x,
    y: hero.y,
    cantidad: 60,
    color: "#4ade80",
    tamano: 0.25,
    velocidad: 9,
  });
  sonido.tocar("victoria.wav", { volumen: 0.6 });
  juego.ganar();
});

function walk(): void {
  const stunned = reloj.ahora < stunnedUntil;
  const x = stunned ? 0 : entrada.eje("x");
  const y = stunned ? 0 : entrada.eje("y");
  const wading = hero.contactos().some((piece) => piece.es("charco"));
  const speed = (wading ? WADING_SPEED : SPEED) / Math.max(1, Math.hypot(x, y));
  hero.vx += GRIP * (x * speed - hero.vx);
  hero.vy += GRIP * (y * speed - hero.vy);
  if (x !== 0) hero.voltearX = x < 0;
  if (stunned) hero.animar({ fotogramas: [8] });
  else hero.animar({ fotogramas: x === 0 && y === 0 ? [0] : [2, 3, 4, 5] });
}

function stun(): void {
  stunnedUntil = reloj.ahora + STUN_SECONDS;
  hero.vx = 0;
  hero.vy = 0;
  mundo.particulas({ x: hero.x, y: hero.y, color: "#ff5d6c", tamano: 0.2, velocidad: 5 });
  pantalla.camara.sacudir(8, 0.3);
  sonido.tocar("golpe.wav", { volumen: 0.6 });
}

function getCaught(): void {
  excused = true;
  lives -= 1;
  juego.anotar("vidas", lives);
  stun();
  if (lives === 0) lose({ es: "El búho te vio moverte.", en: "The owl saw you move." });
}

function lose(motivo: Frase): void {
  hero.animar({ fotogramas: [8] });
  sonido.tocar("derrota.wav", { volumen: 0.6 });
  juego.perder({ motivo });
}

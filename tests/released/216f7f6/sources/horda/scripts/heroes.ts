import { MIDDLE } from "./arena";
import { FIRST_STATS, type Stats } from "./upgrades";

/** A hero's `datos`. Times are those of `mundo.reloj`, which a pause stops. */
export interface Hero extends Stats {
  seat: number;
  health: number;
  loadedAt: number;
  dashedAt: number;
  hurtAt: number;
}

const COLOURS = ["#4ade80", "#5ec8f8", "#ffc94a", "#ff8fc7"];
const DASH = { seconds: 0.15, rest: 1, boost: 3 };
const SAFE_SECONDS = 0.9;
const { salud } = juego.ajustes;

export const heroes = () => mundo.piezas<Hero>("hero");

export const isUp = ({ datos }: Pieza<Hero>) => datos.health > 0;

/** The horde leaves alone those who are down, or have lost their connection. */
export const isInPlay = (hero: Pieza<Hero>) =>
  isUp(hero) && entrada.jugador(hero.datos.seat).conectado;

export function heal({ datos }: Pieza<Hero>, health: number): void {
  datos.health = Math.min(salud, datos.health + health);
}

const since = (moment: number) => mundo.reloj.ahora - moment;

function walk(hero: Pieza<Hero>): void {
  const { datos } = hero;
  const controls = entrada.jugador(datos.seat);
  if (controls.pulsada("esquivar") && since(datos.dashedAt) > DASH.rest) {
    datos.dashedAt = mundo.reloj.ahora;
  }
  const [x, y] = [controls.eje("x"), controls.eje("y")];
  const boost = since(datos.dashedAt) < DASH.seconds ? DASH.boost : 1;
  const speed = isUp(hero) ? (datos.speed * boost) / Math.max(1, Math.hypot(x, y)) : 0;
  hero.vx = x * speed;
  hero.vy = y * speed;
}

/** An enemy's touch hurts, and a friend's gets a fallen hero up. */
function feel(hero: Pieza<Hero>): void {
  const { datos } = hero;
  const touches = (name: string) => hero.contactos().some((other) => other.es(name));
  if (!isUp(hero) && touches("hero")) {
    heal(hero, Math.ceil(salud / 3));
    datos.hurtAt = mundo.reloj.ahora;
    sonido.tocar("control.wav", { volumen: 0.4, tono: 1.5 });
  }
  const isSafe = since(datos.hurtAt) < SAFE_SECONDS || since(datos.dashedAt) < DASH.seconds;
  if (isSafe || !isInPlay(hero) || !touches("enemy")) return;
  datos.health -= 1;
  datos.hurtAt = mundo.reloj.ahora;
  (entrada.enLinea ? pantalla.camaraDe(datos.seat) : pantalla.camara).sacudir(8, 0.25);
  sonido.tocar("dano.wav", { volumen: 0.4 });
}

/** The body is not drawn. Its figure, lantern and health bar are children, and go where it goes. */
function dress(hero: Pieza<Hero>): void {
  const { datos } = hero;
  const padre = hero;
  const figure = mundo.crear({
    padre,
    y: 0.15,
    ancho: 1.4,
    alto: 1.4,
    imagen: "heroes.svg",
    ordenY: true,
  });
  const lantern = mundo.crear({
    padre,
    forma: "circulo",
    radio: 8,
    mezcla: "luz",
    color: "#ffdfa3",
  });
  const bar = { padre, x: -0.5, y: 1, anclaX: 0, ancho: 1, alto: 0.13, capa: 3 };
  mundo.crear({ ...bar, color: "#0b1020" });
  const health = mundo.crear({ ...bar, color: COLOURS[datos.seat - 1] });

  mundo.alCuadro(() => {
    const pose = !isUp(hero) ? [3] : hero.vx || hero.vy ? [1, 2] : [0];
    figure.animar({ fotogramas: pose.map((frame) => 4 * (datos.seat - 1) + frame), fps: 8 });
    if (hero.vx !== 0) figure.voltearX = hero.vx < 0;
    const blinks = since(datos.hurtAt) < SAFE_SECONDS && since(datos.hurtAt) % 0.15 < 0.07;
    figure.opacidad = blinks || !entrada.jugador(datos.seat).conectado ? 0.35 : 1;
    lantern.escala = (isUp(hero) ? 1 : 0.35) + 0.02 * Math.sin(7 * mundo.reloj.ahora);
    health.escalaX = datos.health / salud;
  });
}

export function createHero(seat: number): void {
  const hero = mundo.crear<Hero>({
    nombre: "hero",
    datos: { ...FIRST_STATS, seat, health: salud, loadedAt: 0, dashedAt: -9, hurtAt: -9 },
    forma: "circulo",
    radio: 0.4,
    x: MIDDLE.x + 1.5 * (seat - 1),
    y: MIDDLE.y,
    color: "",
    densidad: 30,
    friccion: 0,
    sinRotacion: true,
  });
  dress(hero);
  mundo.alCuadro(() => {
    walk(hero);
    feel(hero);
  });
}

import { direccion, distancia, vector } from "greengames/matematicas";
import { farPlace, findWaysTo, waypointFrom } from "./arena";
import { dropGem } from "./gems";
import { heroes, isInPlay } from "./heroes";

const BLOB = { health: 2, speed: 1.8, radius: 0.36, worth: 1, frame: 0, colour: "#c4b5fd" };
const MOTH = { health: 1, speed: 3, radius: 0.3, worth: 1, frame: 2, colour: "#ffb35c" };
const BRUTE = { health: 14, speed: 1.4, radius: 0.48, worth: 5, frame: 4, colour: "#ff5d6c" };

/** An enemy's `datos`. */
export type Enemy = typeof BLOB;

const enemies = () => mundo.piezas<Enemy>("enemy");

function kindFor(wave: number): Enemy {
  if (wave > 2 && azar.suerte(0.08)) return BRUTE;
  return wave > 1 && azar.suerte(0.25) ? MOTH : BLOB;
}

function spawn(wave: number): void {
  const place = farPlace();
  if (!place || enemies().length >= juego.ajustes.tope) return;
  const kind = kindFor(wave);
  const enemy = mundo.crear({
    nombre: "enemy",
    datos: { ...kind, health: kind.health + Math.floor(wave / 2) },
    forma: "circulo",
    radio: kind.radius,
    ...place,
    friccion: 0,
    sinRotacion: true,
    imagen: "enemigos.svg",
    escala: kind === BRUTE ? 1.9 : 1.5,
    ordenY: true,
  });
  enemy.animar({ fotogramas: [kind.frame, kind.frame + 1], fps: 3 * kind.speed });
}

export function sendWave(wave: number): Cancelable {
  const perSecond = (2 + wave * wave) * juego.ajustes.densidad * Math.sqrt(heroes().length);
  return mundo.reloj.cada(1 / perSecond, () => spawn(wave));
}

export function hit(enemy: Pieza<Enemy>, damage: number): void {
  enemy.datos.health -= damage;
  if (enemy.datos.health > 0) return;
  const { colour, worth } = enemy.datos;
  const place = vector(enemy);
  const sparks = { imagen: "iconos.svg", fotograma: 8, tamano: 0.4, cantidad: 5 + worth };
  mundo.particulas({ ...place, ...sparks, color: colour });
  sonido.tocar("golpe.wav", { volumen: 0.15, tono: 1 + azar.numero() / 2 });
  juego.puntaje += 10 * worth;
  dropGem(place, worth);
  enemy.quitar();
}

export function chaseHeroes(): void {
  const prey = () => heroes().filter(isInPlay);
  findWaysTo(prey());
  mundo.reloj.cada(0.4, () => findWaysTo(prey()));
  // Ten times a second looks the same as sixty, and leaves time to replay frames online.
  mundo.reloj.cada(0.1, () => {
    const inPlay = prey();
    const nearest = (place: Punto) =>
      inPlay.toSorted((a, b) => distancia(place, a) - distancia(place, b)).at(0);
    for (const enemy of enemies()) {
      const place = vector(enemy);
      const goal = waypointFrom(place) ?? nearest(place);
      if (goal) Object.assign(enemy, direccion(place, goal).por(enemy.datos.speed).comoVelocidad);
      enemy.voltearX = enemy.vx < 0;
    }
  });
}

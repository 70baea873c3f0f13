import { direccion } from "greengames/matematicas";
import { team } from "./team";

/** An enemy's `datos`. */
export interface Enemy {
  health: number;
  speed: number;
}

const BLOB = { health: 3, speed: 1.6, frames: [0, 1] };
const MOTH = { health: 1, speed: 3, frames: [2, 3] };

function spawn(): void {
  const { health, speed, frames } = azar.suerte(0.3) ? MOTH : BLOB;
  // Just off the screen.
  const side = azar.elegir([-1, 1]);
  const place = azar.suerte(0.5)
    ? { x: 13 * side, y: azar.entero(-6, 6) }
    : { x: azar.entero(-12, 12), y: 8 * side };
  const enemy = mundo.crear<Enemy>({
    nombre: "enemy",
    datos: { health, speed },
    forma: "circulo",
    radio: 0.42,
    ...place,
    friccion: 0,
    sinRotacion: true,
    imagen: "enemigos.svg",
    escala: 1.5,
    ordenY: true,
  });
  enemy.animar({ fotogramas: frames, fps: 3 * speed });
}

export function hit(enemy: Pieza<Enemy>, damage: number): void {
  enemy.datos.health -= damage;
  const dies = enemy.datos.health <= 0;
  mundo.particulas({ x: enemy.x, y: enemy.y, color: "#e9d5ff", cantidad: dies ? 16 : 3 });
  if (!dies) return;
  sonido.tocar("golpe.wav", { volumen: 0.25, balance: enemy.x / 12 });
  team.kills += 1;
  juego.puntaje += 10;
  enemy.quitar();
}

/** They come ever faster, and each chases the nearest hero. */
export function sendEnemies(): void {
  mundo.reloj.cada(1 / juego.ajustes.porSegundo, () => {
    for (let count = 0; count <= Math.floor(team.kills / 20); count++) spawn();
  });
  mundo.alCuadro(() => {
    for (const enemy of mundo.piezas<Enemy>("enemy")) {
      const hero = mundo.masCercana(enemy, "hero");
      if (hero) Object.assign(enemy, direccion(enemy, hero).por(enemy.datos.speed).comoVelocidad);
      enemy.voltearX = enemy.vx < 0;
    }
  });
}

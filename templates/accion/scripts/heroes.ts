import { anguloHacia, polar, vector } from "greengames/matematicas";
import { type Enemy, hit } from "./enemies";
import { team } from "./team";

const SAFE_SECONDS = 1.5;

function shoot(from: Punto, angle: number): void {
  const seed = mundo.crear({
    forma: "circulo",
    radio: 0.15,
    x: from.x,
    y: from.y,
    angulo: angle,
    ...polar(angle, 14).comoVelocidad,
    sensor: true,
    chocaCon: ["enemy"],
    imagen: "iconos.svg",
    fotograma: 4,
    escala: 2.2,
  });
  seed.alTocar<Enemy>("enemy", (enemy) => {
    seed.quitar();
    hit(enemy, team.damage);
  });
  mundo.reloj.despues(0.5, () => seed.quitar());
}

export function createHero(seat: number): void {
  const controls = entrada.jugador(seat);
  const hero = mundo.crear({
    nombre: "hero",
    // The game's own data, in times of `mundo.reloj`, which a pause stops.
    datos: { loadedAt: 0, safeUntil: 0 },
    forma: "circulo",
    radio: 0.45,
    x: 2 * seat - 3,
    densidad: 20,
    friccion: 0,
    sinRotacion: true,
    imagen: "heroes.svg",
    escala: 1.6,
    ordenY: true,
  });
  const first = 4 * (seat - 1);

  function walk(): void {
    const [x, y] = [controls.eje("x"), controls.eje("y")];
    Object.assign(hero, vector(x, y).limitado(1).por(team.speed).comoVelocidad);
    if (x !== 0) hero.voltearX = x < 0;
    hero.animar({ fotogramas: x || y ? [first + 1, first + 2] : [first], fps: 8 });
  }

  function target(): Punto | null {
    if (controls.puntero.mantenido) return controls.puntero.enMundo;
    return controls.mantenida("disparar") ? mundo.masCercana(hero, "enemy") : null;
  }

  function fire(now: number): void {
    const aim = now >= hero.datos.loadedAt && target();
    if (!aim) return;
    hero.datos.loadedAt = now + team.reload;
    for (let shot = 0; shot < team.shots; shot++) {
      shoot(hero, anguloHacia(hero, aim) + 0.14 * (shot - (team.shots - 1) / 2));
    }
    sonido.tocar("lanzar.wav", { volumen: 0.12, tono: 2, balance: hero.x / 12 });
  }

  function suffer(now: number): void {
    const isSafe = now < hero.datos.safeUntil;
    hero.opacidad = isSafe && now % 0.2 < 0.1 ? 0.3 : 1;
    if (isSafe || !hero.contactos().some((other) => other.es("enemy"))) return;
    team.lives -= 1;
    hero.datos.safeUntil = now + SAFE_SECONDS;
    pantalla.camara.sacudir(8, 0.25);
    sonido.tocar("dano.wav", { volumen: 0.5 });
  }

  mundo.alCuadro(() => {
    walk();
    fire(mundo.reloj.ahora);
    suffer(mundo.reloj.ahora);
  });
}

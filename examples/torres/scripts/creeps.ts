// The attackers. Each is a piece with no body, tagged "walker" or "flier", that moves by its velocity.

import {
  direccion,
  distancia,
  polar,
  type Vector,
  vector,
  velocidadDe,
} from "greengames/matematicas";
import { isWalkable, KEEP, ways } from "./board";
import { CREEPS, type CreepKind } from "./data";
import { banner, ring } from "./effects";
import { players, siege } from "./state";
import type { Tower } from "./towers";

interface Traits {
  kind: CreepKind;
  flies: boolean;
  health: number;
  fullHealth: number;
  speed: number;
  /** The share of its speed that frost leaves it, and until when. */
  chill: number;
  chilledUntil: number;
  sprite: Pieza;
  bar: Pieza;
}

export type Creep = Pieza<Traits>;

export const creepsNear = (place: Punto, radius: number, tag = "creep") =>
  mundo.cercanas<Traits>(place, radius, tag);

export const wayLeft = (creep: Creep) =>
  creep.datos.flies ? distancia(creep, KEEP) : ways.distancia(creep);

export function spawn(kind: CreepKind, { x, y }: Punto): void {
  const flies = kind === "bat";
  const size = CREEPS[kind].radius * (kind === "boss" ? 3.2 : 2.4);
  const etiquetas = [flies ? "flier" : "walker"];
  const creep: Creep = mundo.crear({
    nombre: "creep",
    etiquetas,
    cuerpo: "ninguno",
    x,
    y,
    color: "",
    capa: flies ? 5 : 3,
  });
  const health = CREEPS[kind].health * juego.ajustes.health * (0.7 + 0.3 * siege.wave);
  const bar = { x: -size / 2, y: 0.65 * size, ancho: size, alto: 0.06, anclaX: 0, capa: 1 };
  creep.datos = {
    kind,
    flies,
    health,
    fullHealth: health,
    speed: CREEPS[kind].speed * azar.entre(0.9, 1.1),
    chill: 1,
    chilledUntil: 0,
    sprite: mundo.crear({ padre: creep, imagen: `${kind}.svg`, ancho: size, alto: size }),
    bar: mundo.crear({ ...bar, padre: creep, color: "#7bff9a", visible: false }),
  };
  if (kind === "healer") void heal(creep);
  if (kind === "boss") void reign(creep);
}

function setHealth({ datos }: Creep, health: number): void {
  datos.health = Math.min(datos.fullHealth, health);
  datos.bar.visible = datos.health < datos.fullHealth;
  datos.bar.escalaX = datos.health / datos.fullHealth;
}

export function hurt(creep: Creep, damage: number): void {
  const { armour, bounty } = CREEPS[creep.datos.kind];
  setHealth(creep, creep.datos.health - Math.max(1, damage - armour));
  if (creep.datos.health > 0) return;
  juego.puntaje += bounty;
  for (const player of players) player.gold += (bounty * juego.ajustes.bounty) / players.length;
  mundo.particulas({
    ...vector(creep),
    color: "#ff8a7a",
    cantidad: 6,
    tamano: 0.1,
    duracion: 0.35,
  });
  creep.quitar();
}

async function heal(healer: Creep): Promise<void> {
  await mundo.reloj.esperar(azar.entre(0.5, 2));
  while (healer.existe) {
    for (const mate of creepsNear(healer, 1.4)) {
      const { kind, health, fullHealth } = mate.datos;
      if (kind !== "boss") setHealth(mate, health + 0.12 * fullHealth);
    }
    void ring(healer, 1.4, "#3fdc7f");
    await mundo.reloj.esperar(2);
  }
}

/** The boss stuns towers and calls up bats, and does it oftener once it is badly hurt. */
async function reign(king: Creep): Promise<void> {
  let isEnraged = false;
  await mundo.reloj.esperar(5);
  while (king.existe) {
    if (!isEnraged && king.datos.health < king.datos.fullHealth / 2) {
      isEnraged = true;
      king.datos.speed *= 1.5;
      void banner({ es: "¡El Rey está furioso!", en: "The King is enraged!" }, "#ff5d6c");
    }
    for (const { datos: tower } of mundo.cercanas<Tower>(king, 2.2, "tower")) tower.stun(2);
    for (let bat = 0; bat < 6; bat++) spawn("bat", polar(bat, 0.5).mas(king));
    pantalla.camara.sacudir(8, 0.3);
    void ring(king, 2.2, "#ff3355");
    await mundo.reloj.esperar(isEnraged ? 4 : 6);
  }
}

/** The pull of those around it: out of each other's way, at their pace, and toward their middle. */
function flock(creep: Creep, place: Vector, velocity: Vector): Vector {
  const { kind, flies } = creep.datos;
  const mates = flies ? creepsNear(creep, 1, "flier") : creepsNear(creep, 0.6, "walker");
  let pull = vector(0, 0);
  for (const mate of mates) {
    const away = place.menos(mate);
    const [own, other] = [CREEPS[kind].radius, CREEPS[mate.datos.kind].radius];
    const overlap = Math.max(0, 1 - away.largo / (own + other + 0.08));
    const along = velocidadDe(mate).menos(velocity).por(0.8);
    const together = along.menos(away.por(flies ? 3 : 0.5)).por(1 / mates.length);
    pull = pull.mas(away.conLargo((22 * overlap * other) / own)).mas(together);
  }
  return pull;
}

function march(creep: Creep, dt: number): void {
  const { flies, chill, chilledUntil, sprite } = creep.datos;
  const isChilled = mundo.reloj.ahora < chilledUntil;
  const speed = creep.datos.speed * (isChilled ? chill : 1);
  const [place, before] = [vector(creep), velocidadDe(creep)];
  const next = flies ? KEEP : (ways.siguiente(place) ?? KEEP);
  const steering = direccion(place, next).por(speed).menos(before).por(6);
  const pull = steering.mas(flock(creep, place, before));
  const velocity = before.mas(pull.por(dt)).limitado(1.15 * speed);

  // A walker slides along whatever is in its way.
  const { x, y } = place.mas(velocity.por(dt));
  const goesAcross = flies || isWalkable({ x, y: place.y });
  creep.vx = goesAcross ? velocity.x : 0;
  creep.vy = flies || isWalkable({ x: goesAcross ? x : place.x, y }) ? velocity.y : 0;
  sprite.angulo = velocity.angulo;
  sprite.color = isChilled ? "#8fd8ff" : "#ffffff";
}

export function moveCreeps(dt: number): void {
  for (const creep of mundo.piezas<Traits>("creep")) march(creep, dt);
  for (const creep of creepsNear(KEEP, 0.6)) {
    siege.lives = Math.max(0, siege.lives - CREEPS[creep.datos.kind].harm);
    pantalla.camara.sacudir(5, 0.2);
    creep.quitar();
  }
}

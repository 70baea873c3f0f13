// A tower is the `datos` of its base, so that `cercanas` finds it.

import { anguloHacia, girarHacia, velocidadDe } from "greengames/matematicas";
import { transicion } from "greengames/transiciones";
import { isVacant, occupy, release } from "./board";
import { type Creep, creepsNear, hurt, wayLeft } from "./creeps";
import { TOP_LEVEL, TOWERS, type TowerKind, upgradeCost } from "./data";
import { ring } from "./effects";
import { lobShell, shootArrow, strikeChain } from "./shots";
import { type Player, perks } from "./state";

export const NO_GOLD = { es: "Falta oro", en: "Not enough gold" };

export class Tower {
  readonly base: Pieza<Tower>;
  readonly seat: number;
  level = 1;
  private spent: number;
  private loadedAt = 0;
  private stunnedUntil = 0;
  private readonly head: Pieza;
  private readonly badge: Texto;

  constructor(
    readonly kind: TowerKind,
    readonly lot: Paso,
    readonly owner: Player,
  ) {
    this.seat = owner.seat;
    this.spent = TOWERS[kind].cost;
    const look = { imagen: "base.svg", color: owner.colour, escala: 0, capa: 2 };
    this.base = mundo.crear<Tower>({
      ...look,
      nombre: "tower",
      cuerpo: "ninguno",
      x: lot.x,
      y: lot.y,
      datos: this,
    });
    const padre = this.base;
    this.head = mundo.crear({ padre, imagen: `${kind}.svg`, ancho: 0.85, alto: 0.85 });
    this.badge = mundo.texto({
      padre,
      x: 0.3,
      y: -0.3,
      tamano: 0.3,
      negrita: true,
      borde: "#000",
      grosor: 0.07,
    });
    transicion(padre, { escala: 1 }, 0.3, { curva: "retroceso-salida" });
  }

  get range(): number {
    return TOWERS[this.kind].range * (0.9 + 0.1 * this.level) * (1 + 0.08 * perks.range);
  }

  /** Null if it cannot be upgraded. */
  get upgradePrice(): number | null {
    return this.kind !== "wall" && this.level < TOP_LEVEL
      ? upgradeCost(this.kind, this.level)
      : null;
  }

  get resalePrice(): number {
    return Math.floor(0.7 * this.spent);
  }

  /** Returns whether that player could pay for it. */
  upgrade(payer: Player): boolean {
    const price = this.upgradePrice;
    if (price === null || !payer.pay(price)) return false;
    this.spent += price;
    this.badge.texto = `${++this.level}`;
    void ring(this.lot, 0.9, "#ffd84a");
    return true;
  }

  sell(): void {
    this.owner.gold += this.resalePrice;
    this.base.quitar();
    release(this.lot);
  }

  stun(seconds: number): void {
    this.stunnedUntil = mundo.reloj.ahora + seconds;
    this.head.opacidad = 0.2;
    transicion(this.head, { opacidad: 1 }, seconds, { curva: "quintica-entrada" });
  }

  /** It aims at whichever creep is nearest to the keep. An archer prefers the boss. */
  guard(dt: number): void {
    const { kind, lot, head } = this;
    const now = mundo.reloj.ahora;
    if (kind === "wall" || now < this.stunnedUntil) return;
    const inRange = creepsNear(lot, this.range, kind === "cannon" ? "walker" : "creep");
    if (inRange.length === 0) return;
    const boss = kind === "arrow" && inRange.find(({ datos }) => datos.kind === "boss");
    const ways = inRange.map(wayLeft);
    const target = boss || inRange[ways.indexOf(Math.min(...ways))];
    head.angulo = girarHacia(head.angulo, anguloHacia(lot, target), 12 * dt);
    if (now < this.loadedAt) return;
    this.loadedAt = now + TOWERS[kind].reload;
    head.escala = 1.25;
    transicion(head, { escala: 1 }, 0.2);
    this.fire(target, inRange);
  }

  private fire(target: Creep, inRange: Creep[]): void {
    const { kind, lot, level } = this;
    const damage = TOWERS[kind].damage * 1.65 ** (level - 1) * (1 + 0.12 * perks.damage);
    if (kind === "arrow") shootArrow(lot, target, damage);
    if (kind === "cannon") void lobShell(lot, velocidadDe(target).por(0.6).mas(target), damage);
    if (kind === "tesla") strikeChain(lot, target, damage, 3 + level);
    if (kind !== "frost") return;
    void ring(lot, this.range, "#4aa8ff");
    for (const creep of inRange) {
      creep.datos.chill = 0.68 - 0.08 * level;
      creep.datos.chilledUntil = mundo.reloj.ahora + 1.4;
      hurt(creep, damage);
    }
  }
}

export const towerOn = (lot: Paso) => mundo.cercanas<Tower>(lot, 0.1, "tower").at(0)?.datos;

/** Returns why it cannot be built, if it cannot. */
export function build(kind: TowerKind, lot: Paso, owner: Player): Frase | undefined {
  if (!isVacant(lot)) return { es: "Ahí no", en: "Not there" };
  if (owner.gold < TOWERS[kind].cost) return NO_GOLD;
  if (!occupy(lot)) return { es: "Eso cierra el paso", en: "That blocks the way" };
  owner.pay(TOWERS[kind].cost);
  new Tower(kind, lot, owner);
  sonido.tocar("build.wav", { volumen: 0.4 });
  return undefined;
}

// These rules touch no piece, so a unit test can run them with `greengames/pruebas`.

import type { Choice } from "./menu";
import type { Team } from "./team";

export interface Upgrade extends Choice {
  apply(team: Team): void;
}

const upgrade = (frame: number, label: Frase, apply: Upgrade["apply"]): Upgrade => ({
  image: "iconos.svg",
  frame,
  label,
  apply,
});

export const WEAPONS = [
  upgrade(0, { es: "Tiro doble", en: "Twin shot" }, (team) => (team.shots = 2)),
  upgrade(2, { es: "Tiro pesado", en: "Heavy shot" }, (team) => (team.damage = 2)),
];

const UPGRADES = [
  upgrade(0, { es: "Otra semilla", en: "One more seed" }, (team) => (team.shots += 1)),
  upgrade(1, { es: "Más cadencia", en: "Faster fire" }, (team) => (team.reload *= 0.75)),
  upgrade(2, { es: "Más daño", en: "More damage" }, (team) => (team.damage += 1)),
  upgrade(3, { es: "Pies ligeros", en: "Light feet" }, (team) => (team.speed *= 1.2)),
  upgrade(5, { es: "Una vida", en: "One life" }, (team) => (team.lives += 1)),
];

/** All chance comes from `azar`, so a seed always gives the same offers. */
export const offer = () => azar.mezclar(UPGRADES).slice(0, 3);

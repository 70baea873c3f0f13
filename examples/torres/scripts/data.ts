// The game's figures. It touches no piece, so the bot imports it too.

export const TOWERS = {
  arrow: { name: { es: "Arquero", en: "Archer" }, cost: 30, range: 3, damage: 9, reload: 0.45 },
  cannon: { name: { es: "Cañón", en: "Cannon" }, cost: 60, range: 3.2, damage: 20, reload: 1.5 },
  frost: { name: { es: "Escarcha", en: "Frost" }, cost: 45, range: 2, damage: 2, reload: 1.1 },
  tesla: { name: { es: "Tesla", en: "Tesla" }, cost: 85, range: 2.6, damage: 15, reload: 1 },
  wall: { name: { es: "Muro", en: "Wall" }, cost: 5, range: 0, damage: 0, reload: 1 },
};
export type TowerKind = keyof typeof TOWERS;

export const TOP_LEVEL = 3;
export const upgradeCost = (kind: TowerKind, level: number) =>
  Math.round(TOWERS[kind].cost * 0.9 * level);

/** `harm` is the lives that one takes when it reaches the keep. */
export const CREEPS = {
  grunt: { health: 34, speed: 1.7, radius: 0.2, armour: 0, bounty: 2, harm: 1 },
  runner: { health: 20, speed: 2.9, radius: 0.18, armour: 0, bounty: 2, harm: 1 },
  brute: { health: 150, speed: 1.15, radius: 0.3, armour: 4, bounty: 6, harm: 2 },
  healer: { health: 70, speed: 1.5, radius: 0.24, armour: 0, bounty: 5, harm: 1 },
  bat: { health: 16, speed: 1.9, radius: 0.2, armour: 0, bounty: 2, harm: 1 },
  boss: { health: 1500, speed: 1, radius: 0.45, armour: 5, bounty: 200, harm: 12 },
};
export type CreepKind = keyof typeof CREEPS;

export const WAVES: Partial<Record<CreepKind, number>>[] = [
  { grunt: 30 },
  { grunt: 40, runner: 25 },
  { grunt: 50, brute: 8, bat: 15 },
  { runner: 70, grunt: 40, healer: 6 },
  { grunt: 90, brute: 16, bat: 30, healer: 6 },
  { grunt: 110, runner: 60, brute: 14, healer: 8 },
  { grunt: 110, bat: 60, brute: 24, healer: 10 },
  { boss: 1, grunt: 120, runner: 50, brute: 20, healer: 12 },
];

export const PERKS = {
  damage: { es: "+12 % de daño", en: "+12% damage", cost: 120 },
  range: { es: "+8 % de alcance", en: "+8% range", cost: 90 },
  interest: { es: "+5 % de oro por oleada", en: "+5% gold each wave", cost: 70 },
  repair: { es: "+3 vidas", en: "+3 lives", cost: 100 },
};
export type Perk = keyof typeof PERKS;

export const perkCost = (perk: Perk, owned: number) => Math.round(PERKS[perk].cost * 1.5 ** owned);

export const SEAT_COLOURS = ["#4ab8ff", "#ff7ab8", "#ffd84a", "#7bff9a"];
export const NIGHT = "#10141f";

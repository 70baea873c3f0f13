export const TOWERS = {
  arrow: {
    name: "Archer",
    cost: 30,
    range: 3,
    damage: 9,
    reload: 0.45,
    air: true,
    image: "arrow.svg",
  },
  cannon: {
    name: "Cannon",
    cost: 60,
    range: 3.2,
    damage: 20,
    reload: 1.5,
    air: false,
    image: "cannon.svg",
  },
  frost: {
    name: "Frost",
    cost: 45,
    range: 2,
    damage: 2,
    reload: 1.1,
    air: true,
    image: "frost.svg",
  },
  tesla: {
    name: "Tesla",
    cost: 85,
    range: 2.6,
    damage: 15,
    reload: 1.0,
    air: true,
    image: "tesla.svg",
  },
  wall: { name: "Wall", cost: 5, range: 0, damage: 0, reload: 1, air: false, image: "wall.svg" },
};
export type TowerKind = keyof typeof TOWERS;
export const TOWER_KINDS = Object.keys(TOWERS) as TowerKind[];
export const upgradeCost = (kind: TowerKind, level: number) =>
  Math.round(TOWERS[kind].cost * 0.9 * level);

export const CREEPS = {
  grunt: {
    health: 34,
    speed: 1.7,
    radius: 0.2,
    armour: 0,
    bounty: 2,
    harm: 1,
    flies: false,
    image: "grunt.svg",
  },
  runner: {
    health: 20,
    speed: 2.9,
    radius: 0.18,
    armour: 0,
    bounty: 2,
    harm: 1,
    flies: false,
    image: "runner.svg",
  },
  brute: {
    health: 150,
    speed: 1.15,
    radius: 0.3,
    armour: 4,
    bounty: 6,
    harm: 2,
    flies: false,
    image: "brute.svg",
  },
  healer: {
    health: 70,
    speed: 1.5,
    radius: 0.24,
    armour: 0,
    bounty: 5,
    harm: 1,
    flies: false,
    image: "healer.svg",
  },
  bat: {
    health: 16,
    speed: 1.9,
    radius: 0.2,
    armour: 0,
    bounty: 2,
    harm: 1,
    flies: true,
    image: "bat.svg",
  },
  boss: {
    health: 1500,
    speed: 1.0,
    radius: 0.45,
    armour: 5,
    bounty: 200,
    harm: 12,
    flies: false,
    image: "boss.svg",
  },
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

export const SHOP = {
  damage: { name: "Whetstones", blurb: "+12% damage for all", cost: 120 },
  range: { name: "Spyglasses", blurb: "+8% range for all", cost: 90 },
  interest: { name: "Moneylender", blurb: "+5% gold each wave", cost: 70 },
  repair: { name: "Masons", blurb: "+3 lives", cost: 100 },
};
export type ShopItem = keyof typeof SHOP;
export const shopCost = (item: ShopItem, owned: number) =>
  Math.round(SHOP[item].cost * 1.5 ** owned);
export const SEAT_COLOURS = ["#4ab8ff", "#ff7ab8", "#ffd84a", "#7bff9a"];

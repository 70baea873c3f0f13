import { produce } from "immer";
export interface Stats {
  shots: number;
  delay: number;
  damage: number;
  speed: number;
  magnet: number;
  pierce: number;
}
export const BASE: Stats = { shots: 2, delay: 20, damage: 1, speed: 5.5, magnet: 2.5, pierce: 1 };
export const UPGRADES: { name: string; apply(s: Stats): void }[] = [
  {
    name: "Multishot\n+2 bullets",
    apply: (s) => {
      s.shots += 2;
    },
  },
  {
    name: "Rapid fire\n+25% rate",
    apply: (s) => {
      s.delay = Math.max(5, Math.round(s.delay * 0.8));
    },
  },
  {
    name: "Heavy rounds\n+1 damage",
    apply: (s) => {
      s.damage += 1;
    },
  },
  {
    name: "Pierce\n+1 target",
    apply: (s) => {
      s.pierce += 1;
    },
  },
  {
    name: "Boots\n+10% speed",
    apply: (s) => {
      s.speed *= 1.1;
    },
  },
  {
    name: "Magnet\n+50% range",
    apply: (s) => {
      s.magnet *= 1.5;
    },
  },
];
export const upgrade = (s: Stats, i: number): Stats => produce(s, (d) => UPGRADES[i].apply(d));
export const offer = (): number[] => azar.mezclar(UPGRADES.map((_, i) => i)).slice(0, 3);

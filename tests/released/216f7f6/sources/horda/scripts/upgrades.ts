// These rules touch no piece, so a unit test can run them with `greengames/pruebas`.

import type { Card } from "./menu";

export const FIRST_STATS = {
  shots: 1,
  /** Seconds between volleys. */
  reload: 0.33,
  damage: 1,
  /** How many enemies one seed can hit. */
  pierce: 1,
  /** Metres a second. */
  speed: 5.5,
  /** Metres from which gems come. */
  magnet: 2.5,
};

export type Stats = typeof FIRST_STATS;

export interface Upgrade extends Card {
  stat: keyof Stats;
  raise(value: number): number;
}

const icon = (fotograma: number) => ({ imagen: "iconos.svg", fotograma });

const UPGRADES: Upgrade[] = [
  {
    label: { es: "Abanico", en: "Multishot" },
    detail: { es: "+2 semillas", en: "+2 seeds" },
    icon: icon(0),
    stat: "shots",
    raise: (shots) => shots + 2,
  },
  {
    label: { es: "Ráfaga", en: "Rapid fire" },
    detail: { es: "+25% de cadencia", en: "+25% rate" },
    icon: icon(1),
    stat: "reload",
    raise: (seconds) => seconds / 1.25,
  },
  {
    label: { es: "Hueso duro", en: "Hard seeds" },
    detail: { es: "+1 de daño", en: "+1 damage" },
    icon: icon(2),
    stat: "damage",
    raise: (damage) => damage + 1,
  },
  {
    label: { es: "Espina", en: "Thorn" },
    detail: { es: "Atraviesa a uno más", en: "Pierces one more" },
    icon: icon(3),
    stat: "pierce",
    raise: (enemies) => enemies + 1,
  },
  {
    label: { es: "Botas", en: "Boots" },
    detail: { es: "+10% de velocidad", en: "+10% speed" },
    icon: icon(4),
    stat: "speed",
    raise: (speed) => speed * 1.1,
  },
  {
    label: { es: "Imán", en: "Magnet" },
    detail: { es: "+50% de alcance", en: "+50% reach" },
    icon: icon(5),
    stat: "magnet",
    raise: (metres) => metres * 1.5,
  },
];

export const offer = () => azar.mezclar(UPGRADES).slice(0, 3);

export function improve(stats: Stats, { stat, raise }: Upgrade): void {
  stats[stat] = raise(stats[stat]);
}

import { distancia, vector } from "greengames/matematicas";
import { heroes, isInPlay } from "./heroes";

interface Gem {
  worth: number;
}

/** The whole team's. */
export const experience = { level: 1, points: 0, needed: 6 };
juego.vigilar("experience", () => experience);

export function gainLevel(): void {
  experience.points -= experience.needed;
  experience.level += 1;
  experience.needed = 4 + 3 * experience.level ** 2;
}

export function dropGem(place: Punto, worth: number): void {
  mundo.crear<Gem>({
    nombre: "gem",
    datos: { worth },
    forma: "circulo",
    radio: worth > 1 ? 0.4 : 0.26,
    ...place,
    cuerpo: "ninguno",
    suave: true,
    imagen: "iconos.svg",
    fotograma: 7,
    capa: -1,
  });
}

export function attractGems(): void {
  mundo.alCuadro((dt) => {
    for (const hero of heroes().filter(isInPlay)) {
      for (const gem of mundo.cercanas<Gem>(hero, hero.datos.magnet, "gem")) {
        Object.assign(gem, vector(gem).acercado(hero, 10 * dt));
        if (distancia(gem, hero) > 0.6) continue;
        experience.points += gem.datos.worth;
        sonido.tocar("moneda.wav", { volumen: 0.1 });
        gem.quitar();
      }
    }
  });
}

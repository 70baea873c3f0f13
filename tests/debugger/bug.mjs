// A game with two planted bugs. The hero's shield is the very entry of the table of prices, so a hit
// at frame 300 changes a price that is first shown a minute later. Then it buys what is not for sale.

export const BUGGY = {
  manifest: { titulo: "Tienda", limiteSegundos: 120, resolucion: { ancho: 640, alto: 360 } },
  script: `import { Hero, PRICES } from "./shop";

pantalla.fondo = "#1d2b3a";
const hero = new Hero("Ana");
const sign = pantalla.texto({ x: 320, y: 180, tamano: 32, texto: "" });
let visits = 0;

reloj.despues(2, () => hero.buy("shield"));
reloj.despues(5, () => hero.takeHit(4));

juego.alCuadro(() => {
  hero.gold += 1 / 60; // earn
  if (reloj.cuadro % 60 === 0) visits++;
  if (visits < 65) return;
  sign.texto = \`Shield: \${PRICES.shield.value} gold\`; // show
  if (visits === 66) hero.buy("sword");
  if (visits === 70) juego.ganar();
});
`,
  files: {
    "scripts/shop.ts": `export const PRICES = {
  shield: { value: 3 },
  potion: { value: 1 },
};

export class Hero {
  gold = 10;
  shield = { value: 0 };

  constructor(readonly name: string) {}

  buy(item: string) {
    const price = PRICES[item as keyof typeof PRICES];
    this.gold -= price.value; // pay
    if (item === "shield") this.shield = price;
  }

  takeHit(damage: number) {
    const armour = this.shield;
    armour.value -= damage; // wear
  }
}
`,
  },
};

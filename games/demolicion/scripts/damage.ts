// What blows and blasts do to the castle, and the points that they earn.

import { distancia } from "greengames/matematicas";

/** `toughness` is the closing speed, in m/s, that destroys a piece. */
const KINDS = [
  { name: "grumo", toughness: 5, points: 1000, dust: "#a78bfa" },
  { name: "polvora", toughness: 7, points: 200, dust: "#ff5d6c" },
  { name: "madera", toughness: 11, points: 20, dust: "#d9a05f" },
  { name: "piedra", toughness: 17, points: 50, dust: "#8fa9c0" },
];
/** At its heart, a blast strikes like a blow at this speed, and shoves with these newton-seconds. */
const BLAST_SPEED = 22;
const BLAST_IMPULSE = 18;

let lastKnock = 0;

export function watchForDamage(): void {
  mundo.alTocar((a, b, { velocidad }) => {
    if (velocidad < 3) return;
    // A collapse makes hundreds of contacts; a few sounds a second are enough.
    if (reloj.ahora > lastKnock + 0.1) {
      lastKnock = reloj.ahora;
      sonido.tocar("madera.wav", {
        volumen: Math.min(0.5, velocidad / 25),
        tono: 0.8 + (b.id % 5) / 10,
      });
    }
    strike(a, velocidad);
    strike(b, velocidad);
  });
}

/** Strikes what is within `reach` metres, and shoves everything within twice that. */
export function explode({ x, y }: Punto, reach: number): void {
  for (const piece of mundo.enZona({ x, y, radio: 2 * reach })) {
    if (piece.cuerpo !== "dinamico") continue;
    const away = Math.max(0.3, distancia(piece, { x, y }));
    const strength = Math.max(0, 1 - away / (2 * reach));
    const push = (BLAST_IMPULSE * strength * Math.min(1, piece.masa)) / away;
    piece.aplicarImpulso((piece.x - x) * push, (piece.y - y) * push);
    if (away < reach) strike(piece, BLAST_SPEED * strength);
  }
  const flash = mundo.crear({
    forma: "circulo",
    cuerpo: "ninguno",
    x,
    y,
    radio: reach,
    color: "#ffc94a99",
    brillo: true,
    capa: 3,
  });
  reloj.despues(0.08, () => flash.quitar());
  mundo.particulas({ x, y, cantidad: 50, color: "#ff9147", tamano: 0.4, velocidad: 14 });
  pantalla.camara.sacudir(9, 0.35);
  sonido.tocar("explosion.wav", { volumen: 0.7 });
}

export function strike(piece: Pieza, speed: number): void {
  // An earlier contact of the same step may have destroyed it.
  if (!piece.existe) return;
  const kind = KINDS.find(({ name }) => piece.es(name));
  if (!kind || speed < kind.toughness) return;

  const place = { x: piece.x, y: piece.y };
  piece.quitar();
  juego.puntaje += kind.points;
  mundo.particulas({ ...place, color: kind.dust, tamano: 0.28, velocidad: 6, gravedad: 10 });
  if (kind.name === "polvora") reloj.despues(0.15, () => explode(place, 3));
  if (kind.name === "grumo") {
    const text = mundo.texto({
      ...place,
      texto: `+${kind.points}`,
      vy: 2,
      tamano: 1,
      negrita: true,
      color: "#f6f1df",
      capa: 4,
    });
    reloj.despues(1, () => text.quitar());
    sonido.tocar("grumo.wav", { volumen: 0.6 });
  }
}

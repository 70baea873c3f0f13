import { tween } from "./tween";
import { between, type Vec2 } from "./vec";

export async function ring(at: Vec2, radius: number, color: string) {
  const piece = mundo.crear({
    cuerpo: "ninguno",
    forma: "circulo",
    ...at,
    radio: radius,
    color,
    mezcla: "suma",
    escala: 0.2,
    opacidad: 0.5,
    capa: 6,
  });
  await tween(piece, { escala: 1, opacidad: 0 }, 0.35);
  piece.quitar();
}
export async function bolt(stops: Vec2[]) {
  const puntos = stops.flatMap((p, i) => {
    if (i === 0) return [p];
    const mid = stops[i - 1].lerp(p, 0.5);
    return [{ x: mid.x + between(-0.2, 0.2), y: mid.y + between(-0.2, 0.2) }, p];
  });
  const piece = mundo.crear({
    cuerpo: "ninguno",
    forma: "linea",
    puntos,
    grosor: 0.07,
    color: "#e6dcff",
    mezcla: "suma",
    capa: 7,
  });
  await tween(piece, { opacidad: 0 }, 0.22);
  piece.quitar();
}
export async function floatText(
  at: Vec2,
  texto: string,
  color: string,
  visiblePara: number[] = [],
) {
  const piece = mundo.texto({
    ...at,
    texto,
    color,
    tamano: 0.4,
    negrita: true,
    borde: "#000",
    grosor: 0.08,
    capa: 9,
    visiblePara,
  });
  await tween(piece, { y: at.y + 0.9, opacidad: 0 }, 1.1);
  piece.quitar();
}
export async function banner(texto: string, color = "#ffffff") {
  const piece = pantalla.texto({
    x: 480,
    y: 150,
    texto,
    color,
    tamano: 52,
    negrita: true,
    borde: "#10141f",
    grosor: 8,
    escala: 0,
    capa: 50,
  });
  await tween(piece, { escala: 1 }, 0.35);
  await reloj.esperar(1.2);
  await tween(piece, { y: 100, opacidad: 0 }, 0.4);
  piece.quitar();
}

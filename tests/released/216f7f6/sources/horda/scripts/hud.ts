import { experience } from "./gems";
import { pop } from "./menu";

const LETTERS = { negrita: true, borde: "#0b1020", grosor: 3 };
const BAR = { ancho: 870, alto: 10, redondeo: 5, anclaX: 0 };

export function announce(texto: Frase): void {
  juego.grupo((banner) => {
    const label = pantalla.texto({ ...LETTERS, x: 480, y: 130, texto, tamano: 48 });
    pop(label);
    juego.alCuadro((dt) => {
      label.opacidad -= dt / 2;
    });
    reloj.despues(2, () => banner.terminar());
  });
}

export function showHud(nightSeconds: number): void {
  const dawn = mundo.reloj.ahora + nightSeconds;
  const track = pantalla.crear({ ...BAR, x: 20, y: 16, color: "#0b1020cc" });
  const filled = pantalla.crear({ ...BAR, padre: track, color: "#2dd4bf" });
  const level = pantalla.texto({ ...LETTERS, x: 20, y: 42, alineacion: "izquierda" });
  const clock = pantalla.texto({ ...LETTERS, x: 480, y: 42, color: "#ffc94a" });
  const score = pantalla.texto({ ...LETTERS, x: 890, y: 42, alineacion: "derecha" });

  juego.alCuadro(() => {
    const seconds = Math.ceil(dawn - mundo.reloj.ahora);
    filled.escalaX = Math.min(1, experience.points / experience.needed);
    level.texto = { es: `Nivel ${experience.level}`, en: `Level ${experience.level}` };
    clock.texto = { es: `Amanece en ${seconds} s`, en: `Dawn in ${seconds} s` };
    score.texto = { es: `${juego.puntaje} puntos`, en: `${juego.puntaje} points` };
  });
}

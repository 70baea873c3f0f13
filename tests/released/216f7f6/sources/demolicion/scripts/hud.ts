// Acorns, grumos, score, wind and clock, and one line that says what to do next.

const PILL = { y: 36, alto: 44, redondeo: 22, color: "#0e1b2bcc" };
const LABEL = { y: 36, tamano: 28, negrita: true, color: "#f6f1df" };
const ICON = { y: 36, ancho: 30, alto: 30 };

pantalla.panel({ ...PILL, x: 135, ancho: 230 });
pantalla.crear({ ...ICON, x: 50, imagen: "bellota.svg" });
const acorns = pantalla.texto({ ...LABEL, x: 96 });
pantalla.crear({ ...ICON, x: 152, imagen: "grumo.svg" });
const grumos = pantalla.texto({ ...LABEL, x: 205 });

pantalla.panel({ ...PILL, x: 480, ancho: 140 });
const score = pantalla.texto({ ...LABEL, x: 480, tamano: 30, color: "#ffc94a" });

pantalla.panel({ ...PILL, x: 780, ancho: 240 });
const breeze = pantalla.texto({ ...LABEL, x: 780, color: "#56c7f2" });

/** The manifest's `limiteSegundos`. */
const TIME_LIMIT = 240;
pantalla.panel({ ...PILL, x: 330, ancho: 110 });
const clock = pantalla.texto({ ...LABEL, x: 330 });

const hint = pantalla.texto({ ...LABEL, x: 480, y: 517 });

export function showStatus(acornsLeft: number, grumosLeft: number): void {
  acorns.texto = `× ${acornsLeft}`;
  grumos.texto = `× ${grumosLeft}`;
  score.texto = `${juego.puntaje}`;
  const left = Math.ceil(TIME_LIMIT - reloj.ahora);
  clock.texto = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
}

export function showWind(wind: number): void {
  const arrows = (wind < 0 ? "«" : "»").repeat(Math.ceil(2 * Math.abs(wind)));
  breeze.texto =
    wind === 0
      ? { es: "Sin viento", en: "No wind" }
      : { es: `Viento ${arrows}`, en: `Wind ${arrows}` };
}

export function showHint(text: Frase): void {
  hint.texto = text;
}

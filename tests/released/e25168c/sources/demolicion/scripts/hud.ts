// Acorns, grumos, score and wind, and one line that says what to do next.

const PILL = { y: 36, alto: 44, redondeo: 22, color: "#0e1b2bcc" };
const LABEL = { y: 36, tamano: 22, negrita: true, color: "#f6f1df" };
const ICON = { y: 36, ancho: 30, alto: 30 };

pantalla.panel({ ...PILL, x: 120, ancho: 200 });
pantalla.crear({ ...ICON, x: 50, imagen: "bellota.svg" });
const acorns = pantalla.texto({ ...LABEL, x: 90 });
pantalla.crear({ ...ICON, x: 145, imagen: "grumo.svg" });
const grumos = pantalla.texto({ ...LABEL, x: 186 });

pantalla.panel({ ...PILL, x: 480, ancho: 140 });
const score = pantalla.texto({ ...LABEL, x: 480, tamano: 26, color: "#ffc94a" });

pantalla.panel({ ...PILL, x: 840, ancho: 200 });
const breeze = pantalla.texto({ ...LABEL, x: 840, tamano: 20, color: "#56c7f2" });

const hint = pantalla.texto({ ...LABEL, x: 480, y: 519, tamano: 20 });

export function showStatus(acornsLeft: number, grumosLeft: number): void {
  acorns.texto = `× ${acornsLeft}`;
  grumos.texto = `× ${grumosLeft}`;
  score.texto = `${juego.puntaje}`;
}

export function showWind(wind: number): void {
  const arrows = (wind < 0 ? "«" : "»").repeat(Math.ceil(2 * Math.abs(wind)));
  breeze.texto = wind === 0 ? "Sin viento" : `Viento ${arrows}`;
}

export function showHint(text: string): void {
  hint.texto = text;
}

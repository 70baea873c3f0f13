// Results of rules 1 that surprise an author, and that old matches depend on.
const seen = { timers: [0, 0, 0], water: [] as string[], crossed: 0, depth: 0 };
[1 / 25, 1 / 40, 60 / 140].forEach((seconds, i) => reloj.cada(seconds, () => { seen.timers[i] += 1; }));
const still = { escalaGravedad: 0 };
const motor = mundo.unir({ tipo: "bisagra", a: mundo.crear({ cuerpo: "fijo", x: 50 }), b: mundo.crear({ x: 50, ...still }), velocidadMotor: 0.03, fuerzaMotor: 100 });
const water = mundo.rejilla({ x: 60, dibujo: Array(6).fill("######"), leyenda: { "#": 1 }, solidas: true, sensor: true });
water.alTocar(() => seen.water.push(`in ${reloj.cuadro}`));
water.alSeparar(() => seen.water.push(`out ${reloj.cuadro}`));
mundo.crear({ x: 63, y: 1, ancho: 0.4, alto: 0.4, vy: -2, ...still });
mundo.crear({ cuerpo: "fijo", sensor: true, x: 90, ancho: 0.3, alto: 60 }).alTocar(() => { seen.crossed += 1; });
for (let i = 0; i < 20; i++) mundo.crear({ forma: "circulo", radio: 0.1, rapida: true, x: 80 + i / 20, y: i - 10, vx: 60, ...still });
for (let i = 0; i < 40; i++) mundo.crear({ cuerpo: "fijo", x: -i, y: -1 });
const hero = mundo.crear({ ancho: 0.6, alto: 0.9, sinRotacion: true });
const ball = mundo.crear({ forma: "circulo", x: -38, y: 0.1, vy: -0.9, rebote: 1, ...still });
juego.alCuadro(() => { hero.vx = -5; if (hero.enSuelo && azar.suerte(0.05)) hero.vy = 4; });
class Jefe { static vida = 3; static crear() { return new Jefe(); } }
const dive = () => { seen.depth += 1; dive(); };
try { dive(); } catch {}
const missing = ["structuredClone", "TextEncoder", "TextDecoder", "btoa", "atob", "Iterator"].filter((name) => !(name in globalThis));
const methods = [console.assert, Set.prototype.union, Promise.try, Array.fromAsync].map((it) => typeof it);
juego.anotar("lenguaje", [Jefe.crear().constructor.name, Date.now(), missing, methods]);
reloj.despues(5, () => juego.anotar("mundo", { ...seen, motor: motor.posicion, hero: hero.x, ball: ball.vy }));

// One repeatable fault for each seed.
const spin = () => { for (;;) { juego.puntaje += 1; if (juego.puntaje % 50000 === 0) juego.anotar("vueltas", juego.puntaje); } };
const faults = [
  () => { throw new Error("roto"); },
  () => { throw "texto"; },
  () => { Promise.reject(new Error("nadie escucha")); },
  () => { mundo.crear({ ancho: -1 }); },
  spin,
  () => { const list = Array(1000).fill(1); for (;;) { juego.puntaje += list.toSorted().length; mundo.buscar("nada"); } },
  () => { for (let i = 0; i < 260; i++) mundo.crear({ y: 20 }); },
  () => {
    const heavy = mundo.crear({ densidad: 1e5, ancho: 1e5, alto: 1e5, escalaGravedad: 1e3 });
    for (let i = 0; i < 12; i++) {
      const light = mundo.crear({ densidad: 1e-3, ancho: 0.01, alto: 0.01, x: i * 7e4, y: 9e5 });
      mundo.unir({ tipo: "soldadura", a: light, b: heavy, ancla: { x: -9e5, y: i } });
      mundo.unir({ tipo: "deslizante", a: heavy, b: light, limites: [1e5, 1e6], fuerzaMotor: 1e9, velocidadMotor: 1e5 });
      juego.alCuadro(() => light.aplicarFuerza(1e9, 1e9, { x: 1e6, y: -1e6 }));
    }
  },
  () => { const dive = (): number => { juego.puntaje += 1; return dive() + 1; }; dive(); },
  () => juego.turnos({ acciones: () => [1], etiqueta: () => "e", jugar() {}, vista: () => 0 }),
  () => juego.vigilar("grande", () => "x".repeat(70000)),
];
juego.alCuadro(() => { juego.puntaje += 1; });
if (juego.semilla === 99) throw new Error("al empezar");
reloj.despues(1.1, faults[juego.semilla]);

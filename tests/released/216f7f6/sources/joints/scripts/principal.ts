// Every kind of joint, with limits, springs and motors, some of which break.
mundo.crear({ cuerpo: "fijo", y: -4, ancho: 200 });
const kinds = ["bisagra", "deslizante", "rueda", "distancia", "cuerda", "soldadura"] as const;
const joints = kinds.flatMap((tipo, k) => [0, 1, 2].map((variant) => {
  const x = k * 12 + variant * 4 - 36;
  const a = mundo.crear({ cuerpo: variant === 1 ? "dinamico" : "fijo", x, y: 2 });
  const b = mundo.crear({ forma: variant ? "circulo" : "capsula", x: x + 1.5, y: 1 + azar.numero(), vx: azar.entero(-3, 3) });
  const limits = k < 3 && variant === 2 ? { limites: [-0.5, 0.7] as const } : {};
  return mundo.unir({ tipo, a, b, ...limits, frecuencia: variant * 2, chocan: variant === 1, fuerzaMotor: variant * 20, color: "#fff" });
}));
juego.alCuadro(() => {
  for (const joint of joints.filter(({ existe }) => existe)) {
    joint.velocidadMotor = entrada.eje("x") * 4;
    if (entrada.pulsada("saltar")) joint.b.aplicarImpulso(azar.entero(-4, 4), 5);
    juego.puntaje += joint.posicion;
    if (reloj.cuadro > 200 && joint.fuerza > 150) joint.quitar();
  }
});
juego.vigilar("uniones", () => joints.filter(({ existe }) => existe).length);

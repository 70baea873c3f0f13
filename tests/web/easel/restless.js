// A game that keeps changing every look at random. The action `saltar` sends it another way.

const de = (...valores) => valores[azar.entero(0, valores.length - 1)];
const color = () => de("#f00", "#0f0", "#48f", "#fff", "#ff08", "");
const puntos = () => [0, 1, 2].map((i) => ({ x: i * azar.entero(1, 2), y: (i % 2) * de(2, 3) }));
const sitio = () => ({ x: azar.entero(-4, 4), y: azar.entero(-3, 3) });
const figura = (mas) => mundo.crear({ cuerpo: "ninguno", ...sitio(), ...mas });
const crear = [
  () => figura({ ancho: 2, alto: 3, imagen: "hoja.bmp" }),
  () => figura({ forma: "circulo", radio: 2 }),
  () => figura({ forma: de("poligono", "linea"), puntos: puntos() }),
  () => mundo.texto({ ...sitio(), texto: "Ab", tamano: 1 }),
  () =>
    mundo.rejilla({ ...sitio(), columnas: 20, filas: 3, celda: 0.5, colores: ["#0ff", "#f0f"] }),
  () => pantalla.boton({ x: azar.entero(0, 480), y: azar.entero(0, 320), texto: "Ab" }),
];
const valores = {
  x: () => azar.entero(-4, 4),
  angulo: () => de(0, 1),
  color,
  borde: color,
  imagen: () => de("", "hoja.bmp", "marco.bmp", "losetas:a", "losetas:fondo"),
  fotograma: () => de(0, 1, 3),
  mosaico: () => de(0, 0, 1),
  esquinas: () => de(0, 0, 1),
  mezcla: () => de("normal", "normal", "suma", "multiplica", "luz"),
  opacidad: () => de(1, 0.5),
  escalaX: () => de(1, -1, 2, 0),
  anclaY: () => de(0, 0.5),
  capa: () => de(-1, 0, 1),
  ordenY: () => de(true, false),
  visible: () => de(true, true, false),
  texto: () => de("", "Xy"),
  puntos,
  padre: (otra) => de(otra, null, null),
  mascara: (otra) => de(otra, null),
};

juego.alCuadro(() => {
  if (entrada.mantenida("saltar")) azar.numero();
  de(...crear)();
  const piezas = [...mundo.piezas(), ...pantalla.piezas()];
  for (let i = 0; i < 12; i++) {
    const [pieza, otra, clave] = [de(...piezas), de(...piezas), de(...Object.keys(valores))];
    // Not every piece has every field.
    try {
      pieza[clave] = valores[clave](otra);
      pieza.poner(azar.entero(0, 19), azar.entero(0, 2), de(0, 1, 2, 5, 8));
    } catch {}
  }
  if (piezas.length > 12) de(...piezas).quitar();
  mundo.ambiente = de("", "#888");
  pantalla.camara.angulo = de(0, 0, 0.3);
});

// A game that uses every drawing feature, each in a square of 40 pixels. The top half is `pantalla`,
// and the bottom half `mundo`, in the dark. painter.test.mjs says what each square must show.

const [ROJO, VERDE, AZUL, AMARILLO] = ["#f00", "#0f0", "#00f", "#ff0"];
const en = (columna, fila) => ({ x: 40 * columna + 20, y: 40 * fila + 20 });
const figura = (columna, fila, mas) =>
  pantalla.crear({ ...en(columna, fila), ancho: 32, alto: 32, ...mas });
const despues = (fn) => reloj.despues(1 / 60, fn);
const puntos = (...valores) => valores.flatMap((x, i) => (i % 2 ? [] : [{ x, y: valores[i + 1] }]));
pantalla.fondo = "#808080";

// Shapes and images.
figura(0, 0, { color: ROJO, borde: AZUL, grosor: 4, redondeo: 8 });
pantalla.crear({ ...en(1, 0), forma: "circulo", radio: 16, color: VERDE, opacidad: 0.5 });
figura(2, 0, { forma: "capsula", alto: 16, angulo: Math.PI / 2, color: AZUL });
figura(3, 0, { imagen: "cuartos.bmp" });
figura(4, 0, { imagen: "cuartos.bmp", voltearX: true, color: "#0ff" });
figura(5, 0, { imagen: "cuartos.svg", voltearY: true, borde: "#fff", grosor: 2 });
figura(6, 0, { imagen: "cuartos.bmp", mosaico: 16 });
figura(7, 0, { imagen: "marco.bmp", esquinas: 1, grosor: 4 });
figura(8, 0, { imagen: "hoja.bmp" }).animar({ fotogramas: [0, 1, 2], fps: 60, bucle: false });
figura(9, 0, { imagen: "falta.png" });
figura(10, 0, { ancho: 16, alto: 16, anclaX: 0, anclaY: 1, color: ROJO });
figura(11, 0, {
  ancho: 16,
  alto: 16,
  anclaX: 0,
  anclaY: 0,
  angulo: Math.PI / 2,
  imagen: "hoja.bmp",
  fotograma: 1,
});

// Blends. What comes after each must be drawn plainly.
figura(0, 1, { color: ROJO });
figura(0, 1, { imagen: "hoja.bmp", fotograma: 1, brillo: true });
figura(1, 1, { color: "#000" });
figura(2, 1, { color: AMARILLO });
figura(2, 1, { color: "#0ff", mezcla: "multiplica" });
figura(3, 1, { imagen: "hoja.bmp", fotograma: 2 });
figura(4, 1, { imagen: "hoja.bmp", mosaico: 8, mezcla: "suma" });

// Parents, masks, order, and points that change.
const padre = figura(5, 1, { ancho: 4, alto: 4 });
pantalla.crear({ padre, x: 5, ancho: 6, alto: 6, color: VERDE });
despues(() => Object.assign(padre, { angulo: Math.PI / 2, escala: 2, opacidad: 0.5 }));
const oculto = figura(6, 1, { color: AZUL });
pantalla.crear({ padre: oculto, ancho: 20, alto: 20, color: ROJO });
despues(() => (oculto.visible = false));
const ojo = pantalla.crear({ ...en(7, 1), forma: "circulo", radio: 12, visible: false });
const recortada = figura(7, 1, { ancho: 38, alto: 38, color: ROJO, mascara: ojo });
pantalla.crear({ padre: recortada, y: 19, ancho: 38, alto: 38, imagen: "hoja.bmp", fotograma: 1 });
const marco = figura(8, 1, { ancho: 8, alto: 8, visible: false });
figura(8, 1, { color: AZUL, mascara: marco });
despues(() => marco.quitar());
const delante = figura(9, 1, { y: 50, alto: 20, color: ROJO, ordenY: true });
figura(9, 1, { y: 56, alto: 20, color: VERDE, ordenY: true });
figura(9, 1, { color: AZUL });
despues(() => (delante.y = 64));
const cuerda = pantalla.crear({
  ...en(10, 1),
  forma: "linea",
  puntos: puntos(-16, -12, 16, -12),
  color: AMARILLO,
  grosor: 6,
});
despues(() => (cuerda.puntos = puntos(-16, -12, 0, 12, 16, -12)));
pantalla.crear({
  ...en(11, 1),
  forma: "poligono",
  puntos: puntos(-16, -16, 0, 0, 16, -16, 16, 16, -16, 16),
  color: VERDE,
});

// Text, seats and particles.
pantalla.texto({
  ...en(0, 2),
  texto: "I",
  tamano: 44,
  negrita: true,
  color: AMARILLO,
  borde: AZUL,
  grosor: 4,
});
pantalla.boton({
  ...en(1, 2),
  ancho: 38,
  alto: 36,
  texto: "I",
  tamano: 30,
  negrita: true,
  color: VERDE,
  bordeTexto: ROJO,
});
pantalla.texto({
  ...en(2, 2),
  texto: { es: " ", en: "I" },
  tamano: 44,
  negrita: true,
  color: ROJO,
});
figura(3, 2, { color: ROJO, visiblePara: [1] });
figura(4, 2, { color: VERDE, visiblePara: [2] });
const quietas = { cantidad: 1, velocidad: 0, tamano: 30, duracion: 10 };
reloj.despues(2 / 60, () => {
  pantalla.particulas({ ...en(5, 2), ...quietas, color: AZUL });
  pantalla.particulas({ ...en(6, 2), ...quietas, imagen: "hoja.bmp", fotograma: 3 });
});

// Grids, and a map's tiles.
const rejilla = (columna, fila, mas) =>
  pantalla.rejilla({ x: 40 * columna, y: 40 * fila, celda: 20, ...mas });
const colores = rejilla(0, 3, {
  celdas: [
    [1, 2],
    [0, 0],
  ],
  colores: [ROJO, VERDE],
  borde: "#000",
  grosor: 2,
  redondeo: 4,
});
despues(() => colores.poner(0, 1, 2));
rejilla(1, 3, {
  celdas: [
    [1, 0x80000001],
    [0x20000001, 0x40000001],
  ],
  imagen: "cuartos.bmp",
});
rejilla(2, 3, { celdas: [[1], [2], [3], [4]], celda: 40, altoCelda: 10, imagen: "losetas:a" });
rejilla(3, 3, {
  celdas: [
    [0, 1],
    [5, 2],
  ],
  imagen: "losetas:a",
});
rejilla(4, 3, {
  celdas: [
    [0, 1],
    [5, 2],
  ],
  imagen: "losetas:al-reves",
});
rejilla(5, 3, {
  celdas: [
    [6, 7],
    [8, 9],
  ],
  imagen: "losetas:a",
});
rejilla(6, 3, {
  celdas: [
    [4, 4],
    [4, 4],
  ],
  imagen: "losetas:a",
  color: "#0ff",
});
figura(7, 3, { imagen: "losetas:a", fotograma: 7 });
rejilla(8, 3, { columnas: 40, filas: 40, celda: 1, imagen: "losetas:a" }).rellenar(3);
rejilla(3, 4, { celdas: [[1]], imagen: "losetas:fondo" });

// The world, seen by a camera on its side: its x runs down the screen, and its y to the right.
Object.assign(pantalla.camara, { x: 100, y: 50, zoom: 40, angulo: Math.PI / 2 });
const sitio = (columna, fila) => pantalla.camara.aMundo(en(columna, fila));
const cosa = (columna, fila, mas) =>
  mundo.crear({ cuerpo: "ninguno", ...sitio(columna, fila), ancho: 0.8, alto: 0.8, ...mas });
mundo.ambiente = "#404040";
mundo.crear({ cuerpo: "ninguno", x: 99, y: 50, ancho: 6, alto: 12, mezcla: "luz" });
cosa(0, 5, { imagen: "cuartos.bmp" });
cosa(1, 5, {
  x: sitio(1, 5).x - 50,
  y: sitio(1, 5).y - 50,
  paralajeX: 0.5,
  paralajeY: 0,
  color: VERDE,
});
const [a, b] = [2, 3].map((columna) =>
  cosa(columna, 5, { cuerpo: "dinamico", escalaGravedad: 0, visible: false }),
);
mundo.unir({ tipo: "distancia", a, b, color: ROJO, grosor: 0.2 });
const esquina = pantalla.camara.aMundo({ x: 200, y: 200 });
mundo.rejilla({
  ...esquina,
  celda: 0.5,
  celdas: [
    [1, 2],
    [3, 4],
  ],
  imagen: "hoja.bmp",
});
for (const columna of [0, 1, 2, 3]) cosa(columna, 7);
cosa(1, 7, { forma: "circulo", radio: 0.5, mezcla: "luz" });
cosa(2, 7, { mezcla: "luz", color: ROJO });
cosa(3, 7, { mezcla: "luz", imagen: "cuartos.bmp" });
figura(4, 7, { color: "#fff" });

// Pieces with no body, whose place and look change in every frame.

const sprites = Array.from({ length: juego.ajustes.piezas }, (_, index) => ({
  piece: mundo.crear({ cuerpo: "ninguno", ancho: 0.3, alto: 0.3 }),
  x: (index % 50) / 2,
  y: index / 150,
  speed: 0.01 + (index % 7) / 100,
}));

juego.alCuadro(() => {
  const frame = reloj.cuadro;
  for (const sprite of sprites) {
    sprite.x += sprite.speed;
    sprite.y += sprite.speed / 2;
    if (sprite.x > 25) sprite.x = sprite.y = 0;
    const { piece } = sprite;
    piece.x = sprite.x;
    piece.y = sprite.y;
    piece.opacidad = (frame % 60) / 60;
  }
});

// The castle: over a hundred loose bodies, a bridge on hinges and welded battlements.
// The seed chooses the rooms of the grumos and the powder.

const WOOD = { etiquetas: ["madera"], densidad: 1, color: "#d9a05f", borde: "#96622f" };
const STONE = { etiquetas: ["piedra"], densidad: 2.5, color: "#8fa9c0", borde: "#5b7690" };
type Material = typeof WOOD;

/** Metres. */
const POST = 2;
const BEAM = 0.4;
const STOREY = POST + BEAM;
const TOWER_WIDTH = 3;
/** Newtons that a joint bears before it snaps. */
const JOINT_STRENGTH = 400;

export function buildCastle(): void {
  const rooms: Punto[] = [];
  const joints: Union[] = [];

  const [west, middle] = [
    [24, 3],
    [31, 4],
    [36.5, 5],
  ].map(([x, storeys]) => {
    const beams = Array.from({ length: storeys }, (_, storey) => {
      rooms.push({ x, y: storey * STOREY });
      return addStorey(x, storey * STOREY, storey < juego.ajustes.pisosDePiedra ? STONE : WOOD);
    });
    joints.push(...addBattlements(beams[storeys - 1]));
    return beams;
  });
  joints.push(...addBridge(west[2], middle[2]));
  addPile(27.5, 0, [5, 4, 3, 2, 1], 0.7, WOOD);
  addPile(19.5, 0, [3, 3, 3, 3, 2, 2, 2], 0.75, STONE);

  const { grumos, polvora } = juego.ajustes;
  azar.mezclar(rooms).forEach(({ x, y }, index) => {
    if (index < grumos) addGrumo(x, y);
    else if (index < grumos + polvora) addPowder(x, y);
    else addPile(x, y, [2, 1], 0.65, WOOD);
  });

  juego.alCuadro(() => {
    for (const joint of joints) if (joint.existe && joint.fuerza > JOINT_STRENGTH) joint.quitar();
  });
}

/** `floor` is the height of its underside. */
function addBlock(
  x: number,
  floor: number,
  ancho: number,
  alto: number,
  material: Material,
): Pieza {
  // Boxes at rest keep a thin gap. Starting with about that much saves the stacks from a jolt.
  const y = floor * 1.012 + alto / 2 + 0.015;
  return mundo.crear({
    ...material,
    nombre: "bloque",
    x,
    y,
    ancho,
    alto,
    friccion: 0.7,
    grosor: 0.07,
    redondeo: 0.08,
  });
}

/** Two posts and the beam over them, which it returns. */
function addStorey(x: number, floor: number, material: Material): Pieza {
  for (const side of [-1, 1]) addBlock(x + side * 1.15, floor, 0.5, POST, material);
  return addBlock(x, floor + POST, TOWER_WIDTH, BEAM, material);
}

/** `rows` says how many blocks each row has, from the bottom up. */
function addPile(x: number, floor: number, rows: number[], size: number, material: Material): void {
  rows.forEach((count, row) => {
    for (let index = 0; index < count; index++) {
      addBlock(
        x + (index - (count - 1) / 2) * (size + 0.04),
        floor + row * size,
        size,
        size,
        material,
      );
    }
  });
}

function addBattlements(roof: Pieza): Union[] {
  return [-1.15, 0, 1.15].map((offset) => {
    const block = addBlock(roof.x + offset, 0, 0.65, 0.6, STONE);
    block.y = roof.y + BEAM / 2 + 0.3;
    return mundo.unir({ tipo: "soldadura", a: roof, b: block });
  });
}

/** Planks hinged end to end. They start with a sag, as a taut chain would pull the towers over. */
function addBridge(from: Pieza, to: Pieza): Union[] {
  const planks = 6;
  const span = to.x - from.x - TOWER_WIDTH;
  const hinges = Array.from({ length: planks + 1 }, (_, index) => {
    const share = index / planks;
    return { x: from.x + TOWER_WIDTH / 2 + span * share, y: from.y - 3.2 * share * (1 - share) };
  });
  const links = hinges.slice(1).map((end, index) => {
    const start = hinges[index];
    const [dx, dy] = [end.x - start.x, end.y - start.y];
    const plank = addBlock(0, 0, Math.hypot(dx, dy), 0.22, WOOD);
    return Object.assign(plank, {
      x: start.x + dx / 2,
      y: start.y + dy / 2,
      angulo: Math.atan2(dy, dx),
      amortiguacion: 0.5,
    });
  });
  const chain = [from, ...links, to];
  return hinges.map((ancla, index) =>
    mundo.unir({ tipo: "bisagra", a: chain[index], b: chain[index + 1], ancla }),
  );
}

function addGrumo(x: number, floor: number): void {
  mundo
    .crear({
      nombre: "grumo",
      forma: "circulo",
      x,
      y: floor + 0.8,
      radio: 0.65,
      amortiguacionGiro: 3,
      imagen: "grumo.svg",
      escala: 1.18,
      capa: 1,
    })
    .animar({ fotogramas: [0, 0, 0, 0, 0, 0, 0, 1], fps: azar.entero(3, 5) });
}

function addPowder(x: number, floor: number): void {
  mundo.crear({
    nombre: "polvora",
    x,
    y: floor + 0.75,
    ancho: 1.2,
    alto: 1.2,
    imagen: "polvora.svg",
  });
}

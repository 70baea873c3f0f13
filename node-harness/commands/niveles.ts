import { type Command, InvalidArgumentError, Option } from "commander";
import { KNOBS, type Knobs, METHODS } from "../../runtime/host/contract/levels.ts";
import { limit } from "../../runtime/host/contract/limits.ts";
import { motorOption } from "../engines/options.ts";
import { type GenerateOptions, generateLevels } from "../levels/generate.ts";
import { verifyLevel } from "../levels/verify.ts";
import {
  integerBetween,
  jsonOption,
  oneOf,
  seedOption,
  workersOption,
} from "../terminal/options.ts";

/** The ranges are the generator's to check: it knows them for every host. */
function parseNumber(text: string): number {
  if (/^-?(\d+[.,]?\d*|[.,]\d+)$/.test(text.trim())) return Number(text.replace(",", "."));
  throw new InvalidArgumentError("Debe ser un numero, como 8 o 0.3");
}

function parseSize(text: string): GenerateOptions["tamano"] {
  const [, ancho, alto, fondo = 1] =
    /^(\d{1,15})[x×](\d{1,15})(?:[x×](\d{1,15}))?$/i.exec(text.trim()) ?? [];
  if (!ancho) throw new InvalidArgumentError("Debe ser como 30x30x30, o 120x18 para un nivel 2D");
  return { ancho: Number(ancho), alto: Number(alto), fondo: Number(fondo) };
}

function addSection(text: string, earlier: Knobs[] = []): Knobs[] {
  const entries = text.split(/,(?=\s*\p{L})/u).map((setting) => {
    const [name = "", value, ...rest] = setting.split("=");
    if (value === undefined || rest.length > 0) {
      throw new InvalidArgumentError("Debe ser como densidad=10,separacion=5");
    }
    return [oneOf(KNOBS)(name), parseNumber(value)];
  });
  return [...earlier, Object.fromEntries(entries)];
}

function parsePicture(file: string): string {
  if (/\.(png|jpe?g|gif|webp|json|tmj)$/i.test(file))
    throw new InvalidArgumentError("La imagen es un .svg");
  return file;
}

const numeric = (flags: string, help: string) => new Option(flags, help).argParser(parseNumber);
const pictureOption = () =>
  new Option("--imagen <F>", "dibuja el nivel y su recorrido en un .svg").argParser(parsePicture);

function defineGenerate(command: Command): void {
  const options = [
    new Option("--metodo <M>", METHODS.join(", "))
      .argParser(oneOf(METHODS))
      .default("pf-astar", "pf-astar"),
    new Option("--tamano <AxHxF>", "ancho, alto y fondo; con fondo 1 es un nivel 2D")
      .argParser(parseSize)
      .default(parseSize("30x30x30"), "30x30x30"),
    seedOption("la semilla; sin ella, una nueva"),
    new Option("--salida <F>", "escribe el nivel: .json, o .tmj para Tiled"),
    pictureOption(),
    new Option(
      "--cantidad <N>",
      "un lote de semillas seguidas; cada archivo lleva la suya",
    ).argParser(integerBetween(1, 10_000)),
    numeric("--densidad <N>", "cambios de capa por cada 100 celdas"),
    numeric("--separacion <N>", "celdas entre dos cambios, como minimo"),
    numeric("--viaje <P>", "parte del tiempo que se pasa en plataformas, de 0 a 1"),
    numeric("--pausa <N>", "tics entre dos viajes, como minimo"),
    numeric("--peligro <P>", "cuantos fosos y obstaculos hay, de 0 a 1"),
    new Option(
      "--tramo <perillas>",
      "un tramo con su ritmo, como densidad=10,separacion=5; se repite",
    ).argParser(addSection),
    new Option("--mecanica <M>", "gravedad o mundos").argParser(oneOf(["gravedad", "mundos"])),
    numeric("--periodo <N>", "tics en que una plataforma va y vuelve"),
    numeric("--desvio <P>", "en 3D, parte del camino que tiene una segunda ruta, de 0 a 1"),
    numeric("--velocidad <N>", "en 2D, celdas por segundo"),
    numeric("--salto <N>", "en 2D, celdas que sube un salto"),
    numeric("--alcance <N>", "en 2D, celdas que avanza un salto"),
    new Option("--genetico", "busca los parametros con mejor puntuacion, robustez incluida"),
    numeric("--poblacion <N>", "candidatos por generacion (12)").implies({ genetico: true }),
    numeric("--generaciones <N>", "generaciones de la busqueda (8)").implies({ genetico: true }),
    motorOption(),
    workersOption(),
    jsonOption(),
  ];
  for (const option of options) command.addOption(option);
  command
    .description("genera un nivel junto con la prueba de que se puede terminar")
    .action(generateLevels);
}

export function define(command: Command): void {
  defineGenerate(command.command("generar"));
  command
    .command("verificar")
    .description("busca la solucion mas corta de un nivel; sale con 0 solo si es resoluble")
    .argument("<nivel>", "un .json de niveles, o un mapa de Tiled")
    .option("--salida <F>", "si es resoluble, lo escribe con su nuevo testigo: .json o .tmj")
    .addOption(pictureOption())
    .option(
      "--presupuesto <N>",
      "cuantos estados explora como mucho",
      integerBetween(1, limit("level_states")),
    )
    .addOption(motorOption())
    .addOption(jsonOption())
    .action(verifyLevel);
}

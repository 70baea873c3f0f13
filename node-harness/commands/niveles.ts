import { type Command, InvalidArgumentError, Option } from "commander";
import { KNOBS, type Knobs, METHODS } from "../../runtime/host/contract/levels.ts";
import { limit } from "../../runtime/host/contract/limits.ts";
import { words } from "../../runtime/host/words/command.ts";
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
  throw new InvalidArgumentError(words().calls.number);
}

function parseSize(text: string): GenerateOptions["tamano"] {
  const [, ancho, alto, fondo = 1] =
    /^(\d{1,15})[x×](\d{1,15})(?:[x×](\d{1,15}))?$/i.exec(text.trim()) ?? [];
  if (!ancho) throw new InvalidArgumentError(words().calls.size);
  return { ancho: Number(ancho), alto: Number(alto), fondo: Number(fondo) };
}

function addSection(text: string, earlier: Knobs[] = []): Knobs[] {
  const entries = text.split(/,(?=\s*\p{L})/u).map((setting) => {
    const [name = "", value, ...rest] = setting.split("=");
    if (value === undefined || rest.length > 0) {
      throw new InvalidArgumentError(words().calls.section);
    }
    return [oneOf(KNOBS)(name), parseNumber(value)];
  });
  return [...earlier, Object.fromEntries(entries)];
}

function parsePicture(file: string): string {
  if (/\.(png|jpe?g|gif|webp|json|tmj)$/i.test(file))
    throw new InvalidArgumentError(words().calls.picture);
  return file;
}

const numeric = (flags: string, help: string) => new Option(flags, help).argParser(parseNumber);
const pictureOption = () =>
  new Option("--imagen <F>", words().help.niveles.picture).argParser(parsePicture);

function defineGenerate(command: Command): void {
  const { help } = words();
  const options = [
    new Option("--metodo <M>", METHODS.join(", "))
      .argParser(oneOf(METHODS))
      .default("pf-astar", "pf-astar"),
    new Option("--tamano <AxHxF>", help.niveles.size)
      .argParser(parseSize)
      .default(parseSize("30x30x30"), "30x30x30"),
    seedOption(help.niveles.seed),
    new Option("--salida <F>", help.niveles.output),
    pictureOption(),
    new Option("--cantidad <N>", help.niveles.batch).argParser(integerBetween(1, 10_000)),
    numeric("--densidad <N>", help.niveles.density),
    numeric("--separacion <N>", help.niveles.spacing),
    numeric("--viaje <P>", help.niveles.riding),
    numeric("--pausa <N>", help.niveles.pause),
    numeric("--peligro <P>", help.niveles.danger),
    new Option("--tramo <perillas>", help.niveles.section).argParser(addSection),
    new Option("--mecanica <M>", help.niveles.mechanic).argParser(oneOf(["gravedad", "mundos"])),
    numeric("--periodo <N>", help.niveles.period),
    numeric("--desvio <P>", help.niveles.detour),
    numeric("--velocidad <N>", help.niveles.speed),
    numeric("--salto <N>", help.niveles.jump),
    numeric("--alcance <N>", help.niveles.reach),
    new Option("--genetico", help.niveles.genetic),
    numeric("--poblacion <N>", help.niveles.population).implies({ genetico: true }),
    numeric("--generaciones <N>", help.niveles.generations).implies({ genetico: true }),
    motorOption(),
    workersOption(),
    jsonOption(),
  ];
  for (const option of options) command.addOption(option);
  command.description(help.niveles.generate).action(generateLevels);
}

export function define(command: Command): void {
  const { help } = words();
  defineGenerate(command.command("generar"));
  command
    .command("verificar")
    .description(help.niveles.verify)
    .argument("<nivel>", help.niveles.level)
    .option("--salida <F>", help.niveles.rewrite)
    .addOption(pictureOption())
    .option("--presupuesto <N>", help.niveles.budget, integerBetween(1, limit("level_states")))
    .addOption(motorOption())
    .addOption(jsonOption())
    .action(verifyLevel);
}

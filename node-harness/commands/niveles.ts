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
  const options = [
    new Option("--metodo <M>", METHODS.join(", "))
      .argParser(oneOf(METHODS))
      .default("pf-astar", "pf-astar"),
    new Option("--tamano <AxHxF>", words().help.niveles.size)
      .argParser(parseSize)
      .default(parseSize("30x30x30"), "30x30x30"),
    seedOption(words().help.niveles.seed),
    new Option("--salida <F>", words().help.niveles.output),
    pictureOption(),
    new Option("--cantidad <N>", words().help.niveles.batch).argParser(integerBetween(1, 10_000)),
    numeric("--densidad <N>", words().help.niveles.density),
    numeric("--separacion <N>", words().help.niveles.spacing),
    numeric("--viaje <P>", words().help.niveles.riding),
    numeric("--pausa <N>", words().help.niveles.pause),
    numeric("--peligro <P>", words().help.niveles.danger),
    new Option("--tramo <perillas>", words().help.niveles.section).argParser(addSection),
    new Option("--mecanica <M>", words().help.niveles.mechanic).argParser(
      oneOf(["gravedad", "mundos"]),
    ),
    numeric("--periodo <N>", words().help.niveles.period),
    numeric("--desvio <P>", words().help.niveles.detour),
    numeric("--velocidad <N>", words().help.niveles.speed),
    numeric("--salto <N>", words().help.niveles.jump),
    numeric("--alcance <N>", words().help.niveles.reach),
    new Option("--genetico", words().help.niveles.genetic),
    numeric("--poblacion <N>", words().help.niveles.population).implies({ genetico: true }),
    numeric("--generaciones <N>", words().help.niveles.generations).implies({ genetico: true }),
    motorOption(),
    workersOption(),
    jsonOption(),
  ];
  for (const option of options) command.addOption(option);
  command.description(words().help.niveles.generate).action(generateLevels);
}

export function define(command: Command): void {
  defineGenerate(command.command("generar"));
  command
    .command("verificar")
    .description(words().help.niveles.verify)
    .argument("<nivel>", words().help.niveles.level)
    .option("--salida <F>", words().help.niveles.rewrite)
    .addOption(pictureOption())
    .option(
      "--presupuesto <N>",
      words().help.niveles.budget,
      integerBetween(1, limit("level_states")),
    )
    .addOption(motorOption())
    .addOption(jsonOption())
    .action(verifyLevel);
}

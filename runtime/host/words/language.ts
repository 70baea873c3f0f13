// Which language the reader of the command or of the library reads.

export const LANGUAGES = ["es", "en"] as const;
export type Language = (typeof LANGUAGES)[number];

/** What is used of Node's `process`. A page's bundle imports this file too. */
interface Host {
  env: Record<string, string | undefined>;
  platform: string;
  getBuiltinModule(name: "node:child_process"): {
    spawnSync(program: string, args: string[]): { stdout: unknown };
  };
}

type Globals = { process?: Partial<Host>; navigator?: { languages?: readonly string[] } };

/** Of a locale such as `es`, `es_MX.UTF-8` or `en-GB`. */
export function languageOf(locale = ""): Language | undefined {
  const [code] = locale
    .trim()
    .toLowerCase()
    .split(/[-_.@]/);
  return LANGUAGES.find((language) => language === code);
}

/** Windows and macOS keep the user's choice outside the environment. Node reads only the first's. */
function systemLocale(host: Host): string {
  if (host.platform === "win32") return new Intl.DateTimeFormat().resolvedOptions().locale;
  if (host.platform !== "darwin") return "C";
  const { spawnSync } = host.getBuiltinModule("node:child_process");
  return String(spawnSync("/usr/bin/defaults", ["read", "-g", "AppleLocale"]).stdout);
}

let ofSystem: string | undefined;

let keepsCoreWords = false;

/** For the project's own pages, which word a message as they show it, in each player's language. */
export function keepCoreWords(): void {
  keepsCoreWords = true;
}

/** Threads inherit the environment, and Workers the browser's languages, and so they agree. */
export function spoken(): Language {
  if (keepsCoreWords) return "es";
  const { process: host, navigator } = globalThis as Globals;
  if (!host?.platform || !host.env)
    return navigator?.languages?.map(languageOf).find(Boolean) ?? "en";
  const { env } = host;
  const asked = languageOf(env.GREENGAMES_IDIOMA);
  if (asked) return asked;
  const locale = env.LC_ALL || env.LC_MESSAGES || env.LANG;
  if (!locale) ofSystem ??= systemLocale(host as Host);
  return languageOf(locale || ofSystem) ?? "en";
}

// The engines. To add one, write its `Connect` and list it here.

import type { Connect } from "./link.ts";

interface EngineKind {
  load(): Promise<Connect>;
  /** How many times longer than the others it may take before the watchdog stops it. */
  slowness?: number;
}

const browsers = () => import("./browser/browser.ts");

const KINDS = {
  node: { load: async () => (await import("./node.ts")).connectNode },
  nativo: { load: async () => (await import("./native.ts")).connectNative },
  chromium: { load: async () => (await browsers()).connectChromium },
  firefox: { load: async () => (await browsers()).connectFirefox },
  webkit: { load: async () => (await browsers()).connectWebkit },
  arm64: { load: async () => (await import("./native.ts")).connectArm64, slowness: 10 },
} satisfies Record<string, EngineKind>;

export type EngineName = keyof typeof KINDS;
export const ENGINES: Record<EngineName, EngineKind> = KINDS;
export const ENGINE_NAMES = Object.keys(KINDS) as EngineName[];

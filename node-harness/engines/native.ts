// The native core, as a child process: this machine's build, or the arm64 one under QEMU.

import { createInterface } from "node:readline";
import { isFile } from "../files/files.ts";
import { packagePath } from "../files/paths.ts";
import { builtFile, type Connect, type Link, type LinkEvents } from "./link.ts";
import { findProgram, startProgram } from "./program.ts";

const NATIVE_BUILD = "build/native/greengames-core";

/** Where Debian's cross compiler keeps the arm64 C library. */
const ARM64_LIBRARIES = "/usr/aarch64-linux-gnu";

export function hasNativeBuild(): boolean {
  return Boolean(process.env.GREENGAMES_NATIVO) || isFile(packagePath(NATIVE_BUILD));
}

function linkTo(command: [string, ...string[]], events: LinkEvents, env = {}): Link {
  const running = startProgram(command, events.onEnd, env);
  createInterface({ input: running.stdout }).on("line", events.onLine);
  return { send: (line) => running.stdin.write(`${line}\n`), close: running.stop };
}

function core(variable: string, build: string, command?: string): string {
  return process.env[variable] ? findProgram(variable, [], "instalar") : builtFile(build, command);
}

export const connectNative: Connect = async (events) =>
  linkTo([core("GREENGAMES_NATIVO", NATIVE_BUILD)], events);

export const connectArm64: Connect = async (events) => {
  const program = core(
    "GREENGAMES_ARM64",
    "build/arm64/greengames-core",
    "scripts/determinismo.sh --todos",
  );
  const qemu = findProgram("GREENGAMES_QEMU", ["qemu-aarch64", "qemu-aarch64-static"], "qemu");
  return linkTo([qemu, program], events, {
    QEMU_LD_PREFIX: process.env.QEMU_LD_PREFIX ?? ARM64_LIBRARIES,
  });
};

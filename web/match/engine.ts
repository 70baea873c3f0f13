import wasmUrl from "../../build/wasm/player.wasm?url";
import { cargarMotor, type Motor } from "../../runtime/index.ts";
import { problem } from "../site/problem.ts";

export async function loadEngine(): Promise<Motor> {
  const response = await fetch(wasmUrl).catch(() => null);
  if (!response?.ok) throw problem("MOTOR_AUSENTE", "motor-sin-descargar");
  return cargarMotor(await response.arrayBuffer());
}

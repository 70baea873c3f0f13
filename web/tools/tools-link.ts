// The page's end of the tools' Worker.

import { unwrap } from "../../runtime/host/library/refusal.ts";
import { Link } from "../match/rpc.ts";
import { problem } from "../site/problem.ts";
import type { ToolsCalls } from "./worker.ts";

type Absent = "depurador-ausente" | "explorador-ausente" | "generador-ausente";

export class ToolsLink {
  readonly #absent: Absent;
  #link: Link<ToolsCalls> | null = null;

  /** `absent` is what to say if the module does not load, or stops. */
  constructor(absent: Absent) {
    this.#absent = absent;
  }

  /** Throws the core's refusal. After a Worker has failed, the next request tries a new one. */
  async ask<Answer>(request: object): Promise<Answer> {
    this.#link ??= new Link(
      new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
    );
    const reply = await this.#link.call("ask", JSON.stringify(request)).catch(() => {
      this.close();
      throw problem("MOTOR_AUSENTE", this.#absent);
    });
    return unwrap(reply);
  }

  close(): void {
    this.#link?.close();
    this.#link = null;
  }
}

// The core's driver for a match whose inputs arrive late: src/match/drivers/rollback.hpp.

import type { CoreRollback } from "../../../build/wasm/player.mjs";
import type { Progress } from "../contract/protocol.ts";
import { fitted, fittedJson, fittedText } from "./refusal.ts";
import { type CambiosDeEscena, copyOf } from "./scene-changes.ts";
import { SharedDriver } from "./shared-driver.ts";
import type { Changes } from "./shared-match.ts";

export class Rollback extends SharedDriver<CoreRollback> {
  get fingerprint(): string {
    return fittedText(this.core.fingerprint());
  }

  /** The last frame that was played and will never be played otherwise. */
  get settled(): number {
    return this.core.settled();
  }

  /** Whether it has come to an ending that is certain. */
  get finished(): boolean {
    return this.core.finished();
  }

  /** No more changes will be fixed for frames up to this one. */
  confirm(frame: number): void {
    this.core.confirm(frame);
  }

  /** Changes that are expected, in place of those expected before. */
  guess(changes: Changes): void {
    fitted(this.core.guess(changes));
  }

  /** Puts right what was played wrong, and goes on to `target` or the end. */
  advance(target: number): Progress {
    return fittedJson(this.core.advance(target));
  }

  /** How the scene has changed since the last call, or else all of it. It has no effects. */
  changes(whole = false): CambiosDeEscena {
    return copyOf(fitted(this.core.changes(false, false, whole)));
  }
}

// Shortens inputs that make a game fault, by taking away whatever the fault does not need.

import type { PlainInputs as Inputs } from "../../runtime/host/contract/recording.ts";

/** One channel at one value other than 0, from a frame until another. */
interface Hold {
  channel: string;
  value: number;
  from: number;
  until: number;
}

/** Each try plays a match, so their number is bounded. */
const MAX_TRIES = 400;

function toHolds(inputs: Inputs): Hold[] {
  const holds: Hold[] = [];
  for (const [channel, pairs] of Object.entries(inputs)) {
    let from = 0;
    for (let index = 0; index < pairs.length; index += 2) {
      const [wait = 0, value = 0, length = Number.POSITIVE_INFINITY] = pairs.slice(
        index,
        index + 3,
      );
      from += wait;
      if (value !== 0) holds.push({ channel, value, from, until: from + length });
    }
  }
  return holds.sort((a, b) => a.from - b.from);
}

function toInputs(holds: Hold[]): Inputs {
  const changes = new Map<string, Map<number, number>>();
  for (const { channel, value, from, until } of holds) {
    const values = changes.get(channel) ?? new Map<number, number>();
    changes.set(channel, values.set(from, value));
    if (Number.isFinite(until)) values.set(until, 0);
  }
  const inputs: Inputs = {};
  for (const [channel, values] of changes) {
    let [lastFrame, lastValue] = [0, 0];
    inputs[channel] = [...values].flatMap(([frame, value]) => {
      if (value === lastValue) return [];
      const pair = [frame - lastFrame, value];
      [lastFrame, lastValue] = [frame, value];
      return pair;
    });
  }
  return inputs;
}

/** The same holds, with the frames from `start` to `end` cut out of time. */
function withoutSpan(holds: Hold[], start: number, end: number): Hold[] {
  const moved = (frame: number) => (frame < start ? frame : Math.max(start, frame - (end - start)));
  return holds.map((hold) => ({ ...hold, from: moved(hold.from), until: moved(hold.until) }));
}

/** Drops presses in ever smaller batches, then closes the gaps between those that are left. */
export async function shortenInputs(
  { reloj, ...pressed }: Inputs,
  stillFaults: (inputs: Inputs) => Promise<boolean>,
): Promise<Inputs> {
  const inputsOf = (holds: Hold[]) => ({ ...toInputs(holds), ...(reloj && { reloj }) });
  let holds = toHolds(pressed);
  let tries = 0;
  async function adopt(candidate: Hold[]): Promise<boolean> {
    const works = ++tries <= MAX_TRIES && (await stillFaults(inputsOf(candidate)));
    if (works) holds = candidate;
    return works;
  }

  for (const channel of Object.keys(pressed)) {
    await adopt(holds.filter((hold) => hold.channel !== channel));
  }
  for (let size = holds.length; size >= 1; size = size === 1 ? 0 : Math.ceil(size / 2)) {
    for (let start = 0; start < holds.length && tries < MAX_TRIES; ) {
      if (!(await adopt(holds.toSpliced(start, size)))) start += size;
    }
  }
  const moments = [0, ...holds.flatMap(({ from, until }) => [from, until])].filter(Number.isFinite);
  const latestFirst = [...new Set(moments)].sort((a, b) => b - a);
  for (const [index, end] of latestFirst.entries()) {
    const start = (latestFirst[index + 1] ?? end) + 1;
    if (start < end && tries < MAX_TRIES) await adopt(withoutSpan(holds, start, end));
  }
  return inputsOf(holds);
}

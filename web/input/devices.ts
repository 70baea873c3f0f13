export type Device = "keyboard" | "touch" | "gamepad";

/** The best guess before anything has been pressed. */
export const likelyDevice = (): Device =>
  matchMedia("(pointer: coarse)").matches ? "touch" : "keyboard";

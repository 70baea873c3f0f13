import { MIB } from "../files/files.ts";

/** The core refuses a larger bundle. */
export const MAX_BUNDLE_BYTES = 16 * MIB;

import url from "@fontsource-variable/outfit/files/outfit-latin-wght-normal.woff2?url";

const FAMILY = "Green Games Outfit";

/**
 * The pages' typeface and the games' default one, so that a text takes the same room everywhere.
 * For the letters that it lacks, Verdana is the common font nearest to what the core measures.
 */
export const DEFAULT_FONTS = [FAMILY, "Verdana", "system-ui", "sans-serif"];

const face = new FontFace(FAMILY, `url("${url}")`, { weight: "100 900", display: "swap" });
document.fonts.add(face);

/** Never rejects: without the file, the system's typeface serves. */
export const typefaceLoaded: Promise<unknown> = face.load().catch(() => undefined);

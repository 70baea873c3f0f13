// An address that opens a recording in the preview (docs/reference/explorer.md), and what only the
// preview is served.

/** Where `greengames ver` listens, if it is free. */
export const PREVIEW_PORT = 4747;

/** What follows it is the recording's text, gzipped and in base64url. */
export const RECORDING_FRAGMENT = "#grabacion=";

/** At `fuentes/<game>`, for the debugger: the author's scripts, as the bundle was made from them. */
export interface PreviewSources {
  identity: string;
  files: Record<string, string>;
}

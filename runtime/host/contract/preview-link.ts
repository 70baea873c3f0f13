// An address that opens a recording in the preview: docs/reference/explorer.md.

/** Where `greengames ver` listens, if it is free. */
export const PREVIEW_PORT = 4747;

/** What follows it is the recording's text, gzipped and in base64url. */
export const RECORDING_FRAGMENT = "#grabacion=";

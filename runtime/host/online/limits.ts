// The referee's limits. They decide no match, so they are not among the core's. A test holds
// docs/guides/online.md equal to them.

export const LIMITS = {
  rooms: 1000,
  spectators: 32,
  /** Those that have not said hello yet. */
  strangers: 1000,
  nameLength: 24,
  /** A saved progress of 64 KiB fits. */
  messageBytes: 81_920,
  /** A connection may save up `burstSeconds` of these two. */
  messagesPerSecond: 200,
  bytesPerSecond: 32_768,
  burstSeconds: 6,
  silentSeconds: 6,
  /** For a match with no player connected, and then for a room with nobody in it. */
  abandonedSeconds: 120,
  emptySeconds: 600,
  /** Of input: in one match, and in all of a referee's together. */
  changes: 2_000_000,
  totalChanges: 20_000_000,
} as const;

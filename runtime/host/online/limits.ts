// The referee's limits. They decide no match, so they are not among the core's. A test holds
// docs/reference/deployment.md equal to them.

export const LIMITS = {
  /** In a referee's memory, and in its database. */
  rooms: 1000,
  storedRooms: 100_000,
  spectators: 32,
  /** Those that are not in a room yet. */
  strangers: 1000,
  nameLength: 24,
  /** A saved progress of 64 KiB fits. */
  messageBytes: 81_920,
  /** A connection may save up `burstSeconds` of these two. */
  messagesPerSecond: 200,
  bytesPerSecond: 32_768,
  burstSeconds: 6,
  silentSeconds: 6,
  /** For which a room, or a secret match, stays in memory while nobody looks at it. */
  unwatchedSeconds: 120,
  /** With more secret matches in memory, one that nobody looks at goes at once. */
  awakeMatches: 250,
  /** What waits to be sent to one connection, which is then cut. */
  unsentBytes: 1_048_576,
  /** Of input: in one match, in a referee's memory, and in its database. */
  changes: 2_000_000,
  totalChanges: 10_000_000,
  storedChanges: 200_000_000,
  /** The seats divide these evenly, so that none can take a match past its limit. */
  seatsChanges: 1_800_000,
  /** Of one seat, waiting for their frame. More would hold up the other seats'. */
  waitingMoves: 32,
  /** Rooms opened from outside the referee's own network: by one address, and by all together. */
  newRoomsPerMinute: 40,
  totalNewRoomsPerMinute: 3000,
  /** Codes that match no room: from one address, and from all together. */
  wrongCodesPerMinute: 20,
  totalWrongCodesPerMinute: 1200,
  /** Of the bundles that rooms play, for pages that have another: to one address, and to all. */
  bundleMiBPerMinute: 16,
  totalBundleMiBPerMinute: 128,
  /** From when the last person left: a room, one with a secret match, and its code. */
  roomDays: 1,
  secretMatchDays: 30,
  codeMinutes: 60,
  /** For which a recording waits to be handed over, and a match that may have ended to be judged. */
  reportDays: 30,
} as const;

export const DAY_MS = 86_400_000;

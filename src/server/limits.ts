export const DEFAULT_LIMITS = {
  maxConnections: 1000,
  /** A class of 40 behind one router, with room for second windows and for connections that dropped unnoticed. */
  maxPerAddress: 100,
  /** Whether `maxPerAddress` holds for loopback too, where a tunnel or a proxy puts everyone. */
  limitLoopback: false,
  /** Seconds that a connection may stay without a session. */
  loginTimeout: 60,
  /** Seconds with no keystroke and no game moving on the screen. */
  idleTimeout: 1800,
  /** Seconds that a client may go without reading. */
  stallTimeout: 30,
  /** Bytes of input a second, on average. */
  maxInput: 4096,
  /** KiB of fighters and portraits in one of the host's campaigns: some 3,000 enemies. */
  maxCampaign: 64,
  /** Open rooms that are not kept. */
  maxRooms: 50,
  maxKeptRooms: 200,
  /** Enough for a teacher's classes. */
  maxKeptPerOwner: 10,
  /** Seconds that a room stays open with nobody in it. */
  roomTimeout: 1800,
};

export type Limits = Readonly<typeof DEFAULT_LIMITS>;

export interface Limits {
  readonly maxConnections: number;
  /** Loopback is exempt. */
  readonly maxPerAddress: number;
  /** Seconds that a connection may stay without a session. */
  readonly loginTimeout: number;
  /** Seconds with no key pressed and no game moving on the screen. */
  readonly idleTimeout: number;
  /** Seconds that a client may go without reading. */
  readonly stallTimeout: number;
  /** Bytes of input a second, on average. */
  readonly maxInput: number;
}

export const DEFAULT_LIMITS: Limits = {
  maxConnections: 1000,
  maxPerAddress: 20,
  loginTimeout: 60,
  idleTimeout: 1800,
  stallTimeout: 30,
  maxInput: 4096,
};

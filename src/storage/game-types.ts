/** The types that each game fills in. Storage and the engine pass these values along without looking inside. */
export interface GameTypes {
  /** These three are stored, so they are plain JSON. */
  setup: unknown;
  position: unknown;
  choice: unknown;
  event: { type: string };
  /** The fields of its top 5 entries beside the score. */
  figures: object;
  /** What its solver works out before play begins; undefined without a solver. */
  solution: unknown;
  /** What that solution says of a finished game. */
  review: unknown;
}

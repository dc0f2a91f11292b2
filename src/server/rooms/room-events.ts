export interface RoomEvents {
  /** `state` has changed. Only moves and the clock are `routine`. */
  state: [routine: boolean];
  /** The list of members is another. Sent before `state`. */
  members: [];
  /** `standings()` has changed. */
  change: [];
  /** A new phase has begun, or a pause has begun or ended. */
  phase: [];
  /** The owner shows something else. */
  stage: [];
  /** The countdown's last second has begun, and the players have their games. */
  ready: [];
  /** Someone has come or gone, in a sentence for readers who have no table to look at. */
  news: [text: string, member: number];
  cheer: [text: string];
  /** For one member, wherever in the room they are. */
  notice: [member: number, text: string];
  /** The member's terminal must leave the room. */
  displaced: [member: number, why: string];
}

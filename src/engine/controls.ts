// What a front end tells a client that has controls of its own. The page in a browser reads these types too, so
// this file imports nothing.

export interface Button {
  /** What the button types. */
  readonly sends: string;
  /** The key's name. */
  readonly shown: string;
  /** Empty where the name says enough, as a digit's does. */
  readonly label: string;
  /** Text for the clipboard. A browser copies only during a press, so it must have the text beforehand. */
  readonly copies?: string;
}

export interface Controls {
  /** The keys of the bottom line, in its order. */
  readonly keys: readonly Button[];
  readonly digits: readonly Button[];
  /** The text of the field that has the focus, if one has. */
  readonly field?: string;
}

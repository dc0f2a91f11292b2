export const moveTo = (x: number, y: number): string => `\x1b[${y + 1};${x + 1}H`;

/** A reusable buffer for a frame's text. Joining a thousand short strings would be most of a frame's garbage. */
export class FrameText {
  private bytes = Buffer.alloc(16 * 1024);
  private length = 0;

  begin(): this {
    this.length = 0;
    return this;
  }

  unit(unit: number): void {
    if (this.length === this.bytes.length) this.bytes = Buffer.concat([this.bytes], 2 * this.length);
    this.bytes[this.length++] = unit;
    this.bytes[this.length++] = unit >> 8;
  }

  add(text: string): this {
    for (let index = 0; index < text.length; index++) this.unit(text.charCodeAt(index));
    return this;
  }

  number(whole: number): this {
    if (whole > 9) this.number((whole / 10) | 0);
    this.unit(0x30 + (whole % 10));
    return this;
  }

  moveTo(x: number, y: number): void {
    this.add('\x1b[').number(y + 1);
    this.add(';').number(x + 1);
    this.add('H');
  }

  /** A control sequence with a count. A count of 1 is the default, and is left out. */
  sequence(count: number, letter: string): void {
    this.add('\x1b[');
    if (count !== 1) this.number(count);
    this.add(letter);
  }

  toString(): string {
    return this.bytes.toString('utf16le', 0, this.length);
  }
}

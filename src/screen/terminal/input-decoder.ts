import { StringDecoder } from 'node:string_decoder';

const ESC = 0x1b;
/** `ESC [ M`, which three bytes follow: the button, the column and the row, each plus 32. */
const REPORT_START = [ESC, 0x5b, 0x4d];
const REPORT_LENGTH = REPORT_START.length + 3;

/**
 * Turns a terminal's bytes into text. They are UTF-8, except for the three numbers of an old-style mouse report
 * (xterm's "Control Sequences", Normal tracking mode), which become one character each.
 */
export class InputDecoder {
  private readonly utf8 = new StringDecoder('utf8');
  /** How many bytes of a mouse report have been read. */
  private reportBytes = 0;

  /** A character or a report may be split over several calls. */
  decode(bytes: Buffer): string {
    let text = '';
    let from = 0;
    bytes.forEach((byte, at) => {
      if (byte === ESC) this.reportBytes = 1;
      else if (this.reportBytes < REPORT_START.length)
        this.reportBytes = byte === REPORT_START[this.reportBytes] ? this.reportBytes + 1 : 0;
      else {
        text += this.utf8.write(bytes.subarray(from, at)) + String.fromCharCode(byte);
        from = at + 1;
        this.reportBytes = (this.reportBytes + 1) % REPORT_LENGTH;
      }
    });
    return text + this.utf8.write(bytes.subarray(from));
  }
}

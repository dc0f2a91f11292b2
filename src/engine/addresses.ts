import { signpostTo, type Signpost } from './signpost';

/** How to reach one thing on a server. */
export interface Address {
  /** Such as `ssh -t -p 2222 HOST room BCDF`. */
  readonly command: string;
  /** Such as `http://HOST:8080/BCDF`, if the server takes browsers. */
  readonly link?: string;
}

/** The addresses of a server. */
export class Addresses {
  /** What follows `ssh` to reach the server. */
  destination = '';
  /** The scheme, host and port at which browsers reach the server, if they can. */
  origin: string | undefined = undefined;

  /** `code` may end in a guest's return code. */
  room(code: string): Address {
    return this.of(`room ${code}`, `/${code}`);
  }

  /** The way into a room for a browser, if the server takes browsers. */
  signpost(code: string): Signpost | undefined {
    const { link } = this.room(code);
    return link === undefined ? undefined : signpostTo(link);
  }

  bigScreen(code: string): Address {
    return this.of(`standings ${code}`, `/${code}/screen`);
  }

  results(code: string): Address {
    return {
      ...this.of('', `/${code}/results.csv`),
      command: `ssh ${this.destination} results ${code} --csv`,
    };
  }

  /** The game that a challenge code names. */
  play(code: string): Address {
    return this.of(`play ${code}`, `/play/${code}`);
  }

  private of(words: string, path: string): Address {
    return { command: `ssh -t ${this.destination} ${words}`, link: this.origin && this.origin + path };
  }
}

/** The form of an address that suits a visitor's way in. */
export function addressFor({ command, link }: Address, inBrowser: boolean | undefined): string {
  return (inBrowser && link) || command;
}

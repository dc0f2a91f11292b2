import { delaySetting } from '../storage/settings';
import { DELAY_RULE, describeDelay, parseDelay, stepDelay } from '../text/delay';
import { UserError } from '../text/errors';
import { cleanName, isName, MAX_NAME_LENGTH } from '../text/name';
import type { GameDefinition } from './definition';
import type { Front } from './front';
import type { Action, Field, Item, Menu } from './menu';
import type { Session } from './session';

export function cycle<T>(values: readonly T[], value: T, direction: -1 | 1): T {
  return values[(values.indexOf(value) + direction + values.length) % values.length] ?? value;
}

/** `take` may resolve to a reason for refusing the name. */
export function nameField(text: string, take: (name: string) => void | Promise<string | undefined>): Field {
  return {
    text,
    async accept(typed) {
      const name = cleanName(typed);
      return isName(name)
        ? ((await take(name)) ?? undefined)
        : `A name has 1 to ${MAX_NAME_LENGTH} characters.`;
    },
  };
}

export function nameItem(session: Session, label = 'Name'): Item {
  const take = (name: string): void | Promise<string | undefined> => {
    if (session.hosting) return session.hosting.rename(name);
    session.forget('name');
    session.change({ name });
  };
  return {
    label,
    value: session.name,
    about: ['Your name in games and in the top 5.'],
    field: nameField(session.name, take),
  };
}

export function delayItem(session: Session, game: GameDefinition, label: string): Item {
  const delay = session.delayFor(game);
  const set = (seconds: number): void => {
    session.forget('delay');
    session.change({ [delaySetting(game.name)]: seconds });
  };
  return {
    label,
    value: describeDelay(delay),
    about: [`The pause after each ${game.delay.after}. The + and - keys change it during a game too.`],
    adjust: (direction) => set(stepDelay(delay, direction)),
    field: {
      text: String(delay),
      accept(typed) {
        const seconds = parseDelay(typed);
        if (seconds === undefined) return `The delay must be ${DELAY_RULE}.`;
        set(seconds);
        return undefined;
      },
    },
  };
}

/** Asks a question whose first answer, and so its default, is no. */
export function confirm(
  front: Front,
  question: { title: string; text: string; no: string; yes: string },
  confirmed: Action,
): Promise<void> {
  const menu: Menu = {
    page: () => ({
      title: question.title,
      style: 'dialog',
      intro: [question.text],
      items: [
        { label: `No, ${question.no}`, answer: 'no', choose: () => front.close(menu) },
        {
          label: `Yes, ${question.yes}`,
          answer: 'yes',
          choose() {
            front.close(menu);
            return confirmed();
          },
        },
      ],
    }),
  };
  return front.open(menu);
}

/** A time as "2026-03-01 14:05", in UTC. */
export function moment(timestamp: string): string {
  return timestamp.slice(0, 16).replace('T', ' ');
}

/** The row of a file that only a later release can use. */
export function unsupportedItem(key: string, label: string, why: string): Item {
  const choose = (): never => {
    throw new UserError(why);
  };
  return { key, label, value: 'needs a newer arcade', about: [why], choose };
}

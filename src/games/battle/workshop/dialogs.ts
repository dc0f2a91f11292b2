// The workshop's questions, which both front ends ask.
import type { Front } from '../../../engine/front';
import type { Action, Field, Item, Menu } from '../../../engine/menu';
import { nameField } from '../../../engine/menu-items';
import { UserError } from '../../../text/errors';
import { parseTarget, TARGET_RULE } from './tuned';
import type { Workshop } from './workshop';

export const TITLE_TAKEN = 'You have a campaign of that name already.';

/** Asks for one line. The question closes before `then` runs. */
export function ask(
  front: Front,
  { title, text, label }: { title: string; text: string; label: string },
  field: Field,
  then?: Action,
): Promise<void> {
  const accept = async (typed: string): Promise<string | undefined> => {
    try {
      const problem = await field.accept(typed);
      if (problem) return problem;
    } catch (error) {
      if (error instanceof UserError) return error.message;
      throw error;
    }
    front.close(menu);
    await then?.();
    return undefined;
  };
  const menu: Menu = {
    page: () => ({
      title,
      style: 'form',
      floats: true,
      intro: [text],
      items: [{ label, field: { text: field.text, accept } }],
    }),
  };
  return front.open(menu);
}

export function askToTune(workshop: Workshop): Promise<void> {
  const { front } = workshop;
  const text =
    "The enemies' numbers change as little as they can, until the chance is within 2 points of this.";
  let target: number | undefined;
  const accept = (typed: string): string | undefined =>
    (target = parseTarget(typed)) === undefined ? `The chance must be ${TARGET_RULE}.` : undefined;
  return ask(front, { title: 'Tune', text, label: 'Chance to win' }, { text: '60%', accept }, () => {
    const tuned = workshop.tune(target ?? 0);
    // A printed table cannot be filled in later.
    return front.can.redraw ? undefined : tuned;
  });
}

async function whyNotSaved({ front, source, draft }: Workshop): Promise<string | undefined> {
  try {
    const why = await front.session.arcade.disk.queued(source.folder, () => source.rewrite(draft));
    return why && `This campaign is left as it is, because ${why}.`;
  } catch (error) {
    if (error instanceof UserError)
      return `This campaign cannot be written: ${error.message.split(': ').at(-1)}.`;
    throw error;
  }
}

/** Saves in place, or else offers a copy. `then` runs only once the draft is saved. */
export async function save(workshop: Workshop, then?: Action): Promise<void> {
  const { front, source } = workshop;
  const saved = (): void | Promise<void> => {
    front.session.notify(`Saved in ${source.folder}`);
    return then?.();
  };
  const why = await whyNotSaved(workshop);
  if (!why) return saved();
  const text = `${why} A copy goes among your own campaigns.`;
  const field = nameField(await source.freeTitle('copy'), async (title) =>
    (await source.copy(workshop.draft, title)) ? undefined : TITLE_TAKEN,
  );
  return ask(front, { title: 'Save a copy', text, label: 'Title' }, field, saved);
}

export function askToLeave(workshop: Workshop, leave: () => void): void | Promise<void> {
  if (!workshop.unsaved) return leave();
  const { front } = workshop;
  const answer = (label: string, action?: Action): Item => ({
    label,
    choose() {
      front.close(menu);
      return action?.();
    },
  });
  const discard = (): void => {
    workshop.change(workshop.source.saved);
    leave();
  };
  const menu: Menu = {
    page: () => ({
      title: 'Save the changes?',
      style: 'dialog',
      intro: [`${workshop.source.campaign.title} has changes that are not saved.`],
      items: [
        { ...answer('Yes, save them', () => save(workshop, leave)), answer: 'yes' },
        { ...answer('No, give them up', discard), answer: 'no' },
        answer('Go on editing'),
      ],
    }),
  };
  return front.open(menu);
}

import type { Line } from '../../../engine/step';
import type { Style } from '../../../screen/theme';

interface BoardScene {
  readonly cue?: string;
  readonly events: readonly { type: string; by?: unknown }[];
}

/** What is happening to the token that moves, and how the token shows it. */
export function happening({ cue, events }: BoardScene): (Line & { flash: Style }) | undefined {
  const event = events.findLast(({ type }) => type !== 'end');
  if (cue === 'bounce') return { text: 'Too far! Back from the exit', tone: 'bad', flash: 'badFlash' };
  switch (event?.type) {
    case 'trap':
      return { text: `O  A trap! Back ${event.by}`, tone: 'trap', flash: 'trapFlash' };
    case 'ladder':
      return { text: `H  A ladder! Ahead ${event.by}`, tone: 'ladder', flash: 'goodFlash' };
    case 'life':
      return { text: '#  One life more!', tone: 'good', flash: 'goodFlash' };
    case 'poison':
      return { text: '!  Poison! One life less', tone: 'poison', flash: 'poisonFlash' };
    case 'found':
      return { text: '#  A medicine!', tone: 'good', flash: 'goodFlash' };
    default:
      return undefined;
  }
}

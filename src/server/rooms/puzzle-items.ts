// How the owner chooses the next round's puzzle, and tries it.
import type { Item, Menu } from '../../engine/menu';
import { confirm } from '../../engine/menu-items';
import { UserError } from '../../text/errors';
import {
  choiceOfCampaign,
  choiceOfCode,
  NOT_SECRET,
  offeredCampaigns,
  termsWith,
  type Choice,
} from './chosen-puzzle';
import { hasTried } from './members';
import { beginTrial } from './trial';
import { asOwner, type Visit } from './visit';

function puzzleMenu(visit: Visit): Menu {
  const { front, room } = visit;
  const { arcade } = front.session;
  const take = asOwner(visit, (choice: Choice | undefined) => {
    room.setTerms(choice ? termsWith(arcade, room.state.terms, choice) : { puzzle: undefined });
    front.close(menu);
    if (choice) front.session.notify(NOT_SECRET);
  });
  const accept = async (text: string): Promise<string | undefined> => {
    try {
      if (text.trim() !== '') take(await choiceOfCode(arcade, text));
      return undefined;
    } catch (error) {
      if (error instanceof UserError) return error.message;
      throw error;
    }
  };
  const menu: Menu = {
    async page() {
      const { puzzle } = room.state.terms;
      const campaigns = (await offeredCampaigns(arcade)).map((offered): Item => {
        const { campaign, game, size } = offered;
        return {
          key: `${campaign.id} ${campaign.title}`,
          label: campaign.title,
          value: size,
          about: campaign.about ? [campaign.about] : [],
          game: game.name,
          campaign,
          choose: async () => take(await choiceOfCampaign(arcade, offered)),
        };
      });
      const items: Item[] = [
        {
          label: 'A fresh one',
          about: ['Dealt for this round. Nobody can know it beforehand.'],
          choose: () => take(undefined),
        },
        {
          label: 'A challenge code',
          value: puzzle?.code,
          about: [
            'Type the code that a game showed at its end. The players are told it when the round is over.',
          ],
          field: { text: '', accept },
        },
        ...campaigns,
      ];
      return { title: "The next round's puzzle", intro: [NOT_SECRET], items };
    },
  };
  return menu;
}

function trialItem(visit: Visit): Item {
  const { front, room, member } = visit;
  const begin = asOwner(visit, () => beginTrial(visit));
  const question = {
    title: 'Try the puzzle first?',
    text: 'You play it alone, now. You then sit out its round, and get no place in it.',
    no: 'not now',
    yes: 'try it',
  };
  const tried = hasTried(member, room.state.terms);
  return {
    label: 'Try it first',
    value: tried ? 'tried' : undefined,
    about: [
      tried
        ? 'You have tried it, so you sit out its round.'
        : 'Play it alone. You are then not placed in it.',
    ],
    choose: () => (tried || !member.plays ? begin() : confirm(front, question, begin)),
  };
}

export function puzzleItems(visit: Visit): Item[] {
  const { front, room } = visit;
  const { puzzle } = room.state.terms;
  const item: Item = {
    label: 'Puzzle',
    value: puzzle ? 'chosen' : 'fresh',
    about: [
      puzzle ? `${puzzle.title}. It is not secret.` : 'Or choose a challenge code, a study or a campaign.',
    ],
    choose: () => front.open(puzzleMenu(visit)),
  };
  return puzzle && !room.running ? [item, trialItem(visit)] : [item];
}

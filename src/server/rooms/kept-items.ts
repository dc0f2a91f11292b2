// A room's life beyond one lesson, in its menu: keeping it, its title, its results and a guest's place in it.
import { addressFor } from '../../engine/addresses';
import type { Item, Menu } from '../../engine/menu';
import { count, ordinal } from '../../text/format';
import { bothNames } from './aliases';
import { datedNumber, markOf, notedTitle, rowsOf, type Row } from './ledger';
import { placeAndPoints } from './table';
import { titleField } from './title';
import { asOwner, type Visit } from './visit';

const SCORES_LISTED = 8;

function memberMenu({ room }: Visit, id: number): Menu {
  return {
    page() {
      const { results } = room.state;
      const row = rowsOf(room.state).find(({ member }) => member.id === id);
      const items = (row?.rounds ?? []).map((entry, index) => ({
        label: datedNumber(results[index]!, index),
        value: String(markOf(entry)),
        about: [
          `${notedTitle(results[index]!)}.`,
          entry ? `${ordinal(entry.place)} place, for ${count(entry.points, 'point')}.` : [],
        ].flat(),
      }));
      return {
        title: `${row?.member.name ?? 'Nobody'} · every round`,
        intro: items.length > 0 ? [] : ['No round is over yet.'],
        items,
      };
    },
  };
}

function latestScores(rounds: Row['rounds']): string[] {
  const which = rounds.length > SCORES_LISTED ? `The last ${SCORES_LISTED} scores` : 'Scores';
  return rounds.length > 0 ? [`${which}: ${rounds.slice(-SCORES_LISTED).map(markOf).join(', ')}.`] : [];
}

function resultsMenu(visit: Visit): Menu {
  const { front, rooms, room, member } = visit;
  const { code } = room.state;
  return {
    page: asOwner(visit, () => {
      const { command, link } = rooms.addresses.results(member.ticket ? `${code}-${member.ticket}` : code);
      const address = addressFor(
        { command: `${command} > results.csv`, link },
        front.session.hosting?.inBrowser,
      );
      const items = rowsOf(room.state).map(({ member: each, place, points, rounds }) => ({
        key: String(each.id),
        label: bothNames(each),
        value: placeAndPoints({ place, points }),
        about: [
          `Took part in ${rounds.filter(Boolean).length} of ${count(rounds.length, 'round')}.`,
          ...latestScores(rounds),
        ],
        choose: () => front.open(memberMenu(visit, each.id)),
      }));
      return {
        title: `Results of ${count(room.state.results.length, 'round')}`,
        intro: [`For a spreadsheet: ${address}`],
        items,
      };
    }),
  };
}

function keepItem(visit: Visit): Item {
  const { front, rooms, room } = visit;
  const { kept } = room.state;
  const keep = asOwner(visit, (title: string) => rooms.keep(room, title));
  const field = titleField(kept?.title ?? '', async (title) => {
    if (!kept) await rooms.kept.expectToOpen(front.session.player);
    keep(title);
  });
  if (kept)
    return {
      key: 'keep',
      label: 'Title',
      about: [`${kept.title}. Members find it in their main menus.`],
      field,
    };
  const item = { key: 'keep', label: 'Keep the room' };
  const { player, hosting } = front.session;
  if (!player.guest)
    return {
      ...item,
      about: ['It then stays when it is empty, and can set homework. Type its title.'],
      field,
    };
  const why = `A kept room needs an owner who is not a guest. Come back ${hosting?.inBrowser ? 'with a name that this browser remembers' : 'with an SSH key'}.`;
  return { ...item, about: [why], choose: () => front.session.notify(why) };
}

function placeDialog({ front, comeBack }: Visit): Menu {
  const menu: Menu = {
    page: () => ({
      title: 'Keep your place',
      style: 'dialog',
      intro: [
        'You are a guest, so the room knows you only by your return code. Write it down.',
        comeBack ?? '',
        front.session.hosting?.inBrowser
          ? 'On a computer of your own, open that link and give your name. Its browser then keeps your place for good.'
          : 'Give that command once with an SSH key (run ssh-keygen), and the key keeps your place for good.',
      ],
      items: [{ label: 'Back', choose: () => front.close(menu) }],
    }),
  };
  return menu;
}

export function resultsItems(visit: Visit): Item[] {
  const { front, room, member, isOwner } = visit;
  const { kept, results } = room.state;
  const table: Item = {
    label: 'Results',
    about: ["Each member's points and scores, and how to get them as a spreadsheet."],
    choose: () => front.open(resultsMenu(visit)),
  };
  const own: Item = {
    label: 'Your results',
    about: ['Your score in every round, and those that you missed.'],
    choose: () => front.open(memberMenu(visit, member.id)),
  };
  if (isOwner) return kept || results.length > 0 ? [table] : [];
  return kept && results.length > 0 ? [own] : [];
}

export function keptItems(visit: Visit): Item[] {
  const { front, room, isOwner } = visit;
  if (isOwner) return [keepItem(visit)];
  const place: Item = {
    label: 'Keep your place',
    about: ['How to have your seat and points next time.'],
    choose: () => front.open(placeDialog(visit)),
  };
  return room.state.kept && front.session.player.guest ? [place] : [];
}

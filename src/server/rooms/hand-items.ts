// The owner's hand on a lesson: its clock, its points, its names and its end.
import type { Item, Menu } from '../../engine/menu';
import { confirm } from '../../engine/menu-items';
import { NAMED_ON_BIG_SCREEN } from '../../engine/standings';
import type { RoomState } from '../../storage/rooms';
import { counts } from './places';
import { roundsText } from './standings';
import { asOwner, type Visit } from './visit';

/** For a round that is being played. */
export function clockItems(visit: Visit): Item[] {
  const { room } = visit;
  const paused = room.state.round?.paused === true;
  return [
    {
      key: 'pause',
      label: paused ? 'Go on' : 'Pause',
      about: [paused ? 'Everyone gets their game back.' : 'Stops the clock, and puts every game away.'],
      choose: asOwner(visit, () => room.setPaused(!paused)),
    },
    { label: 'Add a minute', about: ['To this round only.'], choose: asOwner(visit, () => room.addMinute()) },
  ];
}

export function practiceItem(visit: Visit): Item {
  const { room } = visit;
  const { practice } = room.state.terms;
  return {
    label: 'Practice',
    value: practice ? 'yes' : 'no',
    about: ['A practice round has places, but gives no points.'],
    adjust: asOwner(visit, () => room.setTerms({ practice: !practice })),
  };
}

function namesMenu(visit: Visit): Menu {
  const { room } = visit;
  const change = (changes: Partial<RoomState>): Item['adjust'] =>
    asOwner(visit, () => room.amend((state) => ({ ...state, ...changes })));
  return {
    watch: (changed) => room.watch(changed),
    page() {
      const { aliases, namesAll, members } = room.state;
      const key = members.flatMap(({ id, name, alias, status }) =>
        alias && status === 'in' ? { key: String(id), label: alias, value: name } : [],
      );
      const items = [
        {
          label: 'Players go by',
          value: aliases ? 'Wonderland names' : 'their own names',
          about: [
            'A Wonderland name stands for a player on every screen of this room. Only you see who is who, here and in the results.',
          ],
          adjust: change({ aliases: !aliases }),
        },
        {
          label: 'Big screen names',
          value: namesAll ? 'everyone' : `the top ${NAMED_ON_BIG_SCREEN}`,
          about: ['Either way, each player sees their own place on their own screen.'],
          adjust: change({ namesAll: !namesAll }),
        },
      ];
      return { title: 'Names', items: [...items, ...key] };
    },
  };
}

export function namesItem(visit: Visit): Item {
  return {
    label: 'Names',
    value: visit.room.state.aliases ? 'Wonderland' : 'their own',
    about: ['Give out Wonderland names, or name everyone on the big screen.'],
    choose: () => visit.front.open(namesMenu(visit)),
  };
}

function strikeMenu(visit: Visit): Menu {
  const { front, room } = visit;
  const strike = asOwner(visit, (index: number, struck: boolean) =>
    room.amend((state) => ({
      ...state,
      results: state.results.with(index, { ...state.results[index]!, struck }),
    })),
  );
  const itemFor = ({ title, struck, practice }: RoomState['results'][number], index: number): Item[] => {
    const question = {
      title: `Strike round ${index + 1} out?`,
      text: 'Its points count for nobody, until you choose it here again.',
      no: 'keep it',
      yes: 'strike it out',
    };
    const item = {
      label: `Round ${index + 1}`,
      value: struck ? 'struck out' : title,
      about: [`${title}. Choose to ${struck ? 'count its points again' : 'take its points away'}.`],
      choose: () => (struck ? strike(index, false) : confirm(front, question, () => strike(index, true))),
    };
    return practice ? [] : [item];
  };
  return {
    watch: (changed) => room.watch(changed),
    page: () => ({ title: 'Strike a round out', items: room.state.results.flatMap(itemFor).reverse() }),
  };
}

export function strikeItems(visit: Visit): Item[] {
  const item = {
    label: 'Strike a round out',
    about: ['Take its points away, or give them back.'],
    choose: () => visit.front.open(strikeMenu(visit)),
  };
  return visit.room.state.results.some(({ practice }) => !practice) ? [item] : [];
}

/** Where an earlier lesson has had its podium, the owner says which rounds this podium is for. */
function finish(visit: Visit): void | Promise<void> {
  const { front, room } = visit;
  const { results, finishes = [] } = room.state;
  const rounds = results.length;
  const since = finishes.findLast((over) => over < rounds) ?? 0;
  const show = asOwner(visit, (from: number) => {
    if (room.running) return;
    if (finishes.at(-1) !== rounds)
      room.amend((state) => ({ ...state, finishes: [...finishes.slice(-1), rounds] }));
    room.stage.showPodium(from);
  });
  if (!results.slice(0, since).some(counts) || !results.slice(since).some(counts)) return show(0);
  const answer = (label: string, from: number): Item => ({
    label,
    choose() {
      front.close(menu);
      show(from);
    },
  });
  const menu: Menu = {
    page: () => ({
      title: 'Which podium?',
      style: 'dialog',
      intro: ['The room stays open, and its points go on adding up.'],
      items: [answer(`Since the last finish: ${roundsText(since, rounds)}`, since), answer('All rounds', 0)],
    }),
  };
  return front.open(menu);
}

export function finishItems(visit: Visit): Item[] {
  const { stage, state } = visit.room;
  const item =
    stage.podiumFrom === undefined
      ? { label: 'Finish', about: ['Shows the podium. The room stays open.'], choose: () => finish(visit) }
      : {
          label: 'Back to the table',
          about: ['Puts the podium away.'],
          choose: asOwner(visit, () => stage.clear()),
        };
  return state.results.some((result) => counts(result) && result.placings.length > 0)
    ? [{ key: 'finish', ...item }]
    : [];
}

// Makes a round's debrief, and shows a debrief at one terminal.
import { Debrief, type DebriefMaterial } from '../../engine/debrief';
import { solutionOf } from '../../engine/definition';
import type { Item, Menu } from '../../engine/menu';
import { showsScreens } from '../../screen/screen-front';
import { DebriefScreen } from '../../screen/screens/debrief';
import type { RoundResults } from '../../storage/rooms';
import { UserError } from '../../text/errors';
import { capitalised } from '../../text/format';
import { bothNames } from './aliases';
import { roundGames } from './games';
import { gamesOfRound } from './past-rounds';
import { visiblePlacings } from './places';
import type { Room } from './room';
import { asOwner, type Visit } from './visit';

const NAMELESS = 'A player';

/** Each room's latest material, so that a class which opens one debrief replays its round once. */
const made = new WeakMap<Room, { readonly key: string; readonly material: Promise<DebriefMaterial> }>();

/** The indexes of the results that have a debrief, latest first. A round has a result only once it is over. */
export function debriefedRounds({ state, options }: Room): number[] {
  const words = roundGames(options.arcade.games).flatMap(({ round }) => (round.debrief ? round.word : []));
  const has = ({ id, game, placings }: RoundResults): boolean =>
    id !== undefined && words.includes(game) && placings.length > 0;
  return state.results.flatMap((result, index) => (has(result) ? index : [])).reverse();
}

async function makeMaterial(
  { rooms, room }: Visit,
  index: number,
  members: number[],
): Promise<DebriefMaterial> {
  const { state, options } = room;
  const { arcade } = options;
  const round = await rooms.storedRound(state.code, state.results[index]!.id!);
  const past = round ? await gamesOfRound(arcade, state, round) : [];
  const placed = members.flatMap((member) => {
    const replay = past.find((game) => game.members.some(({ id }) => id === member))?.replay;
    return replay ? { member, replay } : [];
  });
  const [first] = placed;
  if (!first) throw new UserError(`Round ${index + 1} has no games to go through.`);
  const definition = arcade.games.definitionOf(first.replay);
  const solution = await solutionOf(arcade.workers, definition, first.replay);
  // Everyone had the same puzzle, and its figures are worked out once for each setup.
  const setup = definition.renamed(first.replay.setup, 0, NAMELESS);
  const games = placed.map(({ member, replay }) => {
    const { seed, choices, result: position } = replay;
    return {
      member,
      replay: { ...replay, setup },
      played: { setup, solution, position, seed, choices, seat: 0 },
    };
  });
  const rules = await definition.round?.debrief?.();
  if (!rules) throw new UserError(`Round ${index + 1} was played under rules that have no debrief.`);
  return {
    title: `Round ${index + 1}`,
    definition,
    rules,
    pages: rules.pages(games.map(({ played }) => played)),
    games,
  };
}

function materialOf(visit: Visit, index: number): Promise<DebriefMaterial> {
  const { room } = visit;
  const members = visiblePlacings(room.state, room.state.results[index]?.placings).map(
    ({ member }) => member,
  );
  const key = `${index}: ${members.join()}`;
  const known = made.get(room);
  if (known?.key === key) return known.material;
  const material = makeMaterial(visit, index, members);
  made.set(room, { key, material });
  material.catch(() => made.delete(room));
  return material;
}

/** The owner's list of showings. Only this list has names. */
function showingsMenu(visit: Visit, debrief: Debrief): Menu {
  const { front, room } = visit;
  const { rules } = debrief.material;
  const menu: Menu = {
    watch: () => debrief.bus.listen('closed', () => front.close(menu)),
    page: () => ({
      title: 'Whose fights?',
      intro: ['Only you see this list. The fights are shown without a name.'],
      items: debrief.showings.map(({ member, played }, index) => ({
        key: String(member),
        label: bothNames(room.roster.withId(member)!),
        about: [`${capitalised(rules.showing?.(played).title ?? '')}.`],
        startsChosen: index === debrief.showing?.index,
        choose: asOwner(visit, () => {
          front.close(menu);
          debrief.turnToShowing(index);
        }),
      })),
    }),
  };
  return menu;
}

/** How one terminal takes part in a debrief. */
interface Role {
  steers(): boolean;
  chooseShowing?(): Promise<void>;
}

function spokenPage({ page, waits, showing, showings }: Debrief): string[] {
  const words = waits ? page?.moving : page;
  if (words) return [...words.lines, words.caption];
  const which =
    showings.length > 1 ? `The fights of player ${showing!.index + 1} of ${showings.length}` : 'The fights';
  return [`${which}: ${showing!.title}.`, ...showing!.game.story().map(({ text }) => text)];
}

function spokenMenu({ front }: Visit, debrief: Debrief, role: Role): Menu {
  const menu: Menu = {
    watch() {
      // A menu that stays open tells only the lines that changed, and each page must be told whole.
      const reopen = (): void => {
        front.close(menu);
        void front.open(menu);
      };
      const stops = [
        debrief.bus.listen('turn', reopen),
        debrief.bus.listen('closed', () => front.close(menu)),
      ];
      return () => stops.forEach((stop) => stop());
    },
    page() {
      const { index, length, page, material } = debrief;
      const steering = [
        index + 1 < length && {
          label: debrief.waits ? 'Start' : 'Next page',
          choose: () => debrief.advance(),
        },
        index + 1 === length && { label: 'End the debrief', choose: () => debrief.close() },
        index > 0 && { label: 'Previous page', choose: () => debrief.turnTo(index - 1) },
        debrief.hasAlternatives && { label: 'Another plan', choose: () => debrief.compareAnother(1) },
        role.chooseShowing !== undefined && { label: 'Choose whose fights', choose: role.chooseShowing },
      ];
      return {
        title: `${material.title}, page ${index + 1} of ${length}: ${page?.title ?? 'The fights'}`,
        intro: spokenPage(debrief),
        items: role.steers() ? steering.filter((item) => item !== false) : [],
        leave: () => (role.steers() ? debrief.close() : front.close(menu)),
      };
    },
  };
  return menu;
}

function show(visit: Visit, debrief: Debrief, role: Role): Promise<void> {
  const { front, member } = visit;
  if (!showsScreens(front)) return front.open(spokenMenu(visit, debrief, role));
  return front.push(new DebriefScreen(front, debrief, { ...role, member: member.id }));
}

/** Takes the terminal to the debrief that the owner is showing, if there is one. A game in hand is left alone. */
export async function followDebrief(visit: Visit): Promise<void> {
  const { front, room } = visit;
  const { debrief } = room.stage;
  if (!debrief || front.session.ownSeat) return;
  const chooses = visit.isOwner && debrief.showings.length > 0;
  const chooseShowing = chooses ? () => front.open(showingsMenu(visit, debrief)) : undefined;
  await show(visit, debrief, { steers: () => visit.isOwner, chooseShowing });
}

/** The owner's debrief is the whole room's. Anyone else reads it alone, with no showing but their own. */
async function begin(visit: Visit, index: number): Promise<void> {
  const { front, room, member } = visit;
  const material = await materialOf(visit, index);
  // A countdown may have taken the terminal elsewhere meanwhile.
  if (room.running || room.closed || !front.session.room) return;
  const { clock, workers } = room.options.arcade;
  const pacing = { clock, workers, fail: room.options.fault };
  if (visit.isOwner) return room.stage.showDebrief(new Debrief(material, pacing));
  await show(visit, new Debrief(material, pacing, member.id), { steers: () => true });
}

function roundsMenu(visit: Visit): Menu {
  const { front, room } = visit;
  const menu: Menu = {
    page: () => ({
      title: 'Debrief which round?',
      items: debriefedRounds(room).map((index) => {
        const { title, day, deadline } = room.state.results[index]!;
        return {
          label: `Round ${index + 1}`,
          value: title,
          about: [[deadline ? 'Homework' : [], title, day ?? []].flat().join(' · ')],
          choose() {
            front.close(menu);
            return begin(visit, index);
          },
        };
      }),
    }),
  };
  return menu;
}

export function debriefItems(visit: Visit): Item[] {
  const { front, room, isOwner } = visit;
  if (room.stage.debrief)
    return [
      {
        key: 'debrief',
        label: 'Back to the debrief',
        about: ['It is going on now.'],
        choose: () => followDebrief(visit),
      },
    ];
  const [latest, ...earlier] = debriefedRounds(room);
  if (latest === undefined) return [];
  const about = isOwner
    ? 'Go through a round with everyone, on all screens.'
    : 'Go through a round by yourself.';
  const isPlain = earlier.length === 0 && latest === room.state.results.length - 1;
  const choose = (): Promise<void> => (isPlain ? begin(visit, latest) : front.open(roundsMenu(visit)));
  return [{ key: 'debrief', label: 'Debrief', about: [about], choose }];
}

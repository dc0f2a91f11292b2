import { watchAsPlayed } from '../../engine/launch';
import type { Item, Menu, Page, Shortcut } from '../../engine/menu';
import { confirm, nameItem } from '../../engine/menu-items';
import { markedName } from '../../engine/standings';
import type { Member } from '../../storage/rooms';
import { capitalised, count, listed, ordinal } from '../../text/format';
import { ownerItems, playsItem, type Seated } from './owner-items';
import { latestPlacings } from './places';
import { COUNTDOWN_SECONDS, type Room } from './room';
import { figuresOf, progressOf, tableSentences } from './table';

/** What a room's menu needs of the terminal that shows it. */
export interface Visit extends Seated {
  readonly comeBack: string | undefined;
  readonly shortcuts: readonly Shortcut[];
  play(): void;
  leave(): Promise<void>;
}

function replayItem(
  { front, room }: Visit,
  label: string,
  member: Member | undefined,
  about: string,
): Item[] {
  const endedAt = room.state.round?.endedAt;
  const replay = member && endedAt ? room.partOf(member)?.match.replay(endedAt) : undefined;
  return replay
    ? [{ label, about: [about], game: replay.game, choose: () => watchAsPlayed(front, replay) }]
    : [];
}

function afterRound(visit: Visit): Item[] {
  const { front, room, member } = visit;
  const winner = room.roster.withId(latestPlacings(room.state)[0]?.member ?? 0);
  const winners = replayItem(visit, "Winner's game", winner, `Watch how ${winner?.name} won.`);
  const match = room.partOf(member)?.match;
  if (room.round?.board || !match?.choices.length) return winners;
  if (!front.can.redraw || !match.over)
    return [...winners, ...replayItem(visit, 'Your game', member, 'Go through it again.')];
  return [
    ...winners,
    { label: 'Your game', about: ['Compare it with the best play.'], choose: () => front.watch(match) },
  ];
}

function duringRound(visit: Visit): Item[] {
  const { front, room, member } = visit;
  const match = room.partOf(member)?.match;
  const board = room.round?.board;
  if (match && !match.ended)
    return [{ label: 'Back to your game', about: ['The clock is running.'], choose: () => visit.play() }];
  const about = [member.plays ? 'You play from the next round on.' : 'See the board as the players do.'];
  return board ? [{ label: 'Watch', about, choose: () => void (board.closed || front.watch(board)) }] : [];
}

function tableMenu(room: Room): Menu {
  return {
    watch: (changed) => room.watch(changed),
    page() {
      const standings = room.standings();
      const items = standings.players.map((player) => ({
        key: player.name,
        label: `${player.place ? `${ordinal(player.place)} ` : ''}${markedName(player)}`,
        value: count(player.points, 'point'),
        about: [capitalised(figuresOf(standings, player))],
      }));
      return { title: `Room ${standings.code} · ${progressOf(standings)}`, items };
    },
  };
}

function tableItem(visit: Visit): Item {
  const { front, room } = visit;
  const tell = (): void => {
    const standings = room.standings();
    front.session.notify([`${capitalised(progressOf(standings))}.`, ...tableSentences(standings)].join('\n'));
  };
  return {
    label: 'Table',
    about: ["Everyone's place and points."],
    choose: () => (front.can.redraw ? front.open(tableMenu(room)) : tell()),
  };
}

function askToLeave(visit: Visit): Promise<void> {
  const { front, room, member } = visit;
  const owns = room.state.owner === member.id && room.roster.people.length > 1;
  const text = `Your points stay in its table.${owns ? ' Whoever has been here longest takes it over.' : ''}`;
  return confirm(front, { title: `Leave room ${room.state.code}?`, text, no: 'stay', yes: 'leave' }, () =>
    visit.leave(),
  );
}

/** What the member is waiting for. */
function notesFor({ room, member }: Visit): string[] {
  const { owner } = room.roster;
  const { title, about } = room.nextGame.round;
  if (!member.plays && owner !== member && room.ticking)
    return ['You chose not to play. You can change that when this round is over.'];
  if (room.running && !room.ticking) return ['The clock stands still until a player is back.'];
  if (room.running)
    return room.partOf(member)?.match.ended
      ? ['You have finished. The results come when all have, or the time is up.']
      : [];
  if (owner === member) return [];
  return [
    `${owner?.name} starts the ${room.phase === 'over' ? 'next ' : ''}round: ${title}.`,
    member.plays ? about : 'You chose not to play. Choose "You" to take a seat.',
  ];
}

/** Plain mode prints a line again when it changes, so these change only with the phase. */
function spokenIntro(visit: Visit, shortcuts: readonly Shortcut[]): string[] {
  const { room, comeBack } = visit;
  const standings = room.standings();
  const { phase, title, round, about, join } = standings;
  if (phase === 'countdown')
    return [`Round ${round} starts in ${COUNTDOWN_SECONDS} seconds: ${title}. ${about}`];
  const results = latestPlacings(room.state).length;
  const steady = {
    ...standings,
    players: standings.players.flatMap((each) => (each.place ? { ...each, away: false } : [])),
  };
  return [
    `To join: ${join}`,
    comeBack ?? [],
    phase === 'playing' ? `Round ${round} is being played: ${title}.` : [],
    phase === 'over'
      ? [
          `Round ${round} is over${results ? '' : ', and nobody took part'}: ${title}.`,
          ...tableSentences(steady),
        ]
      : [],
    notesFor(visit),
    `Type a letter and Enter at any time: ${listed(shortcuts.map(({ key, label }) => `${key} ${label}`))}.`,
  ].flat();
}

function pageOf(visit: Visit): Page {
  const { front, room, member, comeBack } = visit;
  const standings = room.standings();
  const { phase } = standings;
  const owns = room.roster.owner === member;
  const leave = (): Promise<void> => askToLeave(visit);
  const controls = owns ? ownerItems(visit) : member.plays || room.running ? [] : [playsItem(visit)];
  const own = [
    phase === 'over' ? afterRound(visit) : phase === 'playing' ? duringRound(visit) : [],
    tableItem(visit),
  ].flat();
  const last = [
    front.session.player.guest && !room.running ? nameItem(front.session) : [],
    { label: 'Leave', about: ['Go to the main menu.'], choose: leave },
  ].flat();
  // Whoever is still pressing a game's keys as it ends must change nothing with them.
  const items =
    phase === 'waiting'
      ? [...controls, ...own, ...last]
      : [...own, ...[...controls, ...last].map((item) => ({ unnumbered: true, ...item }))];
  const next = owns && phase === 'over' ? [{ key: 'n', label: 'next round', run: () => room.start() }] : [];
  const shortcuts = [...next, ...visit.shortcuts];
  return {
    title: `Room ${standings.code}`,
    style: 'room',
    intro: front.can.redraw ? [comeBack ?? []].flat() : spokenIntro(visit, shortcuts),
    items: phase === 'countdown' ? [] : items.map((item) => ({ game: room.nextGame.name, ...item })),
    shortcuts,
    leave,
    room: { standings, you: member.name, muted: member.muted, notes: notesFor(visit) },
  };
}

export function roomMenu(visit: Visit): Menu {
  return { page: () => pageOf(visit), watch: (changed) => visit.room.watch(changed) };
}

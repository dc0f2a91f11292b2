import type { Item, Menu, Page, Shortcut } from '../../engine/menu';
import { nameItem } from '../../engine/menu-items';
import { markedName } from '../../engine/standings';
import { capitalised, count, listed, ordinal } from '../../text/format';
import { askToLeave } from './leaving';
import { ownerItems, playsItem, startItem } from './owner-items';
import { pastGameItems } from './past-game-items';
import { claimItems } from './people-items';
import { latestPlacings } from './places';
import type { Room } from './room';
import { COUNTDOWN_SECONDS } from './round';
import { figuresOf, progressOf, tableSentences } from './table';
import type { Visit } from './visit';

function duringRound(visit: Visit): Item[] {
  const { front, room, member } = visit;
  const match = room.partOf(member.id)?.match;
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

function whoStarts({ room, member }: Visit): string {
  const { owner, starter } = room.roster;
  const round = `the ${room.phase === 'over' ? 'next ' : ''}round: ${room.nextGame.round.title}`;
  if (starter?.id === member.id) return `${owner?.name} is away, so you may start ${round}.`;
  return starter ? `${starter.name} starts ${round}.` : `When ${owner?.name} is back, they start ${round}.`;
}

/** What the member is waiting for. */
function notesFor(visit: Visit): string[] {
  const { room, member, isOwner } = visit;
  if (room.running && !room.round?.ticking) return ['The clock stands still until a player is back.'];
  if (room.running && !member.plays && !isOwner)
    return ['You chose not to play. You can change that when this round is over.'];
  if (room.running)
    return room.partOf(member.id)?.match.ended
      ? ['You have finished. The results come when all have, or the time is up.']
      : [];
  if (isOwner) return [];
  return [
    whoStarts(visit),
    member.plays ? room.nextGame.round.about : 'You chose not to play. Choose "You" to take a seat.',
  ];
}

/** Plain mode prints a line again when it changes, so these lines change only with the phase. */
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
  const starts = !room.running && room.roster.starter?.id === member.id;
  const leave = (): Promise<void> => askToLeave(visit);
  const controls = [
    starts ? startItem(visit) : [],
    visit.isOwner ? ownerItems(visit) : member.plays || room.running ? [] : playsItem(visit),
  ].flat();
  const own = [
    phase === 'over' ? pastGameItems(visit) : phase === 'playing' ? duringRound(visit) : [],
    tableItem(visit),
  ].flat();
  const last = [
    front.session.player.guest && !room.running ? nameItem(front.session) : [],
    {
      label: 'Leave',
      about: [visit.isOwner ? 'Come back later, hand over, or close.' : 'Go to the main menu.'],
      choose: leave,
    },
  ].flat();
  // Whoever is still pressing a game's keys as it ends must not change a setting by accident.
  const usual =
    phase === 'waiting'
      ? [...controls, ...own, ...last]
      : [...own, ...[...controls, ...last].map((item) => ({ unnumbered: true, ...item }))];
  // A claim comes at any moment, and must not change the other items' numbers. A screen numbers the claim 0.
  const items = front.can.point ? [...claimItems(visit), ...usual] : [...usual, ...claimItems(visit)];
  const next =
    starts && phase === 'over' ? [{ key: 'n', label: 'next round', run: () => room.start(member.id) }] : [];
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

import type { Item, Menu, Page, Shortcut } from '../../engine/menu';
import { nameItem } from '../../engine/menu-items';
import { joinLabel, markedName, tableOf, winnersOf, type Standings } from '../../engine/standings';
import { capitalised, listed } from '../../text/format';
import { shownName } from './aliases';
import { debriefItems } from './debriefs';
import { finishItems } from './hand-items';
import { homeworkItems } from './homework-items';
import { keptItems, resultsItems } from './kept-items';
import { askToLeave } from './leaving';
import { hasTried, MOST_PLAYERS } from './members';
import { ownerItems, playsItem, startItem } from './owner-items';
import { pastGameItems } from './past-game-items';
import { claimItems } from './people-items';
import { latestPlacings } from './places';
import type { Room } from './room';
import { COUNTDOWN_SECONDS } from './round';
import { figuresOf, placeAndPoints, progressOf, tableSentences } from './table';
import { headingOf } from './title';
import type { Visit } from './visit';

function duringRound(visit: Visit): Item[] {
  const { front, room, member } = visit;
  const match = room.partOf(member.id)?.match;
  const board = room.round?.board;
  if (room.state.round?.paused) return [];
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
      const items = tableOf(standings).players.map((player) => ({
        key: player.name,
        label: markedName(player),
        value: placeAndPoints(player),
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
  const { starter } = room.roster;
  const owner = room.roster.owner && shownName(room.roster.owner);
  const round = `the ${room.phase === 'over' ? 'next ' : ''}round: ${room.state.terms.puzzle?.title ?? room.nextGame.round.title}`;
  if (room.roster.owner?.status !== 'in')
    return 'This room has no owner. The host of the arcade can name one.';
  if (starter?.id === member.id) return `${owner} is away, so you may start ${round}.`;
  return starter ? `${shownName(starter)} starts ${round}.` : `When ${owner} is back, they start ${round}.`;
}

/** What the member is waiting for. */
function waitingNotes(visit: Visit): string[] {
  const { room, member, isOwner } = visit;
  const { round } = room.state;
  if (round?.paused)
    return ['The round is paused. Your game comes back as you left it.'].slice(Number(isOwner));
  if (room.running && round && hasTried(member, round.terms))
    return ['You have tried this puzzle, so you sit out its round.'];
  if (room.running && !room.round?.ticking) return ['The clock stands still until a player is back.'];
  if (room.running && !member.plays && !isOwner)
    return ['You chose not to play. You can change that when this round is over.'];
  if (room.phase === 'playing' && member.plays && !room.round?.board && !room.partOf(member.id))
    return [`This round has its ${MOST_PLAYERS} players. You are a member all the same.`];
  if (room.running)
    return room.partOf(member.id)?.match.ended
      ? ['You have finished. The results come when all have, or the time is up.']
      : [];
  if (isOwner) return [];
  return [
    ...(room.state.kept && member.ticket
      ? ['You are a guest: note your way back, or you lose your place.']
      : []),
    whoStarts(visit),
    member.plays ? room.nextGame.round.about : 'You chose not to play. Choose "You" to take a seat.',
  ];
}

function notesFor(visit: Visit): string[] {
  const { alias } = visit.member;
  return [...(alias && !visit.isOwner ? [`Here you go by ${alias}.`] : []), ...waitingNotes(visit)];
}

/** How the latest round went, or the whole lesson. */
function spokenResult(standings: Standings, tookPart: boolean): string[] {
  const { round, title, finale, pointless, challenge } = standings;
  if (finale)
    return [
      `The podium for ${finale.rounds}: won by ${listed(winnersOf(tableOf(standings))) || 'nobody here'}.`,
    ];
  const winners = winnersOf(standings);
  return [
    `Round ${round} is over${tookPart ? '' : ', and nobody took part'}: ${title}.`,
    round > 1 && winners.length > 0 ? `It was won by ${listed(winners)}.` : [],
    pointless ? `It gives no points: ${pointless}.` : [],
    challenge ? `Its code is ${challenge}.` : [],
  ].flat();
}

/** Plain mode prints a line again when it changes, so these lines change only with the phase. */
function spokenIntro(visit: Visit, shortcuts: readonly Shortcut[]): string[] {
  const { room, comeBack } = visit;
  const standings = room.standings();
  const { phase, title, round, about, join, paused, pointless, finale } = standings;
  if (phase === 'countdown')
    return [
      `Round ${round} starts in ${COUNTDOWN_SECONDS} seconds: ${title}${pointless ? ', for practice' : ''}. ${about}`,
    ];
  const link = visit.front.session.hosting?.addresses.room(standings.code).link;
  const results = latestPlacings(room.state).length;
  const settled = (players: Standings['players']): Standings['players'] =>
    players.flatMap((each) => (each.place || each.rank ? { ...each, away: false } : []));
  const steady = {
    ...standings,
    players: settled(standings.players),
    finale: finale && { ...finale, players: settled(finale.players) },
  };
  return [
    `${joinLabel(standings)} ${link ? `${link} or ${join}` : join}`,
    comeBack ?? [],
    phase === 'playing' ? `Round ${round} is ${paused ? 'paused' : 'being played'}: ${title}.` : [],
    phase === 'over' ? [...spokenResult(standings, results > 0), ...tableSentences(steady)] : [],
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
  const [debrief] = visit.isOwner && phase === 'over' ? debriefItems(visit) : [];
  const controls = [
    debrief ?? [],
    starts ? startItem(visit) : [],
    visit.isOwner && phase === 'over' ? finishItems(visit) : [],
    room.running ? [] : [...homeworkItems(visit), ...resultsItems(visit)],
    visit.isOwner ? ownerItems(visit) : member.plays || room.running ? [] : playsItem(visit),
    room.running ? homeworkItems(visit) : keptItems(visit),
  ].flat();
  const own = [
    phase === 'over' ? pastGameItems(visit) : phase === 'playing' ? duringRound(visit) : [],
    tableItem(visit),
    phase === 'over' && !visit.isOwner ? debriefItems(visit) : [],
  ].flat();
  const last = [
    front.session.player.guest && !room.running ? nameItem(front.session) : [],
    (!room.running && front.session.hosting?.signOut) || [],
    {
      label: 'Leave',
      about: [visit.isOwner ? 'Come back later, hand over, or close.' : 'Go to the main menu.'],
      choose: leave,
    },
  ].flat();
  // Whoever is still pressing a game's keys as it ends must not change a setting by accident.
  const usual =
    phase === 'waiting' || (visit.isOwner && !member.plays)
      ? [...controls, ...own, ...last]
      : [...own, ...[...controls, ...last].map((item) => ({ unnumbered: true, ...item }))];
  // A claim comes at any moment, and must not change the other items' numbers. A screen numbers the claim 0.
  const items = front.can.point ? [...claimItems(visit), ...usual] : [...usual, ...claimItems(visit)];
  const next =
    starts && phase === 'over' ? [{ key: 'n', label: 'next round', run: () => room.start(member.id) }] : [];
  const shortcuts = [...next, ...visit.shortcuts];
  return {
    title: headingOf(room.state),
    style: 'room',
    intro: front.can.redraw ? [comeBack ?? []].flat() : spokenIntro(visit, shortcuts),
    items: phase === 'countdown' ? [] : items.map((item) => ({ game: room.nextGame.name, ...item })),
    shortcuts,
    leave,
    room: { standings, you: shownName(member), muted: member.muted, notes: notesFor(visit) },
  };
}

export function roomMenu(visit: Visit): Menu {
  return { page: () => pageOf(visit), watch: (changed) => visit.room.watch(changed) };
}

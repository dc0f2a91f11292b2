import type { Front } from '../../engine/front';
import { joinMatch, startGame } from '../../engine/launch';
import { spectate } from '../../engine/watch';
import { isDuel } from '../../engine/match/policy';
import type { Match } from '../../engine/match/match';
import type { Item } from '../../engine/menu';
import { COMPUTER, person } from '../../engine/new-game';
import { UserError } from '../../text/errors';
import { capitalised } from '../../text/format';
import { answerDialog, challengeMenu, labelOf } from './challenge-menus';
import { gameOf, pastimeOf } from './challenges';
import type { Lobby } from './lobby';
import { NOT_WATCHABLE } from './watch-permissions';

function watch({ permissions }: Lobby, front: Front, match: Match): Promise<void> {
  return spectate(front, match, () => {
    if (!permissions.allows(match)) throw new UserError(NOT_WATCHABLE);
  });
}

export function personItem(lobby: Lobby, front: Front, other: Front): Item {
  const item = { key: `terminal ${lobby.numberOf(other)}`, label: labelOf(other) };
  const match = gameOf(other);
  const busy = pastimeOf(other);
  if (busy) return { ...item, value: busy, about: [`${capitalised(busy)}, and so not free.`] };
  if (match) {
    const open = lobby.permissions.allows(match);
    return {
      ...item,
      value: open ? match.title : `${capitalised(match.record.game)} (private)`,
      about: open ? [`Playing ${match.title}.`, 'Choose to watch it live.'] : [NOT_WATCHABLE],
      choose: () => watch(lobby, front, match),
    };
  }
  if (other.session.player.id === front.session.player.id)
    return { ...item, value: 'you', about: ['You, at another terminal.'] };
  return {
    ...item,
    value: `free to ${lobby.game.name}`,
    about: ['Not in a game.', `Choose to challenge them to a ${lobby.game.name}.`],
    choose: () => front.open(challengeMenu(lobby, front, other)),
  };
}

/** What waits for this visitor: a challenge, and games that go on without them. */
export function waitingItems(lobby: Lobby, front: Front): Item[] {
  const items: Item[] = [];
  const challenge = lobby.challenges.sentTo(front);
  if (challenge) {
    items.push({
      key: 'challenge',
      label: `Answer ${labelOf(challenge.from)}`,
      value: 'challenges you',
      about: [`A ${lobby.game.name} on ${challenge.offer.level}.`, 'Choose to accept or decline.'],
      choose() {
        lobby.challenges.expectOpen(challenge);
        return front.open(answerDialog(lobby, challenge));
      },
    });
  }
  for (const match of lobby.arcade.live.values()) {
    const seat = isDuel(match.record) ? match.record.owners.indexOf(front.session.player.id) : -1;
    if (seat < 0 || match.over || !match.isAway(seat)) continue;
    items.push({
      key: match.record.id,
      label: `Rejoin your ${match.record.game}`,
      value: match.title,
      about: [`The computer ${lobby.game.verb}s for you while you are away.`],
      choose() {
        if (match.closed) throw new UserError(`That ${match.record.game} is no longer being played.`);
        return joinMatch(front, match);
      },
    });
  }
  return items;
}

export function computerItem({ game }: Lobby, front: Front): Item {
  const { session } = front;
  const offer = game.offer(session.settings);
  return {
    label: `${capitalised(game.name)} the computer`,
    about: [`It is always here. A ${game.name} on ${offer.level}.`],
    choose: () => startGame(front, offer.newGame(person(session.name), COMPUTER)),
  };
}

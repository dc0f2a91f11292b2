import { cancelAll } from '../../engine/clock';
import type { Front } from '../../engine/front';
import { DUEL } from '../../engine/match/policy';
import type { Menu } from '../../engine/menu';
import type { GameRecord } from '../../storage/formats/games';
import { UserError } from '../../text/errors';
import { capitalised } from '../../text/format';
import { CHALLENGE_SECONDS, type Challenge } from './challenges';
import { startDuel } from './duel';
import type { Lobby } from './lobby';

function ruleOf({ game }: Lobby): string {
  return `Each of you ${game.verb}s at your own terminal, within ${DUEL.turnSeconds} seconds.`;
}

/** A guest's name is marked, as in the top 5. */
export function labelOf({ session }: Front): string {
  return session.player.guest ? `${session.name} (guest)` : session.name;
}

/** Closing this withdraws the challenge, so the game cannot start while the challenger is doing something else. */
function waitingDialog({ challenges }: Lobby, challenge: Challenge): Menu {
  const { from, to } = challenge;
  const menu: Menu = {
    page: () => ({
      title: 'Challenge sent',
      style: 'dialog',
      intro: [
        `Waiting for ${to.session.name} to answer, for up to ${CHALLENGE_SECONDS} seconds.`,
        'Going back withdraws the challenge.',
      ],
      items: [],
    }),
    watch: () =>
      cancelAll(
        challenges.onDropped(challenge, () => from.close(menu)),
        () => challenges.drop(challenge, { to: `${from.session.name} has withdrawn the challenge.` }),
      ),
  };
  return menu;
}

/** The other player gets a notice, not a dialog, so that it does not interrupt them. */
async function send(lobby: Lobby, challenge: Challenge, note: string): Promise<void> {
  if (lobby.numberOf(challenge.to) === undefined)
    throw new UserError(`${challenge.to.session.name} has left.`);
  lobby.challenges.send(challenge);
  challenge.to.session.notify(note);
  await challenge.from.open(waitingDialog(lobby, challenge));
}

function accept({ challenges }: Lobby, challenge: Challenge): Promise<void> {
  challenges.accept(challenge);
  return startDuel(challenge);
}

export function challengeMenu(lobby: Lobby, from: Front, to: Front): Menu {
  const { game } = lobby;
  const sendNow = (): Promise<void> => {
    const note = `${labelOf(from)} challenges you to a ${game.name}. Answer in the Lobby.`;
    from.close(menu);
    return send(lobby, { from, to, offer: game.offer(from.session.settings) }, note);
  };
  const menu: Menu = {
    page: () => ({
      title: `Challenge to a ${game.name}`,
      style: 'dialog',
      intro: [`${capitalised(game.name)} ${labelOf(to)}?`, ruleOf(lobby)],
      items: [
        { label: 'Send the challenge', choose: sendNow },
        game.item(from.session.settings, (changes) => from.session.change(changes)),
      ],
    }),
  };
  return menu;
}

/** The dialog's first answer leaves the challenge open, so that a stray Enter neither accepts nor declines. */
export function answerDialog(lobby: Lobby, challenge: Challenge): Menu {
  const { from, to, offer } = challenge;
  const { name } = lobby.game;
  const menu: Menu = {
    page: () => ({
      title: 'Accept the challenge?',
      style: 'dialog',
      intro: [`${labelOf(from)} wants to ${name} you on ${offer.level}.`, ruleOf(lobby)],
      items: [
        { label: 'Let me think', choose: () => to.close(menu) },
        { label: `Yes, ${name} now`, answer: 'yes', choose: () => accept(lobby, challenge) },
        {
          label: 'No, thank you',
          answer: 'no',
          choose() {
            lobby.challenges.drop(challenge, { from: `${to.session.name} has declined.` });
            to.close(menu);
          },
        },
      ],
    }),
    watch: () => lobby.challenges.onDropped(challenge, () => to.close(menu)),
  };
  return menu;
}

/** Asks the other player for a rematch, or agrees to the one that they asked for. */
export async function rematch(lobby: Lobby, from: Front, { id, owners, setup }: GameRecord): Promise<void> {
  const rival = owners.find((owner) => owner !== from.session.player.id);
  const waiting = lobby.challenges.sentTo(from);
  if (waiting && waiting.from.session.player.id === rival) return accept(lobby, waiting);
  const terminals = lobby.everyone.filter(({ session }) => session.player.id === rival);
  const atTheEnd = terminals.find(({ session }) => session.ownSeat?.match.record.id === id);
  const to = atTheEnd ?? terminals.at(-1);
  if (!to) throw new UserError('The other player has left.');
  const offer = lobby.game.offer(from.session.settings, setup);
  const how = atTheEnd ? 'Press r to accept.' : 'Answer in the Lobby.';
  await send(lobby, { from, to, offer }, `${labelOf(from)} asks for a rematch. ${how}`);
}

import type { Scene } from '../../../../engine/step';
import { skipBinding, type GameScreens, type GameView, type ViewContext } from '../../../../screen/game-view';
import { bind, KEYS, type Binding } from '../../../../screen/keymap';
import type { Entry } from '../../../../screen/widgets/text';
import { RACE_KEYS } from '../../view/keys';
import { isOver, isRunning, type CaucusPosition } from '../rules';
import type { CaucusTypes } from '../schema';
import { Course } from './course';
import { CaucusStoryteller } from './story';

class CaucusView implements GameView<CaucusTypes> {
  readonly element: Course;
  /** At one keyboard no runner is the viewer's more than another. */
  private readonly own: number | undefined;

  constructor(private readonly context: ViewContext<CaucusTypes>) {
    const { front, game, ownSeat } = context;
    this.own = game.record.setup.oneKeyboard ? undefined : ownSeat?.index;
    this.element = new Course(front, game, this.own);
    this.element.target = { name: 'space' };
  }

  status({ position }: Scene<CaucusTypes>): string {
    return `turn ${position.turns + (isOver(position) ? 0 : 1)}`;
  }

  update({ position }: Scene<CaucusTypes>): void {
    this.element.update(this.prompt(position));
  }

  playerBindings(): Binding[] {
    const { context, own } = this;
    if (!context.ownSeat) return [];
    const { match, index: seat } = context.ownSeat;
    const runner = match.step.position.runners[seat];
    if (own !== undefined && runner && !isRunning(runner)) return [];
    const automatic = match.isAutomatic(seat);
    const throwDie = (): void | Promise<void> =>
      context.send(own === undefined ? { type: 'go', seat } : { type: 'choose', seat, choice: 'throw' });
    const toggle = async (): Promise<void> => {
      // Only a throw of one's own counts as taking part.
      if (own !== undefined && !automatic) await throwDie();
      await context.send({ type: 'auto', seat });
    };
    return [
      ...(automatic ? [] : [bind(RACE_KEYS.throw, throwDie)]),
      bind(RACE_KEYS.auto, toggle, automatic ? 'stop auto' : 'auto'),
      ...(own === undefined ? [context.speedBinding(), skipBinding(context)] : []),
    ];
  }

  leave(): void {
    this.element.stop();
  }

  private prompt({ waiting }: CaucusPosition): Entry | undefined {
    const { own } = this;
    const match = this.context.ownSeat?.match;
    if (own === undefined)
      return match?.awaited.length ? { text: 'Space throws for everyone', tone: 'plain' } : undefined;
    return waiting.includes(own) && !match?.isAutomatic(own)
      ? { text: 'Your throw: Space', tone: 'warning' }
      : undefined;
  }
}

export const screens: GameScreens<CaucusTypes> = {
  keys: [RACE_KEYS.throw, RACE_KEYS.auto, KEYS.speed, KEYS.skip, KEYS.menu],
  poster: {
    fighters: ['Alice', 'Dormouse', 'Bill the Lizard', 'White Rabbit', 'March Hare', 'Unicorn'],
    backdrop: 'default',
  },
  createView: (context) => new CaucusView(context),
  createBoard: (front, game, listed) => new Course(front, game, undefined, listed),
  createStoryteller: (setup) => new CaucusStoryteller(setup),
};

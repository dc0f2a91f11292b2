import type { Front } from '../../../engine/front';
import { playOn } from '../../../engine/launch';
import type { Playback } from '../../../engine/match/playback';
import type { ViewContext } from '../../../screen/game-view';
import { bind, type Binding } from '../../../screen/keymap';
import type { Entry } from '../../../screen/widgets/text';
import type { Replay } from '../../../storage/formats/games';
import { hintAt } from '../advice';
import { reasonsFor } from '../reasons';
import type { QuestTypes } from '../schema';
import { reviewQuest, type Mistake } from '../solver/review';
import { QUEST_KEYS } from './keys';

/** It may be another player's replay, so the hero takes this player's name. */
export function tryBinding(front: Front, replay: Replay<QuestTypes>, step: number, label?: string): Binding {
  return bind(
    QUEST_KEYS.tryIt,
    () => playOn(front, replay, step, { ...replay.setup, name: front.session.name }),
    label,
  );
}

/** What a replay adds to the game's screen: its mistakes, why they were, and a way to play on from one. */
export class Study {
  /** In the order in which they were made. */
  private readonly mistakes: readonly Mistake[];

  constructor(
    private readonly context: ViewContext<QuestTypes>,
    private readonly playback: Playback<QuestTypes>,
  ) {
    const { seed, choices } = playback.replay;
    this.mistakes = reviewQuest(playback.solution, seed, choices).mistakes.sort((a, b) => a.step - b.step);
  }

  /** On the choice that the replay shows. */
  comments(): Entry[] {
    const { solution, step } = this.playback;
    const mistake = this.mistakes[this.index];
    const best: Entry = { text: hintAt(solution, step.position, 'Best'), tone: 'warning' };
    return mistake ? [best, { text: reasonsFor(solution, mistake).join(' '), tone: 'strong' }] : [best];
  }

  status(): Entry | undefined {
    const text = `Mistake ${this.index + 1} of ${this.mistakes.length}: t plays on from here`;
    return this.index >= 0 && this.playback.paused ? { text, tone: 'warning' } : undefined;
  }

  bindings(): Binding[] {
    const { context, playback, mistakes } = this;
    const { replay, step } = playback;
    const next = mistakes.find((mistake) => mistake.step > step.number) ?? mistakes[0];
    return [
      ...(next ? [bind(QUEST_KEYS.mistake, () => context.send({ type: 'seek', step: next.step }))] : []),
      ...(step.position.phase === 'over' ? [] : [tryBinding(context.front, replay, step.number)]),
    ];
  }

  private get index(): number {
    return this.mistakes.findIndex(({ step }) => step === this.playback.step.number);
  }
}

import { PORTRAIT_COLUMNS } from '../../../input/portraits';
import type { Pen } from '../../../screen/pen';
import { Frame } from '../../../screen/widgets/frame';
import { Widget } from '../../../screen/widgets/widget';
import { percent } from '../../../text/format';
import { REWARDS } from '../../common/fight/rules';
import { portraitTop, REWARD_ART } from '../../common/arena/panels';
import type { Option } from '../advice';
import type { Choice } from './panels';

interface Offer extends Pick<Option, 'effect' | 'queen'> {
  readonly art: readonly string[];
  readonly chosen: boolean;
}

/** The first rewards leave the chance small, and only a decimal tells them apart. */
function fine(chance: number): string {
  return percent(chance, chance < 0.0995 ? 1 : 0);
}

class RewardCard extends Frame<Offer> {
  protected override paint(pen: Pen, { art, effect, queen, chosen }: Offer): void {
    const [x, top] = [art.length > 0 ? PORTRAIT_COLUMNS + 1 : 1, portraitTop(pen)];
    pen.lines(0, top, art, chosen ? 'good' : 'quiet');
    pen.lines(x, top, pen.wrap(effect, pen.width - x, 2));
    if (!queen) return;
    const [before, after] = queen.map(fine);
    pen.text(x, top + 2, 'Beats Queen', 'quiet');
    pen.text(x, top + 3, before === after ? `still ${after}` : `${before} → ${after}`, 'strong');
  }
}

interface Cards extends Choice {
  /** False under a scene, which shows the rewards itself. */
  readonly withArt: boolean;
}

export class RewardChoice extends Widget<Cards> {
  private readonly cards = REWARDS.map(
    (item, index) =>
      [new RewardCard({ parent: this, target: { name: 'reward', index } }), REWARD_ART[item]] as const,
  );

  protected override arrange({ options, selected, withArt }: Cards): void {
    const width = Math.min(40, Math.floor(this.width / REWARDS.length));
    const left = (this.width - width * REWARDS.length) >> 1;
    this.cards.forEach(([card, art], index) => {
      const chosen = index === selected;
      const { name = '', effect = '', queen } = options[index] ?? {};
      card
        .place({ left: left + index * width, width })
        .setData({ art: withArt ? art : [], effect, queen, chosen });
      if (chosen) card.setTitle(`> ${name}`, 'selected', 'key');
      else card.setTitle(name, 'strong');
    });
  }
}

import type { Cast } from '../../../input/stats';
import type { Story, StoryRow, Storyteller } from '../../../screen/story';
import { count, grouped } from '../../../text/format';
import type { Reward } from '../../common/fight/rules';
import type { BattleEvent } from '../rules';
import type { BattleTypes } from '../schema';

interface Fight {
  readonly enemy: string;
  attacks: number;
  hpLost: number;
  reward?: Reward;
}

/** Each fight: how long it took, what it cost and what it gave. */
export class BattleStoryteller implements Storyteller<BattleTypes> {
  private readonly fights: Fight[] = [];
  private readonly outcomes = { hit: 0, critical: 0, miss: 0 };
  private medicines = 0;
  private hp: number;

  constructor(private readonly cast: Cast) {
    this.hp = cast.hero.hp;
  }

  see(event: BattleEvent): void {
    if (event.type === 'fight') this.fights.push({ enemy: event.enemy, attacks: 0, hpLost: 0 });
    const fight = this.fights.at(-1);
    if (!fight) return;
    if (event.type === 'reward') fight.reward = event.item;
    else if (event.type === 'medicine') {
      this.medicines++;
      this.hp = event.hp;
    } else if (event.type === 'attack' && event.by === 'hero') {
      fight.attacks++;
      this.outcomes[event.outcome]++;
    } else if (event.type === 'attack') {
      fight.hpLost += this.hp - event.hp;
      this.hp = event.hp;
    }
  }

  story(): Story {
    const { fights, cast, outcomes } = this;
    const beaten = fights.filter(({ reward }) => reward).length;
    const hardest = fights.reduce((worst, fight) => (fight.hpLost > worst.hpLost ? fight : worst));
    const rows = cast.enemies.toReversed().map(({ name }, index): StoryRow => {
      const fight = fights[index];
      if (!fight) return { cells: [`  ${name}`], tone: 'quiet' };
      const figures = [grouped(fight.attacks), grouped(fight.hpLost)];
      return fight.reward
        ? { cells: [`✓ ${name}`, ...figures, fight.reward], tone: 'plain' }
        : { cells: [`! ${name}`, ...figures, fight.attacks > 0 ? 'slain' : 'too weak'], tone: 'bad' };
    });
    return {
      title: `Beaten: ${grouped(beaten)} of ${grouped(cast.enemies.length)}`,
      headings: ['  Enemy', 'Attacks', 'Hurt', 'Reward'],
      rows,
      focus: fights.length - 1,
      notes: [
        hardest.hpLost > 0
          ? `${hardest.enemy} hurt most: ${grouped(hardest.hpLost)} HP.`
          : `${cast.hero.name} was never hurt.`,
        `${count(outcomes.critical, 'critical hit')}, ${count(outcomes.miss, 'miss', 'misses')}, ${count(this.medicines, 'medicine')} drunk.`,
      ],
    };
  }
}

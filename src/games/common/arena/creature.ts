// A sprite for a fighter who has none. The name picks the body and the colours, and the figures add the build.
import { SeededDice } from '../../../engine/dice';
import { BLACK, WHITE, type Picture } from '../../../input/picture';
import type { Enemy } from '../../../input/stats';
import { BODIES, type BodyName } from './bodies';
import { Sketch, type Point, type Ramp } from './sketch';

const HUES = {
  red: [124, 167, 210],
  orange: [130, 208, 216],
  gold: [136, 220, 229],
  green: [28, 71, 150],
  teal: [30, 37, 116],
  blue: [25, 69, 117],
  purple: [55, 134, 183],
  pink: [132, 211, 224],
  brown: [94, 137, 180],
  grey: [240, 245, 251],
  white: [146, 254, 231],
  black: [235, 238, 243],
} as const satisfies Record<string, Ramp>;
const STEEL: Ramp = [60, 109, 195];
const COMPLEXIONS: readonly Ramp[] = [
  [180, 223, 223],
  [137, 180, 180],
  [94, 137, 137],
];
const BONE = 230;

const BODY_WORDS: Record<BodyName, string> = {
  dragon: 'dragon drake wyrm wyvern dinosaur lizard basilisk salamander crocodile',
  ghost: 'ghost spectre specter wraith spirit shade shadow phantom banshee wisp elemental lich',
  blob: 'slime ooze blob jelly pudding cube mimic frog toad egg',
  serpent: 'snake serpent worm cobra viper naga eel hydra python',
  bug: 'spider beetle ant scorpion crab bug centipede wasp bee lobster',
  bird: 'bird crow raven eagle hawk owl vulture roc harpy phoenix hen duck goose dodo',
  bat: 'bat imp vampire demon devil gargoyle moth fairy pixie sprite',
  fish: 'fish shark whale piranha kraken dolphin',
  plant: 'plant flower rose lily tree treant shrub vine fungus mushroom',
  beast: 'wolf dog hound cat lion tiger bear boar rat mouse fox horse goat bull hyena panther',
  brute: 'goblin orc ogre troll giant golem kobold zombie skeleton ghoul mummy ape minotaur gnoll',
  person: 'knight guard bandit thief mage wizard witch priest king queen soldier captain pirate cultist',
};
const HUE_WORDS: Record<keyof typeof HUES, string> = {
  red: 'red fire flame blood crimson demon devil',
  orange: 'orange copper bronze brass lava fox tiger',
  gold: 'gold golden yellow sand sun lion bee',
  green: 'green forest swamp poison goblin orc troll frog zombie',
  teal: 'sea storm',
  blue: 'blue water ice frost',
  purple: 'purple violet',
  pink: 'pink',
  brown: 'brown earth mud clay bear boar',
  grey: 'grey gray stone iron silver wolf rat',
  white: 'white snow bone skeleton ghost mummy',
  black: 'black dark shadow night crow raven',
};

/** The entry for the first of the words that any entry lists. */
function named<Name extends string>(table: Record<Name, string>, words: readonly string[]): Name | undefined {
  const names = Object.keys(table) as Name[];
  return words.flatMap((word) => names.filter((name) => table[name].split(' ').includes(word)))[0];
}

const EYES = {
  calm: [
    ['WW.WW', 'WB.WB'],
    ['B..B', 'B..B'],
    ['WB.WB', 'WB.WB'],
    ['WB.WB', 'BB.BB'],
    ['BB.BB', 'WB.WB'],
    ['.WWW', '.WBB', '.WWW'],
  ],
  fierce: [
    ['BB.BB', 'WR.WR'],
    ['BB.BB', 'YY.YY'],
  ],
};
const MOUTHS = {
  calm: [['.BBB'], ['B..B', '.BB.'], ['.BRB']],
  fierce: [
    ['BWBWB', '.BBB.'],
    ['BBBBB', '.W.W.'],
  ],
};
const HUMAN_FACES = { calm: ['B..B', 'B..B', '', '.RR'], fierce: ['B..B', 'B..B', '', 'BBB'] };
const BAREHEADED: readonly BodyName[] = ['plant', 'fish', 'bird', 'ghost'];
const FEATURES = { B: BLACK, W: WHITE, R: 160, Y: 226 };

function crown(
  sketch: Sketch,
  [[x, y], radius]: readonly [Point, number],
  kind: 'horns' | 'pointed ears' | 'round ears',
  ramp: Ramp,
): void {
  for (const side of [-1, 1]) {
    const root: Point = [x + side * radius * 0.6, y - radius + 0.8];
    const tip = (out: number, up: number): Point => [root[0] + side * out, root[1] - up];
    if (kind === 'horns') sketch.limb([root, tip(1.5, 1.5), tip(1, 3.5)], 1, 0.4, BONE);
    if (kind === 'pointed ears') sketch.limb([root, tip(0.7, 3)], 1.6, 0.5, ramp[1]);
    if (kind === 'round ears') sketch.oval(tip(1, 0.7), 1.8, 1.8, ramp);
  }
}

export function creatureOf({ name, hp, atk, def }: Enemy, isHero = false): Picture {
  const dice = new SeededDice(name, 'creature');
  const pick = (options: number): number => dice.roll(options) - 1;
  const oneOf = <T>(options: readonly T[]): T => options[pick(options.length)] as T;
  const words = name.toLowerCase().split(/\P{Letter}+/u);
  const beasts = (Object.keys(BODIES) as BodyName[]).filter((each) => each !== 'person');
  // In "Giant Rat" and "Red Dragon" the last word is the creature, and the first its colour.
  const body = named(BODY_WORDS, words.toReversed()) ?? (isHero ? 'person' : oneOf(beasts));
  const bright = Object.values<Ramp>(HUES).filter((ramp) => ramp !== HUES.black);
  const hueName = named(HUE_WORDS, words);
  const hue = hueName ? HUES[hueName] : oneOf(bright);
  const other = oneOf(bright.filter((ramp) => ramp !== hue));
  const [skin, trim] = body === 'person' ? [oneOf(COMPLEXIONS), hue] : [hue, other];

  const fierce = !isHero && 2 * atk >= hp && atk > def;
  const armoured = def > 0 && def >= atk;
  const girth = hp >= 3 * atk ? 1.5 : 0;
  const sketch = new Sketch(isHero ? 1 : Math.min(1, 0.66 + 0.2 * Math.log10(hp)));
  const head = BODIES[body](sketch, { skin, trim, coat: armoured ? STEEL : skin, girth, pick });

  const [[x, y]] = head;
  const mood = fierce ? 'fierce' : 'calm';
  if (body === 'person') {
    sketch.stamp([x - 0.5, y - 1], HUMAN_FACES[mood], FEATURES);
    return sketch.finish();
  }
  const horned = body === 'dragon' || (fierce && pick(3) > 0);
  if (body === 'bat' || body === 'beast') crown(sketch, head, oneOf(['pointed ears', 'round ears']), skin);
  if (horned && !BAREHEADED.includes(body)) crown(sketch, head, 'horns', skin);
  const mouth = body === 'bird' ? [] : oneOf(MOUTHS[mood]);
  sketch.stamp([x - 1.5, y - 2], [...oneOf(EYES[mood]), '', ...mouth], FEATURES);
  return sketch.finish();
}

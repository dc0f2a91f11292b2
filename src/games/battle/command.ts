import { delayArgument, expectArguments } from '../../input/arguments';
import type { CampaignLibrary } from '../../input/campaign-library';
import type { Campaign } from '../../input/campaigns';
import { readCast } from '../../input/cast';
import { InputError, UserError } from '../../text/errors';
import type { CommandContext } from '../entry';
import { newBattle } from './definition';

async function campaignFrom(
  [hero, enemies]: readonly string[],
  campaigns: CampaignLibrary,
): Promise<Campaign> {
  if (hero !== undefined && enemies !== undefined)
    return campaigns.campaignOf(await readCast(hero, enemies), enemies);
  const [first] = await campaigns.bundled();
  if (!first) throw new UserError('The bundled campaigns are missing. Install the arcade again.');
  return first;
}

export async function play(args: readonly string[], context: CommandContext): Promise<number | void> {
  expectArguments(
    args,
    ['HERO', 'ENEMIES', 'DELAY'],
    args.length > 0 ? 2 : 0,
    'battle [HERO ENEMIES [DELAY]]',
  );
  const [, , typedDelay] = args;
  if (typedDelay !== undefined && context.options.delay !== undefined)
    throw new InputError('DELAY and --delay are one setting: give only one');
  const delay = typedDelay === undefined ? context.options.delay : delayArgument('DELAY', typedDelay);
  const campaign = await campaignFrom(args, await context.campaigns());
  return context.play((name) => newBattle(campaign, name), { delay });
}

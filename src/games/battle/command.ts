import { delayArgument } from '../../input/arguments';
import type { Campaign } from '../../input/campaigns';
import { InputError, UserError } from '../../text/errors';
import { fighterArguments } from '../common/fight/files';
import type { CommandContext } from '../entry';
import { newBattle } from './definition';

async function firstBundled(context: CommandContext): Promise<Campaign> {
  const [first] = await (await context.campaigns()).bundled();
  if (!first) throw new UserError('The bundled campaigns are missing. Install the arcade again.');
  return first;
}

export async function play(args: readonly string[], context: CommandContext): Promise<number | void> {
  const { files, rest } = fighterArguments(args, ['DELAY'], 'battle [HERO ENEMIES [DELAY]]');
  const [typedDelay] = rest;
  if (typedDelay !== undefined && context.options.delay !== undefined)
    throw new InputError('DELAY and --delay are one setting: give only one');
  const delay = typedDelay === undefined ? context.options.delay : delayArgument('DELAY', typedDelay);
  const campaign = await (files.length > 0 ? context.campaign(files) : firstBundled(context));
  return context.play((name) => newBattle(campaign, name), { delay });
}

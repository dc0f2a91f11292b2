import fs from 'node:fs';
import path from 'node:path';
import { campaignReader } from '../../../src/engine/workers/campaign-reader';
import { readCampaign } from '../../../src/input/campaigns';
import { UserError } from '../../../src/text/errors';
import { ROOT, scratchFolder } from '../../support/scratch';

const CAMPAIGNS = path.join(ROOT, 'assets', 'campaigns');
const folder = path.join(CAMPAIGNS, fs.readdirSync(CAMPAIGNS)[0]);

test('a thread reads a campaign, sprites and all, and tells its problems as this one would', async () => {
  const read = campaignReader(path.join(ROOT, 'dist', 'campaign-worker.js'), jest.fn());
  expect(JSON.stringify(await read(folder))).toBe(JSON.stringify(await readCampaign(folder)));
  const empty = scratchFolder();
  const [there, here] = await Promise.all(
    [read, readCampaign].map((each) => each(empty).catch((error) => error)),
  );
  expect(there).toBeInstanceOf(UserError);
  expect(there.message).toBe(here.message);
});

test('a thread that dies makes the campaign a broken one', async () => {
  const file = path.join(scratchFolder(), 'dies.js');
  fs.writeFileSync(file, 'module.exports = () => process.exit(1);');
  const died = jest.fn();
  await expect(campaignReader(file, died)(folder)).rejects.toThrow('the thread that reads it stopped');
  expect(died).toHaveBeenCalledTimes(1);
});

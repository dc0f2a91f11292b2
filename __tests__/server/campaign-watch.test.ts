import fs from 'node:fs';
import path from 'node:path';
import { scratchFolder } from '../support/scratch';
import { Host } from './support';

function savesWith(campaigns: Record<string, { hero?: string; enemies: string }>) {
  const saves = scratchFolder();
  for (const [name, { hero = '20, 6, 3, 1, Alice', enemies }] of Object.entries(campaigns)) {
    fs.mkdirSync(path.join(saves, 'campaigns', name), { recursive: true });
    fs.writeFileSync(path.join(saves, 'campaigns', name, 'hero.txt'), hero);
    fs.writeFileSync(path.join(saves, 'campaigns', name, 'enemies.txt'), enemies);
  }
  return saves;
}

const HORDE = { horde: { enemies: '5, 2, 1, Card\n'.repeat(5000) } };

test('a campaign above the limit is logged and not offered, without being read', async () => {
  const saves = savesWith({ ...HORDE, junk: { enemies: 'x'.repeat(100 * 1024) } });
  const host = await Host.start({ saves });
  const guest = await host.guest('Gus');
  await guest.choose('Battle');
  expect(guest.text).not.toMatch(/horde|junk/);
  expect(host.log.slice(0, 2)).toEqual([
    expect.stringMatching(/"horde" is not offered: .* 69 KiB, and the limit is 64; --max-campaign raises it/),
    expect.stringMatching(/"junk" is not offered: .* 101 KiB/),
  ]);
});

test('a higher limit offers it', async () => {
  const host = await Host.start({ saves: savesWith(HORDE), maxCampaign: 69 });
  const guest = await host.guest('Gus');
  await guest.choose('Battle', 'horde');
  expect(guest.lines[0]).toContain('fight 1 of 5,000');
});

test('a campaign whose plans are slow to score is a battle but no gauntlet, and the log says so once', async () => {
  const saves = savesWith({
    croquet: { enemies: '9, 4, 2, Queen\n5, 2, 1, Flamingo' },
    giant: { hero: '20, 90000, 3, 1, Alice', enemies: '50000, 4, 2, Ogre\n5, 2, 1, Flamingo' },
    slog: { hero: '3000, 6, 3, 3, Alice', enemies: '900, 9, 2, Queen\n900, 9, 1, Flamingo' },
  });
  const host = await Host.start({ saves });
  for (const name of ['Gus', 'Hal']) {
    const guest = await host.guest(name);
    await guest.choose('Gauntlet', 'Campaign');
    expect(guest.text).toMatch(/Rabbit[^]*Tea[^]*Guard[^]*Looking[^]*Snark[^]*croquet/);
    expect(guest.text).not.toMatch(/giant|slog/);
  }
  expect(host.log.filter((line) => line.includes('not offered'))).toEqual([
    expect.stringContaining('"giant" is not offered as a gauntlet: Ogre has more than 20,000 HP'),
    expect.stringContaining('"slog" is not offered as a gauntlet: its fights take more than 25,000 steps'),
  ]);
});

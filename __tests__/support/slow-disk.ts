// A Jest setup file. It holds up file calls at random, to bring out the orders of events that a fast disk hides.
import fs from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import Chance from 'chance';

const CALLS = ['readFile', 'open', 'rename', 'unlink', 'stat', 'readdir', 'mkdir'];

const chance = new Chance();
const files: any = fs.promises;
// All test files of one worker share the module, and their delays must not add up.
const real = (files[Symbol.for('undelayed')] ??= { ...files });

async function sometimesPause(likelihood: number, longestMs: number) {
  if (chance.bool({ likelihood })) await sleep(chance.integer({ min: 1, max: longestMs }));
}

for (const name of CALLS) {
  files[name] = async (...args: unknown[]) => {
    await sometimesPause(3, 30);
    // Putting a file in place stands for the whole write, whose flush is the slowest call of all.
    if (name === 'rename') await sometimesPause(10, 300);
    const result = await real[name](...args);
    await sometimesPause(3, 30);
    return result;
  };
}

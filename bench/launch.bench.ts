import { spawn } from '@lydell/node-pty';
import { compare } from './support/compare';
import { AGAINST, BIN, binOf, check, scratchFolder } from './support/measure';
import { menuDigit } from '../__tests__/support/menu-digit';

// Two builds differ by less than single launches do, so their comparison takes more rounds.
const ROUNDS = { alone: 41, against: 301 };
const env = { ...process.env, TERM: 'xterm-256color', LANG: 'C.UTF-8', WONDERLAND_SAVES: scratchFolder() };

/** Milliseconds in a pseudo-terminal until `text` appears, or until the program ends. */
function timeInTerminal(args: string[], text?: string, typedAhead = '') {
  return new Promise<number>((resolve, reject) => {
    const start = performance.now();
    const terminal = spawn(process.execPath, args, { cols: 80, rows: 24, env });
    terminal.write(typedAhead);
    const giveUp = setTimeout(() => terminal.kill(), 5000);
    let output = '';
    let elapsed: number | undefined;
    terminal.onData((data) => {
      output += data;
      if (text === undefined || elapsed !== undefined || !output.includes(text)) return;
      elapsed = performance.now() - start;
      terminal.write('\x03');
    });
    terminal.onExit(() => {
      clearTimeout(giveUp);
      if (text !== undefined && elapsed === undefined) reject(new Error(`"${text}" never appeared`));
      else resolve(elapsed ?? performance.now() - start);
    });
  });
}

async function main() {
  const { ratio, figure } = await compare(
    ROUNDS.alone,
    () => timeInTerminal([BIN], 'choose'),
    () => timeInTerminal(['-e', '0']),
  );
  check('launch to the first menu frame, against node -e 0', figure, 'at most 3×', ratio <= 3);

  if (AGAINST) {
    const [other, saves] = [binOf(AGAINST), scratchFolder()];
    const turns = await compare(
      ROUNDS.against,
      () => timeInTerminal([BIN, '--saves', env.WONDERLAND_SAVES], 'choose'),
      () => timeInTerminal([other, '--saves', saves], 'choose'),
    );
    check(`the same, against ${AGAINST}`, turns.figure, 'at most 1×', turns.ratio <= 1);
  }

  const reached = await timeInTerminal(
    [BIN],
    'New quest',
    `${'\x1b[B'.repeat(Number(menuDigit('quest')) - 1)}\r`,
  ).then(
    () => true,
    () => false,
  );
  check(
    'Down and Enter typed before that frame',
    reached ? 'open the Quest menu' : 'are lost',
    'not lost',
    reached,
  );
}

void main();

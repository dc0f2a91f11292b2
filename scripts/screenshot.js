// Plays the opening of a real race in a pseudo-terminal, and saves the screen as docs/race.svg.
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { spawn } = require('@lydell/node-pty');
const { Terminal } = require('@xterm/headless');

const [COLUMNS, ROWS] = [80, 24];
const [CELL_WIDTH, CELL_HEIGHT, MARGIN] = [9, 18, 12];
const THROWS = 38;
const root = path.join(__dirname, '..');

function colour(index) {
  const level = (step) => (step === 0 ? 0 : 55 + 40 * step);
  const cube = [36, 6, 1].map((unit) => level(Math.floor((index - 16) / unit) % 6));
  const parts = index >= 232 ? Array(3).fill(8 + 10 * (index - 232)) : cube;
  return `#${parts.map((part) => part.toString(16).padStart(2, '0')).join('')}`;
}

/** Neighbouring cells that look alike, so that each can be one element. */
function runsOf(line) {
  const runs = [];
  for (let x = 0; x < line.length; x++) {
    const cell = line.getCell(x);
    const colours = [colour(cell.getFgColor()), colour(cell.getBgColor())];
    const [ink, paper] = cell.isInverse() ? colours.reverse() : colours;
    const look = `fill="${ink}"${cell.isBold() ? ' font-weight="bold"' : ''}`;
    if (runs.at(-1)?.look !== look || runs.at(-1).paper !== paper) runs.push({ x, look, paper, glyphs: [] });
    runs.at(-1).glyphs.push(cell.getChars() || ' ');
  }
  return runs;
}

function svgOf(terminal) {
  const rows = Array.from({ length: terminal.rows }, (_, y) => runsOf(terminal.buffer.active.getLine(y)));
  const background = rows[0][0].paper;
  const elements = rows.flatMap((runs, y) =>
    runs.flatMap(({ x, look, paper, glyphs }) => {
      const [left, top] = [MARGIN + x * CELL_WIDTH, MARGIN + y * CELL_HEIGHT];
      const box = `<rect x="${left}" y="${top}" width="${glyphs.length * CELL_WIDTH}" height="${CELL_HEIGHT}" fill="${paper}"/>`;
      // Each word has its own place and length, so the grid holds in any font.
      const words = [...glyphs.join('').matchAll(/\S+/g)].map(({ 0: word, index }) => {
        const text = word.replace(/[&<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);
        return `<text x="${left + index * CELL_WIDTH}" y="${top + 14}" textLength="${word.length * CELL_WIDTH}" ${look}>${text}</text>`;
      });
      return paper === background ? words : [box, ...words];
    }),
  );
  const [width, height] = [terminal.cols * CELL_WIDTH + 2 * MARGIN, terminal.rows * CELL_HEIGHT + 2 * MARGIN];
  const font = `font-family="'DejaVu Sans Mono', Menlo, Consolas, monospace" font-size="14.95"`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" ${font}>`,
    `<rect width="${width}" height="${height}" rx="8" fill="${background}"/>`,
    ...elements,
    '</svg>\n',
  ].join('\n');
}

async function main() {
  const saves = fs.mkdtempSync(path.join(os.tmpdir(), 'wonderland-screenshot-'));
  const terminal = new Terminal({ cols: COLUMNS, rows: ROWS, allowProposedApi: true });
  const env = { TERM: 'xterm-256color', LANG: 'C.UTF-8', WONDERLAND_SAVES: saves };
  const args = [path.join(root, 'dist', 'wonderland.js'), 'race', '--name', 'Alice', '--seed', 'tea party'];
  const game = spawn(process.execPath, args, { cols: COLUMNS, rows: ROWS, env });
  game.onData((data) => terminal.write(data));
  const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  for (let thrown = 0; thrown < THROWS; thrown++) {
    await pause(thrown === 0 ? 1000 : 100);
    game.write(' ');
  }
  await pause(5000);
  fs.writeFileSync(path.join(root, 'docs', 'race.svg'), svgOf(terminal));
  game.onExit(() => fs.rmSync(saves, { recursive: true, force: true }));
  game.write('\x03');
}

main();

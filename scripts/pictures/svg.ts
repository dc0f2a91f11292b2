// The motion is SVG's own `animate`, which plays inside an <img>, where scripts do not.
import type { Frame, Word } from './frame';

const PIXEL = 9;
const MARGIN = 12;
const BASELINE = 14;
const FONT = `font-family="'DejaVu Sans Mono', Menlo, Consolas, monospace" font-size="14.95"`;

/** The pixels that differ from those beneath, as one path for each colour. */
function pathsOf({ pixels }: Frame, beneath: (x: number, y: number) => string) {
  const paths = new Map<string, string>();
  pixels.forEach((row, y) => {
    for (let x = 0, end = 1; x < row.length; x = end++) {
      if (row[x] === beneath(x, y)) continue;
      while (row[end] === row[x]) end++;
      paths.set(row[x], `${paths.get(row[x]) ?? ''}M${x} ${y}h${end - x}`);
    }
  });
  return [...paths].map(([colour, path]) => `<path stroke="${colour}" d="${path}"/>`).join('');
}

/** Each word has its own place and length, so the grid holds in any font. */
function textOf({ column, ink, bold, text }: Word, row: number) {
  const place = `x="${column * PIXEL}" y="${2 * row * PIXEL + BASELINE}" textLength="${text.length * PIXEL}"`;
  const escaped = text.replace(/[&<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  return `<text ${place} fill="${ink}"${bold ? ' font-weight="bold"' : ''}>${escaped}</text>`;
}

/** One frame as a still, or several as a loop of `length` ms. A viewer that plays nothing shows the first. */
export function svgOf(frames: readonly Frame[], length = 0) {
  const paper = frames[0].pixels[0][0];

  const shownIn = (shown: (frame: number) => boolean, content: string) => {
    const changes = [...frames.keys()].filter((frame) => frame === 0 || shown(frame) !== shown(frame - 1));
    if (changes.length === 1) return content;
    const values = changes.map((frame) => (shown(frame) ? 'inline' : 'none'));
    const times = changes.map((frame) => Number((frames[frame].at / length).toFixed(4)));
    const timing = `calcMode="discrete" keyTimes="${times.join(';')}" dur="${length}ms" repeatCount="indefinite"`;
    return `<g display="${values[0]}"><animate attributeName="display" values="${values.join(';')}" ${timing}/>${content}</g>`;
  };

  // Each frame paints only its changes, over all those before it.
  const layers = frames.flatMap((frame, index) => {
    const paths = pathsOf(frame, (x, y) => frames[index - 1]?.pixels[y][x] ?? paper);
    return paths ? [shownIn((other) => other >= index, paths)] : [];
  });

  // Each word is written once, and those that come and go together share a group.
  const texts = frames.map(
    ({ words }) => new Set(words.flatMap((line, row) => line.map((word) => textOf(word, row)))),
  );
  const groups = new Map<string, string>();
  for (const text of new Set(texts.flatMap((each) => [...each]))) {
    const when = texts.map((each) => Number(each.has(text))).join('');
    groups.set(when, (groups.get(when) ?? '') + text);
  }

  const { pixels } = frames[0];
  const [width, height] = [pixels[0].length, pixels.length].map((count) => count * PIXEL + 2 * MARGIN);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="${-MARGIN} ${-MARGIN} ${width} ${height}" ${FONT}>`,
    `<rect x="${-MARGIN}" y="${-MARGIN}" width="${width}" height="${height}" rx="8" fill="${paper}"/>`,
    `<g transform="scale(${PIXEL}) translate(0 .5)" shape-rendering="crispEdges">`,
    ...layers,
    '</g>',
    ...[...groups].map(([when, text]) => shownIn((frame) => when[frame] === '1', text)),
    '</svg>\n',
  ].join('\n');
}

// xterm's own first sixteen colours.
const BASIC = (
  '000000 cd0000 00cd00 cdcd00 0000ee cd00cd 00cdcd e5e5e5 ' +
  '7f7f7f ff0000 00ff00 ffff00 5c5cff ff00ff 00ffff ffffff'
).split(' ');

function channelsOf(color: number) {
  if (color < 16) return [...Buffer.from(BASIC[color]!, 'hex')];
  if (color >= 232) return Array<number>(3).fill(8 + 10 * (color - 232));
  return [36, 6, 1].map((unit) => Math.floor((color - 16) / unit) % 6).map((step) => step && 55 + 40 * step);
}

function luminanceOf(color: number) {
  const [red, green, blue] = channelsOf(color)
    .map((channel) => channel / 255)
    .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red! + 0.7152 * green! + 0.0722 * blue!;
}

/** As WCAG defines it. It rests on lightness alone, not on hue. */
export function contrast(one: number, other: number) {
  const both = [one, other].map((color) => luminanceOf(color) + 0.05);
  return Math.max(...both) / Math.min(...both);
}

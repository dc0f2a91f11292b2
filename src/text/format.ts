/** 1234567 as "1,234,567", whatever the locale. */
export function grouped(value: number): string {
  return value < 1000 ? String(value) : String(value).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function count(value: number, one: string, many = `${one}s`): string {
  return `${grouped(value)} ${value === 1 ? one : many}`;
}

/** A chance as a percentage. Only a certainty reads 0% or 100%. */
export function percent(chance: number, decimals = 0): string {
  const unit = 10 ** -decimals;
  const value = chance * 100;
  if (value > 0 && value < unit / 2) return `<${unit.toFixed(decimals)}%`;
  if (value < 100 && value >= 100 - unit / 2) return `>${(100 - unit).toFixed(decimals)}%`;
  return `${value.toFixed(decimals)}%`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "a", "a and b", "a, b and c". */
export function listed(items: readonly string[], conjunction = 'and'): string {
  if (items.length < 2) return items.join('');
  return `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

/** "1st", "2nd", "11th", "23rd". */
export function ordinal(place: number): string {
  const teen = Math.floor(place / 10) % 10 === 1;
  return `${grouped(place)}${(!teen && ['th', 'st', 'nd', 'rd'][place % 10]) || 'th'}`;
}

/** Adds a full stop, unless the text ends in punctuation of its own. */
export function withStop(text: string): string {
  return /[\p{Terminal_Punctuation}…]$/u.test(text) ? text : `${text}.`;
}

// Control characters, and the marks that reorder or break a line.
// biome-ignore lint/suspicious/noControlCharactersInRegex: finding them is the purpose
const UNPRINTABLE = /[\u0000-\u001f\u007f-\u009f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]/g;

/** Makes users' text safe for a terminal by spelling out its control characters. */
export function printable(text: string): string {
  return text.replace(
    UNPRINTABLE,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** Users' text as a message shows it: safe, in quotes, and cut short if long. */
export function quoted(text: string, limit = 40): string {
  return `"${printable(text.length > limit ? `${text.slice(0, limit).toWellFormed()}…` : text)}"`;
}

export function quotedPath(path: string): string {
  return quoted(path, 300);
}

/** 2309 becomes `2,309`. `toLocaleString` would spend milliseconds of start-up loading locale data. */
export function withCommas(integer: number): string {
  return String(integer).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** `1 word`, `2,309 words`. */
export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${withCommas(count)} ${count === 1 ? singular : plural}`;
}

/** `a, b, c`, or past the limit `a, b and 7 more`. `total` may count some that are not among the items. */
export function listed(items: readonly string[], limit = items.length, total = items.length): string {
  const shown = items.slice(0, limit);
  return shown.join(', ') + (total > shown.length ? ` and ${withCommas(total - shown.length)} more` : '');
}

/** `1.8%`. It never rounds to "impossible" or "certain", and by default has one more digit near them. */
export function percent(share: number, digits = share < 0.001 || share > 0.999 ? 2 : 1): string {
  if (share === 0 || share === 1) return `${share * 100}%`;
  const least = 10 ** -digits;
  if (share < least / 200) return `<${least.toFixed(digits)}%`;
  if (share > 1 - least / 100) return `>${(100 - least).toFixed(digits)}%`;
  return `${(share * 100).toFixed(digits)}%`;
}

/** `4 games in 1,000`: out of a hundred, or of the first power of ten that shows the share and its opposite. */
export function odds(share: number, noun: string): string {
  let whole = 100;
  while (Math.min(share, 1 - share) * whole < 1 && whole < 1e6) whole *= 10;
  return `${counted(Math.min(Math.max(Math.round(share * whole), 1), whole - 1), noun)} in ${withCommas(whole)}`;
}

/** The English name of a language code, or undefined if it is none. */
export function languageName(code: string): string | undefined {
  if (code === 'en') return 'English';
  if (!/^[a-z]{2,3}$/.test(code)) return undefined;
  return new Intl.DisplayNames('en', { type: 'language', fallback: 'none' }).of(code);
}

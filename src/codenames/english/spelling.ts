// What an English word may be built from, going by its letters alone. These are only suspects:
// "corner" looks like "corn" with an ending.

/** How a word comes from another. The numbers are stored in forms.bin. */
export const Origin = { inflection: 0, derivation: 1, compound: 2 } as const;
export type Origin = (typeof Origin)[keyof typeof Origin];

const SHORTEST_STEM = 2;
const SHORTEST_PART = 3;

const INFLECTIONS = ['s', 'es', 'ed', 'ing'];
const SUFFIXES =
  `er est or ar ist ism ness ly y ey ie ful less ment ish al ial ual ic ical ous ious ion ation ition en
  ened able ible ably ship hood ity ty ian an n ive ative ery ry ary age let ette ess ance ence ant ent ize ise ify dom th
  ward wards like ling ee eer ier ure ate ine some ese ern`.split(/\s+/);
const PREFIXES =
  'un re dis mis pre non de en em in im ir il anti inter sub semi co bi tri mid fore be a'.split(' ');

/** Undoes what an ending does to a stem: baking, running, happiness, wolves, dying. */
function stemsBefore(word: string, ending: string): string[] {
  if (!word.endsWith(ending) || word.length - ending.length < SHORTEST_STEM) return [];
  const stem = word.slice(0, -ending.length);
  if (ending === 's') return stem.endsWith('s') ? [] : [stem];
  const stems = ending === 'es' && !/(s|x|z|ch|sh|o)$/.test(stem) ? [] : [stem];
  if (stem.endsWith('i')) stems.push(`${stem.slice(0, -1)}y`);
  if (ending === 'es') return stem.endsWith('v') ? ['f', 'fe'].map((end) => stem.slice(0, -1) + end) : stems;
  if (!/^[aeiouy]/.test(ending)) return stems;
  if (stem.at(-1) === stem.at(-2)) stems.push(stem.slice(0, -1));
  if (ending === 'ing' && stem.endsWith('y')) stems.push(`${stem.slice(0, -1)}ie`);
  if (/^i(c|st|ze|an)/.test(ending)) stems.push(`${stem}y`);
  return [...stems, `${stem}e`];
}

export const inflectedFrom = (word: string): string[] =>
  INFLECTIONS.flatMap((ending) => stemsBefore(word, ending));

export function derivedFrom(word: string): string[] {
  const stems = [
    ...SUFFIXES.flatMap((ending) => stemsBefore(word, ending)),
    ...PREFIXES.filter((prefix) => word.startsWith(prefix)).map((prefix) => word.slice(prefix.length)),
  ];
  return stems.filter((stem) => stem.length >= SHORTEST_PART && stem !== word);
}

/** The short words that make compounds: "upstairs", "oxtail", "setup". */
const SHORT_PARTS = new Set(['up', 'in', 'on', 'by', 'ox', 'ax', 'go']);

const canBePart = (text: string): boolean => text.length >= SHORTEST_PART || SHORT_PARTS.has(text);

export function possibleHalves(word: string): [string, string][] {
  return Array.from(word, (_, at): [string, string] => [word.slice(0, at), word.slice(at)]).filter((halves) =>
    halves.every(canBePart),
  );
}

/** For a word that is not in the table of forms, every suspect that is a known word counts. */
export function likelyOrigins(word: string, isKnown: (stem: string) => boolean): [string, Origin][] {
  const marked = (stems: string[], origin: Origin) => stems.map((stem): [string, Origin] => [stem, origin]);
  const bases = inflectedFrom(word);
  if (bases.some(isKnown)) return marked(bases.filter(isKnown), Origin.inflection);
  const spellings = [word, ...bases];
  const halves = spellings.flatMap(possibleHalves).filter((pair) => pair.every(isKnown));
  const stems = spellings.flatMap(derivedFrom).filter(isKnown);
  return [...marked(halves.flat(), Origin.compound), ...marked(stems, Origin.derivation)];
}

/** In a shorter word, one slip leads to too many others. */
const SHORTEST_MISTYPED = 6;
const ALPHABET = [...'abcdefghijklmnopqrstuvwxyz'];

/** Every spelling with one letter dropped, swapped with the next, added or changed. */
export function slipsFrom(word: string): string[] {
  if (word.length < SHORTEST_MISTYPED) return [];
  return Array.from({ length: word.length + 1 }, (_, at) => {
    const [head, tail] = [word.slice(0, at), word.slice(at)];
    return [
      head + tail.slice(1),
      head + tail.charAt(1) + tail.charAt(0) + tail.slice(2),
      ...ALPHABET.flatMap((letter) => [head + letter + tail, head + letter + tail.slice(1)]),
    ];
  }).flat();
}

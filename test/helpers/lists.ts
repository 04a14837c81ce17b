/** Words as a file with a column of counts would give them. */
export const countedWords = (words, countOf) => ({
  name: 'counted words',
  entries: words.map((text) => ({ text })),
  notes: [],
  readCounts: (entries) => entries.map(({ text }) => countOf(text)),
});

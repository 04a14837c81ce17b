// How chat programs say who wrote a message.

/** To read another program's chats, add a line. A message starts after the match, on that line or the next. */
const SPEAKER_MARKS = [
  // WhatsApp on an iPhone: [13/02/2026, 08:10:05] Ann:
  /^\[[^\]]{0,30}\d:\d\d[^\]]{0,20}\] ?(?<speaker>[^:]{1,60}):(?: |$)/,
  // WhatsApp on Android: 13/02/2026, 08:10 - Ann:
  /^\d[\d/.-]{5,9},? +\d\d?[:.]\d\d[^-–]{0,10} [-–] (?<speaker>[^:]{1,60}):(?: |$)/,
  // Telegram: Ann, [13.02.2026 08:10]
  /^(?<speaker>.{1,60}), \[[^\]]{0,30}\d:\d\d[^\]]{0,20}\]:?$/,
  // Discord: Ann — Today at 8:10 AM
  /^(?<speaker>[^\d].{0,60}) — .{0,30}\d:\d\d(?:\s?[ap]m)?$/i,
  // Slack: Ann  8:10 AM
  /^(?<speaker>[^\d].{0,60}?) {2}\[?\d\d?:\d\d(?:\s?[ap]m)?\]?$/i,
  // IRC: 08:10 <Ann>
  /^(?:\[?\d\d?:\d\d[\d:]*\]? )?<(?<speaker>[^>]{1,60})> /,
  // A time alone: [13/02/2026, 08:10]
  /^\[[^\]]{0,30}\d:\d\d[^\]]{0,20}\]/,
];

/** A line without its time and its speaker. It has no `speaker` if it goes on from the line above. */
export function chatLine(line: string): { text: string; speaker?: string } {
  for (const mark of SPEAKER_MARKS) {
    const found = mark.exec(line);
    if (found) return { text: line.slice(found[0].length), speaker: found.groups?.speaker.trim() };
  }
  return { text: line };
}

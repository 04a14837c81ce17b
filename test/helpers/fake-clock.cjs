// Preloaded into a command. The time is what the file FAKE_NOW says, and waits of under an hour only go into the file FAKE_WAITS.
const { appendFileSync, readFileSync } = require('node:fs');
const timers = require('node:timers/promises');

const { FAKE_NOW, FAKE_WAITS } = process.env;
const RealDate = Date;
const now = () => RealDate.parse(readFileSync(FAKE_NOW, 'utf8'));

if (FAKE_NOW)
  globalThis.Date = class extends RealDate {
    constructor(...parts) {
      super(...(parts.length > 0 ? parts : [now()]));
    }
  };

const realWait = timers.setTimeout;
if (FAKE_WAITS)
  timers.setTimeout = (milliseconds, ...rest) => {
    if (milliseconds >= 3_600_000) return realWait(milliseconds, ...rest);
    appendFileSync(FAKE_WAITS, `${milliseconds}\n`);
    return realWait(0, ...rest);
  };

// Fetches a list, or single days. No message here shows a word: it could spoil an answer.
import { setTimeout as wait } from 'node:timers/promises';
import type { Day } from '../lexicon/history.js';
import { checksum, type Shelf } from '../support/cache.js';
import { InputError, plainCause } from '../support/errors.js';
import { type HttpReply, type Limits, secondsToWait, send } from '../support/network.js';
import type { Run } from '../support/run.js';
import { counted } from '../support/text.js';
import { addressOfDay, isWordleWord } from './update.js';

const PAUSE_MILLISECONDS = 250;
/** Nobody should sit through a longer Retry-After. */
const LONGEST_WAIT_SECONDS = 60;
const MOST_TRIES = 3;
const TOO_MANY_REQUESTS = 429;

/** For each server, the time before which it asked to be left alone. It holds for the next call too. */
const RETRY_TIMES: Shelf = { name: 'retry_after-v1', ending: 'txt', kept: 4 };

function goodBody({ status, statusText, body }: HttpReply): Buffer {
  if (status !== 200) throw new Error(`the server answered ${status} ${statusText}`.trim());
  return body;
}

/** The whole body, or an error whose message is the cause, to follow a colon. */
export const download = async (url: string, limits: Limits): Promise<Buffer> =>
  goodBody(await send(url, limits));

function dayInReply(body: Buffer, date: string): Day {
  let reply: Record<string, unknown> | null = null;
  try {
    reply = JSON.parse(new TextDecoder().decode(body));
  } catch {
    // The parser's own message would quote the reply.
  }
  const word = String(reply?.solution ?? reply?.word ?? reply?.answer).toLowerCase();
  if (!isWordleWord(word)) throw new Error('the reply is not JSON with a five-letter "solution"');
  if (!String(reply?.print_date ?? reply?.date ?? date).startsWith(date))
    throw new Error('the reply is for another day');
  return { date, word };
}

const waitAsked = (seconds: number): string =>
  `asks to be left alone for ${seconds < 100 ? counted(Math.ceil(seconds), 'second') : counted(Math.ceil(seconds / 60), 'minute')}`;

/**
 * Asks for one day after another, and gives each to `keep`. Ends early when the run is stopped.
 * Returns the day at which it failed and why, if it did.
 */
export function downloadDays(
  address: string,
  dates: readonly string[],
  { limits, run, keep }: { limits: Limits; run: Run; keep(day: Day): void },
): Promise<{ date: string; cause: string } | undefined> {
  const { cache, signal } = run;
  const server = checksum(new URL(address).origin);
  // A cache may hold NaN, from a header that could not be read.
  let notBefore = Number(cache?.read(RETRY_TIMES, server)) || 0;

  async function ask(date: string, tries = 1): Promise<Buffer> {
    const seconds = (notBefore - Date.now()) / 1000;
    if (seconds > LONGEST_WAIT_SECONDS) throw new Error(`the server ${waitAsked(seconds)}`);
    await wait(Math.max(seconds * 1000, PAUSE_MILLISECONDS), undefined, { signal });
    const reply = await send(addressOfDay(address, date), limits, { signal });
    const asked = secondsToWait(reply.headers);
    if (asked === 0) return goodBody(reply);
    notBefore = Date.now() + asked * 1000;
    cache?.writeIfAble(RETRY_TIMES, server, String(notBefore));
    if (reply.status === TOO_MANY_REQUESTS)
      throw new Error(`the server answered 429, and ${waitAsked(asked)}`);
    return reply.status >= 500 && tries < MOST_TRIES ? ask(date, tries + 1) : goodBody(reply);
  }

  return run.track(
    'Fetching days',
    async (report) => {
      for (const [at, date] of dates.entries()) {
        report(at, dates.length, date);
        try {
          keep(dayInReply(await ask(date), date));
        } catch (error) {
          if (error instanceof InputError) throw error;
          return signal?.aborted ? undefined : { date, cause: plainCause(error) };
        }
      }
    },
    { canStop: true },
  );
}

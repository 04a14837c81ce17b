// What a player can ask about a game without changing its rows.

import { isOver } from '../../../advice/advice.js';
import { Engine } from '../../../advice/engine.js';
import { explain } from '../../../advice/explain.js';
import { type Review, reviewGame } from '../../../advice/review.js';
import { ONE_BOARD_ONLY } from '../../../game/played-game.js';
import { typedWord } from '../../../lexicon/lexicon.js';
import { alsoFitting } from '../../../solver/certainty.js';
import { onBoard } from '../../../solver/notes.js';
import { InputError } from '../../../support/errors.js';
import { discreet } from '../../output/discretion.js';
import { paragraph } from '../../output/layout.js';
import { presentNext, toJson } from '../../output/present.js';
import { print, printAside, textWidth, wrap, write } from '../../output/streams.js';
import { reviewPresentation, shareGrid } from '../review/screen.js';
import { explanationChart, explanationTable } from './explanation.js';
import { checkTyped } from './hints.js';
import { kindSentences, othersSentence } from './sentences.js';
import { GAME_OVER, type Session } from './session.js';

const MOST_OTHERS = 40;

export async function explainWord({ request, advice }: Session, named?: string): Promise<void> {
  const { game, run } = request;
  if (game.boards > 1) throw new InputError('An explanation on several boards is not offered.');
  const word = named ? typedWord(game.lexicon, named, 'explain') : advice.recommended?.word;
  if (!word || isOver(advice)) throw new InputError(GAME_OVER);
  const explanation = await explain(new Engine(advice.open[0], run), word);
  const table = () => explanationTable(explanation);
  const screen = () => explanationChart(explanation);
  await presentNext({ json: () => ({ explanation }), table, screen }, request);
}

export function list({ advice: { boards }, format }: Session): void {
  const lists = boards.map(({ candidates }) => candidates.map(({ word }) => word));
  const others = boards.flatMap((board, at) =>
    [othersSentence(board, MOST_OTHERS) ?? []].flat().map((line) => onBoard(line, at, boards.length)),
  );
  const lines = lists.map((words, at) => onBoard(words.join(' '), at, boards.length));
  const each = <Item>(items: Item[]) => (items.length > 1 ? items : items[0]);
  if (format === 'json') {
    const alsoFits = each(boards.map(({ position }) => alsoFitting(position)));
    write(toJson({ candidates: each(lists), alsoFits }, 0));
  } else if (format === 'table') {
    const kinds = boards.length === 1 ? kindSentences(boards[0].candidates) : [];
    print(
      [...(kinds.length > 0 ? kinds : lines), ...others].flatMap((line) => wrap(discreet(line), textWidth())),
    );
  } else {
    print(boards.length > 1 ? lines : lists[0]);
    printAside(others);
  }
}

export function hint(session: Session): void {
  const text = session.nextHint();
  if (session.format === 'json') write(toJson({ hint: text }, 0));
  else print(session.format === 'table' ? paragraph(discreet(text)) : [text]);
}

export async function check({ request, advice }: Session, typed?: string): Promise<void> {
  await presentNext(await checkTyped(advice.boards[0].position, typed, request.run), request);
}

function reviewed({ request, advice, journal }: Session, command: string, answer?: string): Promise<Review> {
  const { game, run } = request;
  if (game.boards > 1) throw new InputError(ONE_BOARD_ONLY);
  if (!isOver(advice) && !answer)
    throw new InputError(`That would spoil this game. Finish it, or type ${command} and the answer.`);
  const secret = answer && typedWord(game.lexicon, answer, command);
  if (secret) journal.follow(advice, request, secret);
  return reviewGame(game, advice.boards[0].position.board, { answer: secret }, run);
}

export async function review(session: Session, answer?: string): Promise<void> {
  const { request } = session;
  await presentNext(reviewPresentation(await reviewed(session, 'review', answer), request.quiet), request);
}

export async function share(session: Session, answer?: string): Promise<void> {
  const lines = shareGrid(await reviewed(session, 'share', answer), session.request.game);
  if (session.format === 'json') write(toJson({ share: lines.join('\n') }, 0));
  else print(lines);
}

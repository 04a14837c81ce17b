import { describe, expect, it } from 'vitest';
import { builtInWords } from '../../src/lexicon/built-in.js';
import { isSlur, masked } from '../../src/lexicon/slurs.js';

describe('slurs', () => {
  it('knows plurals and other spellings', () => {
    const spellings = ['spic', 'spics', 'spick', 'spiks', 'gyppo', 'gippo', 'gypos', 'dykey', 'dikey'];
    expect(spellings.filter((word) => !isSlur(word))).toEqual([]);
  });

  it('leaves alone the harmless words that profanity lists have', () => {
    expect(['gable', 'hajji', 'flange', 'kumquat', 'chugs', 'yanks', 'spicy'].filter(isSlur)).toEqual([]);
  });

  it('has no built-in answer', () => {
    const english = [4, 5, 6, 7, 8, 9, 10, 11].flatMap((length) =>
      builtInWords('english', 'answers', length),
    );
    const wordle = [...builtInWords('nyt', 'answers', 5), ...builtInWords('original', 'answers', 5)];
    expect([...english, ...wordle].filter(isSlur)).toEqual([]);
  });

  it('masks all but the first letter, and no other word', () => {
    expect(['spics', 'spicy', ''].map(masked)).toEqual(['s****', 'spicy', '']);
  });
});

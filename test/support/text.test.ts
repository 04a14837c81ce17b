import { expect, test } from 'vitest';
import { percent } from '../../src/support/text.js';

test('a percentage never rounds to impossible or certain', () => {
  const shares = [0, 0.00004, 0.0004, 0.018, 0.9994, 0.99996, 1];
  expect(shares.map((share) => percent(share)).join(' ')).toBe('0% <0.01% 0.04% 1.8% 99.94% >99.99% 100%');
  expect(shares.map((share) => percent(share, 0)).join(' ')).toBe('0% <1% <1% 2% >99% >99% 100%');
});

import { expect, test } from 'vitest';
import { secondsToWait } from '../../src/support/network.js';

const wait = (value) => secondsToWait(new Headers({ 'retry-after': value }));

test('Retry-After gives seconds or a time', () => {
  expect([wait('30'), wait('1.5'), wait('Wed, 21 Oct 2015 07:28:00 GMT')]).toEqual([30, 1.5, 0]);
  expect(wait(new Date(Date.now() + 3_600_000).toUTCString())).toBeCloseTo(3600, -2);
});

test.each(['30s', '', '.', '1.2.3', '-5', 'soon', 'in 3000', '99:99:99', 'Infinity'])(
  'a Retry-After of %j counts as none',
  (value) => expect(wait(value)).toBe(0),
);

import { expect, test } from 'vitest';
import { whyIllegal } from '../../src/codenames/legality.js';

const pairs = (text) => text.split(/\s+/).map((pair) => pair.replaceAll('_', ' ').split('/'));

// Each pair is clue/card.
test.each(
  pairs(`broken/break broke/break breaks/break breaking/break breakable/break unbreakable/break break/broken mice/mouse
    feet/foot wolves/wolf running/run ran/run teacher/teach teaching/teacher happiness/happy icy/ice golden/gold
    knives/knife swam/swim children/child musician/music sunny/sun friendship/friend dying/die
    examination/exam fanatic/fan fan/fanatic veteran/vet bathing/bath waitress/waiter english/england england/english chinese/china
    french/france egyptian/egypt spanish/spain`),
)('%s is a form of %s', (clue, card) => {
  expect(whyIllegal(clue, [card], 'en')).toContain('is a form of');
});

test.each(
  pairs(`breakdown/break breakfast/break snowman/snow snowmen/man rainbow/bow football/ball firefighter/fire
    battleship/ship earring/ring sunflower/sun cowboy/cow starfish/fish dragonfly/dragon moonbase/moon
    batman/bat springfield/spring hollywood/wood iceland/ice superman/man facebook/book youtube/tube`),
)('%s is a compound of %s', (clue, card) => {
  expect(whyIllegal(clue, [card], 'en')).toContain('is a compound of');
});

test.each(
  pairs(`horse/horseshoe shoe/horseshoe horses/horseshoe light/lighthouse butter/butterfly cream/ice_cream sky/skyscraper
    quake/earthquake stick/lipstick unhorsed/horseshoe york/new_york`),
)('%s is a part of %s', (clue, card) => {
  expect(whyIllegal(clue, [card], 'en')).toContain('is a part of');
});

test.each(
  pairs(`sparrow/row row/sparrow carpet/car pet/carpet season/sea mother/moth corner/corn legend/leg kitten/ten
    button/ton crown/crow heart/ear pirate/rat elephant/ant caring/car friendship/ship kidnapping/ping lunar/moon
    island/england land/england boston/ton london/england donkey/key tick/lipstick scar/car chair/hair string/ring carrot/car pumpkin/pump island/is
    constructor/toad planet/plane window/wind hospital/spit seed/see fang/fan fancy/fan beetle/bee example/exam`),
)('%s is legal beside %s', (clue, card) => {
  expect(whyIllegal(clue, [card], 'en')).toBeUndefined();
});

test.each(pairs('snowshoe/horseshoe snowball/snowman iceberg/ice_cream'))(
  '%s shares a part with %s',
  (clue, card) => {
    expect(whyIllegal(clue, [card], 'en')).toContain('shares a part with');
  },
);

test.each(['ice cream', 'ice-cream', '42', 'a\u001bb'])('%j is not one word', (clue) => {
  expect(whyIllegal(clue, ['moon'], 'en')).toContain('not one word');
});

test('a word of the board is illegal, with or without its accent', () => {
  expect(whyIllegal('cafe', ['moon', 'café'], 'en')).toBe('"cafe" is on the board.');
});

test.each([
  ['fr', 'chats', 'chat', false],
  ['fr', 'bateaux', 'bateau', false],
  ['fr', 'tournesol', 'soleil', true],
  ['de', 'häuser', 'haus', false],
  ['de', 'hand', 'handschuh', false],
  ['de', 'eis', 'reis', true],
  ['es', 'gata', 'gato', false],
  ['es', 'soldado', 'sol', true],
])('in %s, %s beside %s: legal is %s', (language, clue, card, legal) => {
  expect(whyIllegal(clue, [card], language) === undefined).toBe(legal);
});

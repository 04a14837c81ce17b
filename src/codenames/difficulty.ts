export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export interface Level {
  /** The chances that the opponent covers one, two or three cards in a round. */
  pace: number[];
  /** The opposing team. With none, the opponent just covers a card each round. */
  rivals?: {
    /** The number that its spymaster stops at. */
    most: number;
    /** By how much its guesser tends to underrate the weakest card of a clue. */
    blur: number;
  };
}

export const LEVELS: Record<Difficulty, Level> = {
  easy: { pace: [1] },
  normal: { pace: [0.7, 0.3], rivals: { most: 2, blur: 0.26 } },
  hard: { pace: [0.3, 0.55, 0.15], rivals: { most: 4, blur: 0.07 } },
};

const WORD_HEADER = /^(?:word|answer|guess|solution|secret)(?:s|es)?$|^word ?list$/;
const COUNT_HEADER = /count|freq|weight|occurr|prob|^n$|^total$|^uses$/;
const OTHER_NUMBER_HEADER = /rank|^id$|index|^no\.?$|^#$|^$|number|length|letters|date|year|day|puzzle|game/;

const tidy = (cell: string): string => cell.trim().toLowerCase().replace(/:$/, '');

export const isWordHeader = (cell: string): boolean => WORD_HEADER.test(tidy(cell));

export const isCountHeader = (cell: string): boolean => COUNT_HEADER.test(tidy(cell));

/** Heads a column whose numbers say nothing of how common a word is. */
export const isOtherNumberHeader = (cell: string): boolean => OTHER_NUMBER_HEADER.test(tidy(cell));

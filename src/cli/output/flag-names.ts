// Below cli/, a message names an option as a program would write it: `maxGuesses`, or `list: english`.

/** Users' text is in quotes or on an indented line, and stays as it is. */
const USERS_TEXT_OR_OPTION = /^ .*|"[^"]*"|`([a-z]\w*)(?:: ([^`]+))?`/gm;

export const flagName = (option: string): string =>
  option.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);

/** The message with each option as its flag: `--max-guesses`, `--list english`, `--no-cache`. */
export function withFlagNames(message: string): string {
  if (!message.includes('`')) return message;
  return message.replace(USERS_TEXT_OR_OPTION, (text, option?: string, value?: string) => {
    if (!option) return text;
    if (value === 'false') return `--no-${flagName(option)}`;
    return value ? `--${flagName(option)} ${value}` : `--${flagName(option)}`;
  });
}

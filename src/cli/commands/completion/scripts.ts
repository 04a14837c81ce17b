// Each script walks the words typed so far to find its place, and then offers what that place takes.
import type { Command } from 'commander';
import { completionPlaces, type Offer, type OfferedFlag, type Place } from './places.js';

const quote = (text: string): string => `'${text.replaceAll("'", `'\\''`)}'`;

const placePaths = (places: Place[]): string[] => places.slice(1).map(({ path }) => path);

const valueFlags = ({ path, flags }: Place, wanted = (flag: OfferedFlag) => Boolean(flag.value)): string[] =>
  flags.filter(wanted).flatMap(({ names }) => names.map((name) => `${path}/${name}`));

function bash(places: Place[]): string {
  const offer = (value: Offer) =>
    typeof value === 'string'
      ? `paths=${value === 'files' ? '-f' : '-d'}`
      : `offer=${quote(value.join(' '))}`;
  const cases = places.flatMap(({ path, flags, next, loose }) => [
    ...flags.flatMap(({ names, value }) =>
      value?.length ? `${names.map((name) => `${path}/${name}`).join('|')}) ${offer(value)} ;;` : [],
    ),
    `${path}/-) ${offer(flags.flatMap(({ names }) => names))} ;;`,
    `${path}/) ${next.length > 0 ? `[[ $loose ]] || ${offer(next.map(({ name }) => name))}` : offer(loose)} ;;`,
  ]);
  return `_wordle_solver() {
  local word=\${COMP_WORDS[COMP_CWORD]} place= flag= loose= offer= paths= typed
  for typed in "\${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
    # Bash makes words of its own of = and :.
    if [[ $flag ]]; then [[ $typed == = ]] || flag=; continue; fi
    case $place/$typed in
      ${placePaths(places).join('|')}) [[ $loose ]] || place+=/$typed ;;
      ${places.flatMap((place) => valueFlags(place)).join('|')}) flag=$typed ;;
      */-*) ;;
      *) loose=1 ;;
    esac
  done
  [[ $flag && $word == = ]] && word=
  [[ ! $flag && $word == -* ]] && flag=-
  case $place/$flag in
    ${cases.join('\n    ')}
  esac
  COMPREPLY=()
  if [[ $paths ]]; then
    compopt -o filenames 2>/dev/null
    while IFS= read -r typed; do COMPREPLY+=("$typed"); done < <(compgen "$paths" -- "$word")
  else
    COMPREPLY=($(compgen -W "$offer" -- "$word"))
  fi
}
complete -F _wordle_solver wordle-solver
`;
}

function zsh(places: Place[]): string {
  const offer = (value: Offer) => {
    if (typeof value === 'string') return value === 'files' ? 'file:_files' : 'folder:_files -/';
    return `value:(${value.join(' ')})`;
  };
  const specsOf = ({ flags, next, loose }: Place) => [
    ...flags.flatMap(({ names, description, value }) =>
      names.map((name) => {
        const equals = value && name.startsWith('--') ? '=' : '';
        // The star lets a flag be offered again: some add up.
        return `${value ? '*' : ''}${name}${equals}[${description.replace(/[[\]\\]/g, '\\$&')}]${value ? `:${offer(value)}` : ''}`;
      }),
    ),
    ...(next.length > 0
      ? [
          `1:command:((${next.map(({ name, description }) => `${name}\\:${description.replace(/\W/g, '\\$&')}`).join(' ')}))`,
        ]
      : []),
    `*:${offer(loose)}`,
  ];
  const cases = places.map(
    (place) =>
      `${quote(place.path)}) _arguments -s \\\n      ${specsOf(place).map(quote).join(' \\\n      ')} ;;`,
  );
  return `#compdef wordle-solver
_wordle-solver() {
  local place= at start=1
  for ((at = 2; at < CURRENT; at++)); do
    case $place/$words[at] in
      ${placePaths(places).join('|')}) place+=/$words[at]; start=$at ;;
      ${places.flatMap((place) => valueFlags(place)).join('|')}) ((at++)) ;;
      */-*) ;;
      *) break ;;
    esac
  done
  shift $((start - 1)) words
  ((CURRENT -= start - 1))
  case $place in
    ${cases.join('\n    ')}
  esac
}
# Either loaded from fpath by its first use, or sourced.
if [[ $funcstack[1] == _wordle-solver ]]; then _wordle-solver "$@"; else compdef _wordle-solver wordle-solver; fi
`;
}

function fish(places: Place[]): string {
  const offer = (value: Offer) => {
    if (value === 'files') return '-F';
    return `-f -a ${quote(value === 'folders' ? '(__fish_complete_directories)' : value.join(' '))}`;
  };
  const lines = places.flatMap(({ path, flags, next, loose }) => {
    const at = (more = '') => `complete -c wordle-solver -n '__wordle_solver_at "${path}"${more}'`;
    return [
      `${at()} ${offer(loose)}`,
      ...next.map(({ name, description }) => `${at(' first')} -a ${name} -d ${quote(description)}`),
      ...flags.map(({ names, description, value }) => {
        const spelled = names.map((name) =>
          name.replace(/^--?/, (dashes) => (dashes === '-' ? '-s ' : '-l ')),
        );
        return `${at()} ${spelled.join(' ')}${value ? ` -r ${offer(value)}` : ''} -d ${quote(description)}`;
      }),
    ];
  });
  return `function __wordle_solver_at --argument-names wanted first
    set -l place ''
    set -l is_value false
    for typed in (commandline -opc)[2..]
        if $is_value
            set is_value false
        else if contains -- $place/$typed ${placePaths(places).join(' ')}
            set place $place/$typed
        else if contains -- $place/$typed ${places.flatMap((place) => valueFlags(place)).join(' ')}
            set is_value true
        else if not string match -q -- '-*' $typed
            test -n "$first"; and return 1
            break
        end
    end
    test "$place" = "$wanted"
end
${lines.join('\n')}
`;
}

export const COMPLETIONS = Object.fromEntries(
  Object.entries({ bash, zsh, fish }).map(([shell, scriptOf]) => [
    shell,
    (program: Command) => scriptOf(completionPlaces(program)),
  ]),
);

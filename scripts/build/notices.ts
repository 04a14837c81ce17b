import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

interface Manifest {
  name: string;
  version: string;
  license?: string;
  author?: string | { name: string };
}

const PACKAGE_FOLDER = /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/;
const NOTICE_FILE = /^(licen[cs]e|copying|notice)([-._][\w.-]+)?(?<!\.[cm]?js)$/i;

/** A package may vendor others' code with its licence, so every folder above a bundled file is searched. */
function noticeFiles(folder: string, modules: string[]): string[] {
  const folders = modules.flatMap((module) => {
    const parts = module.slice(folder.length).split(/[\\/]/);
    return parts.slice(1).map((_, depth) => join(folder, ...parts.slice(0, depth + 1)));
  });
  return [...new Set(folders)]
    .filter(existsSync)
    .sort()
    .flatMap((place) =>
      readdirSync(place, { withFileTypes: true })
        .filter((entry) => entry.isFile() && NOTICE_FILE.test(entry.name))
        .map((entry) => join(place, entry.name)),
    );
}

function noticeOf(folder: string, modules: string[]): string {
  const { name, version, license, author }: Manifest = JSON.parse(
    readFileSync(join(folder, 'package.json'), 'utf8'),
  );
  const texts = noticeFiles(folder, modules).map((file) => readFileSync(file, 'utf8').trim());
  if (texts.length === 0) {
    if (!license) throw new Error(`${name} states no licence, so it cannot be bundled. Use another package.`);
    const by = typeof author === 'object' ? author.name : author;
    texts.push(`The package${by ? `, by ${by},` : ''} names this licence and holds no text of it.`);
  }
  return [`${name} ${version}${license ? ` (${license})` : ''}`, ...texts].join('\n\n');
}

/** Writes the licence of each package that one of these bundled files belongs to. */
export function writeNotices(path: string, modules: string[]): void {
  const folderOf = (module: string) => PACKAGE_FOLDER.exec(module)?.[0];
  const notices = [...new Set(modules.flatMap((module) => folderOf(module) ?? []))].map((folder) =>
    noticeOf(
      folder,
      modules.filter((module) => folderOf(module) === folder),
    ),
  );
  const sections = ['The bundles in this folder hold code from these packages.', ...new Set(notices.sort())];
  writeFileSync(path, `${sections.join(`\n\n${'='.repeat(80)}\n`)}\n`);
}

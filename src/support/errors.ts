/** Input that cannot be used. The message names the cause and the fix. */
export class InputError extends Error {
  override name = 'InputError';
}

/** Input that is well formed, but that no word fits. */
export class NoFitError extends InputError {
  readonly isNoFit = true;
}

/** An error comes from another thread with its fields but not its class, which decides the exit code. */
export function withErrorClass(error: unknown): unknown {
  if (!(error instanceof Error) || error.name !== 'InputError') return error;
  return new ('isNoFit' in error ? NoFitError : InputError)(error.message);
}

const SYSTEM_CAUSES: Record<string, string> = {
  ENOENT: 'it does not exist',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EISDIR: 'it is a folder',
  ENOTDIR: 'a part of the path is not a folder',
  EEXIST: 'a file is in the way',
  EROFS: 'the file system is read-only',
  ENOSPC: 'the disk is full',
  EFBIG: 'the file would pass the limit on its size',
  ELOOP: 'its links go in a circle',
  ENAMETOOLONG: 'the name is too long',
};

export function errorCode(error: unknown): string | undefined {
  return typeof error === 'object' && error !== null && 'code' in error ? String(error.code) : undefined;
}

/** The cause of a failure in plain words, to follow a colon. */
export function plainCause(error: unknown): string {
  return SYSTEM_CAUSES[errorCode(error) ?? ''] ?? (error instanceof Error ? error.message : String(error));
}

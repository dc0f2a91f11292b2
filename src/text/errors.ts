/** A failure with a message written for the user: shown as it is, without a stack trace. */
export class UserError extends Error {
  constructor(
    message: string,
    readonly exitCode: 1 | 2 = 1,
  ) {
    super(message);
  }
}

/** A bad argument or input file. The message may hold several problems, one a line. */
export class InputError extends UserError {
  constructor(message: string) {
    super(message, 2);
  }
}

const SYSTEM_CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'no such file',
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  EISDIR: 'it is a directory',
  ENOTDIR: 'part of the path is not a directory',
  EEXIST: 'a file is in the way',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file size limit is reached',
  EROFS: 'the disk is read-only',
  EIO: 'the disk reports an error',
  EMFILE: 'too many files are open',
  EBUSY: 'the file is in use',
  ENOTSUP: 'the file system does not support that',
  ELOOP: 'its links lead in a circle',
  ELOCKED: 'another process holds the lock',
};

export function errorCode(error: unknown): string | undefined {
  const code = (error as { code?: unknown } | null | undefined)?.code;
  return typeof code === 'string' ? code : undefined;
}

/** Whether the operating system refused something, as opposed to a fault in the program. */
export function isSystemError(error: unknown): boolean {
  return /^E[A-Z0-9]+$/.test(errorCode(error) ?? '');
}

/** Why something failed, in a few words. A system error's path is left out. */
export function causeOf(error: unknown): string {
  const code = errorCode(error);
  if (code !== undefined) return SYSTEM_CAUSES[code] ?? code;
  return error instanceof Error ? error.message : String(error);
}

/** `causeOf`, for the middle of a sentence. */
export function shortCause(error: unknown): string {
  return causeOf(error).replace(/\.$/, '');
}

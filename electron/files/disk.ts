import fs from 'node:fs'
import path from 'node:path'
import { removeIfAble, sweepTemporaries, temporaryIn } from './temporaries'

export const codeOf = (error: unknown): string | undefined =>
  (error as NodeJS.ErrnoException | null)?.code

const IN_THE_CLOUD =
  'The file may be only in the cloud, or on a network disk that is out of reach. Connect this computer and try again. To use it offline, tell your sync program to keep it on this computer.'

const CAUSES: Record<string, string> = {
  ENOSPC: 'The disk is full.',
  EDQUOT: 'Your share of the disk is full.',
  EFBIG: 'The file cannot grow any larger here.',
  EROFS: 'The disk is read-only.',
  EACCES: 'The file or its folder is read-only, or closed to you.',
  EPERM: 'The file or its folder is read-only, or closed to you.',
  EBUSY: 'Another program is holding the file.',
  ENOENT: 'The file or its folder is not there: it may have been moved, renamed or deleted.',
  ENOTDIR: 'The file’s folder is not there: it may have been moved, renamed or deleted.',
  EISDIR: 'That is a folder, not a file.',
  EEXIST: 'A file of that name is there already.',
  ENAMETOOLONG: 'That name is too long for this disk.',
  ELOOP: 'That name is a link that leads back to itself.',
  EIO: 'The disk reported a fault.',
  // What Windows gives for a file that it cannot fetch, then macOS, then a network disk.
  UNKNOWN: IN_THE_CLOUD,
  EDEADLK: IN_THE_CLOUD,
  'Unknown system error -11': IN_THE_CLOUD,
  ETIMEDOUT: IN_THE_CLOUD,
  ENOTCONN: IN_THE_CLOUD,
  ENETDOWN: IN_THE_CLOUD,
  ENETUNREACH: IN_THE_CLOUD,
  EHOSTDOWN: IN_THE_CLOUD,
  EHOSTUNREACH: IN_THE_CLOUD,
}

export function explainFileError(error: unknown): string {
  const code = codeOf(error)
  if (code) return CAUSES[code] ?? `The system would not do that, and gave the code ${code}.`
  return error instanceof Error ? error.message : String(error)
}

export function withFile<T>(file: string, flags: fs.OpenMode, use: (fd: number) => T): T {
  const fd = whenFree(() => fs.openSync(file, flags), ['EBUSY'])
  try {
    return use(fd)
  } finally {
    fs.closeSync(fd)
  }
}

/** On a full disk a write stores part of its bytes without throwing, so the count is checked. */
export function writeAndSync(fd: number, bytes: Uint8Array, position: number): void {
  for (let written = 0; written < bytes.length;) {
    const count = fs.writeSync(fd, bytes, written, bytes.length - written, position + written)
    if (count === 0) throw Object.assign(new Error('Nothing was written'), { code: 'ENOSPC' })
    written += count
  }
  fs.fsyncSync(fd)
}

/** Makes a new name durable. Windows and some network disks cannot, and need not. */
function syncFolder(folder: string): void {
  try {
    withFile(folder, 'r', fs.fsyncSync)
  } catch {
    // The file's own bytes are synced already.
  }
}

/** Copying a file is much quicker than writing a large campaign out from its lines. */
export type Content = Uint8Array | { copyOf: string }

/** Gives a new file the permissions of `like`, and its owners too where the system allows. */
function copyAccess(fd: number, like: fs.Stats): void {
  try {
    fs.fchmodSync(fd, like.mode | 0o200)
    fs.fchownSync(fd, process.getuid?.() === 0 ? like.uid : -1, like.gid)
  } catch {
    // Memory sticks have no permissions, and only a member may give a file to a group.
  }
}

function fill(file: string, content: Content, like?: fs.Stats): void {
  if ('copyOf' in content) fs.copyFileSync(content.copyOf, file, fs.constants.COPYFILE_FICLONE)
  withFile(file, 'copyOf' in content ? 'r+' : 'wx', (fd) => {
    if (like) copyAccess(fd, like)
    if ('copyOf' in content) fs.fsyncSync(fd)
    else writeAndSync(fd, content, 0)
  })
}

/** Writes and syncs a hidden file beside `file`, for `place` to give it its real name. */
function viaTemporary(
  file: string,
  content: Content,
  like: string | undefined,
  place: (temporary: string) => void,
): void {
  const folder = path.dirname(file)
  const temporary = temporaryIn(folder)
  // Windows refuses even a recursive `mkdir` of a drive's root.
  if (!fs.existsSync(folder)) fs.mkdirSync(folder, { recursive: true })
  sweepTemporaries(folder)
  try {
    fill(temporary, content, like ? fileStat(like) : undefined)
    place(temporary)
  } finally {
    removeIfAble(temporary)
  }
  syncFolder(folder)
}

/** Undefined for anything but a file that the system can describe just now. */
export function fileStat(file: string): fs.Stats | undefined {
  try {
    const stat = fs.statSync(file)
    return stat.isFile() ? stat : undefined
  } catch {
    return undefined
  }
}

/**
 * Never overwrites. The file appears whole or not at all, whenever this is cut off. It is as
 * private as the file `like`.
 */
export function createFile(file: string, content: Content, like?: string): void {
  viaTemporary(file, content, like, (temporary) => {
    try {
      fs.linkSync(temporary, file)
    } catch {
      // Memory sticks and some network disks have no links.
      if (fs.existsSync(file)) throw Object.assign(new Error('It exists'), { code: 'EEXIST' })
      renameWhenFree(temporary, file)
    }
  })
}

export const pause = (milliseconds: number): void =>
  void Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds)

/** On Windows a virus scanner or sync program holds a file for a moment, and gives one of `codes`. */
function whenFree<T>(step: () => T, codes: string[]): T {
  for (let attempt = 1; ; attempt++) {
    try {
      return step()
    } catch (error) {
      if (!codes.includes(codeOf(error) ?? '') || attempt === 10) throw error
      pause(20 * attempt)
    }
  }
}

const renameWhenFree = (from: string, to: string) =>
  whenFree(() => fs.renameSync(from, to), ['EPERM', 'EBUSY', 'EACCES'])

/** The file keeps its permissions, and all of the old bytes or all of the new if this is cut off. */
export function replaceFile(file: string, bytes: Uint8Array): void {
  viaTemporary(file, bytes, file, (temporary) => renameWhenFree(temporary, file))
}

export const bytesOf = (lines: readonly string[]): Buffer => Buffer.from(`${lines.join('\n')}\n`)

/** Refuses folders, devices and oversized files before reading a byte. */
export function checkReadable(stat: fs.Stats, maxBytes: number): void {
  if (!stat.isFile()) throw new Error(stat.isDirectory() ? CAUSES.EISDIR : 'That is not a file.')
  if (stat.size > maxBytes) {
    throw new Error(`The file is larger than the limit of ${Math.round(maxBytes / 2 ** 20)} MB.`)
  }
}

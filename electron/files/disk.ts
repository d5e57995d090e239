import fs from 'node:fs'
import path from 'node:path'

export const codeOf = (error: unknown): string | undefined =>
  (error as NodeJS.ErrnoException | null)?.code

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
  EIO: 'The disk reported a fault.',
}

export function explainFileError(error: unknown): string {
  return CAUSES[codeOf(error) ?? ''] ?? (error instanceof Error ? error.message : String(error))
}

export function withFile<T>(file: string, flags: string, use: (fd: number) => T): T {
  const fd = fs.openSync(file, flags)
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

/** Never overwrites, and leaves nothing behind if it fails. */
export function createFile(file: string, bytes: Uint8Array): void {
  fs.mkdirSync(path.dirname(file), { recursive: true })
  const fd = fs.openSync(file, 'wx')
  try {
    writeAndSync(fd, bytes, 0)
  } catch (error) {
    fs.closeSync(fd)
    fs.rmSync(file, { force: true })
    throw error
  }
  fs.closeSync(fd)
  syncFolder(path.dirname(file))
}

export const pause = (milliseconds: number): void =>
  void Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds)

/** The file holds either all of the old bytes or all of the new ones, whenever it is cut off. */
export function replaceFile(file: string, bytes: Uint8Array): void {
  const temporary = path.join(path.dirname(file), `.safehouse-${crypto.randomUUID()}.tmp`)
  createFile(temporary, bytes)
  for (let attempt = 1; ; attempt++) {
    try {
      fs.renameSync(temporary, file)
      return syncFolder(path.dirname(file))
    } catch (error) {
      // On Windows a virus scanner or sync program holds a file for a moment.
      const isHeld = ['EPERM', 'EBUSY', 'EACCES'].includes(codeOf(error) ?? '')
      if (isHeld && attempt < 10) {
        pause(20 * attempt)
        continue
      }
      fs.rmSync(temporary, { force: true })
      throw error
    }
  }
}

export const bytesOf = (lines: readonly string[]): Buffer => Buffer.from(`${lines.join('\n')}\n`)

/** Refuses folders, devices and oversized files before reading a byte. */
export function checkReadable(stat: fs.Stats, maxBytes: number): void {
  if (!stat.isFile()) throw new Error(stat.isDirectory() ? CAUSES.EISDIR : 'That is not a file.')
  if (stat.size > maxBytes) {
    throw new Error(`The file is larger than the limit of ${Math.round(maxBytes / 2 ** 20)} MB.`)
  }
}

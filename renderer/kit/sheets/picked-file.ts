import { impossible, type Refused } from '@shared/core/outcome'
import { tooBig } from '@shared/sheets/text'

/** Hands a picked file to its reader, unless it is too big to be worth loading. */
export async function readPicked<T>(
  file: File,
  maxBytes: number,
  read: (bytes: Uint8Array) => T | Promise<T>,
): Promise<T | Refused> {
  if (file.size > maxBytes) return tooBig(maxBytes)
  const buffer = await file.arrayBuffer().catch(() => null)
  return buffer ? read(new Uint8Array(buffer)) : impossible(`${file.name} could not be read.`)
}

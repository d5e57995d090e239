import fs from 'node:fs/promises'
import path from 'node:path'
import { promisify } from 'node:util'
import { gzip } from 'node:zlib'
import { getMimeType } from 'hono/utils/mime'

export interface PageFile {
  type: string
  plain: Uint8Array<ArrayBuffer>
  zipped: Uint8Array<ArrayBuffer>
}

/** The built page, by the path that asks for each file. No request's path ever reaches the disk. */
export async function readPage(folder: string): Promise<Map<string, PageFile>> {
  const files = new Map<string, PageFile>()
  for (const name of await fs.readdir(folder)) {
    const type = getMimeType(name)
    if (!type || name.endsWith('.md')) continue
    const plain = await fs.readFile(path.join(folder, name))
    const zipped = await promisify(gzip)(plain, { level: 9 })
    files.set(name === 'phone.html' ? '/' : `/${name}`, { type, plain, zipped })
  }
  return files
}

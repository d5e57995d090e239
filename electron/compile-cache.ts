import { createHash } from 'node:crypto'
import fs from 'node:fs'
import Module from 'node:module'
import path from 'node:path'

/** Electron's Node has these; the types are those of Node 20, on which the command line runs. */
const cache = Module as { enableCompileCache?(folder: string): void; flushCompileCache?(): void }
const FLUSH_AFTER_MS = 3000

/**
 * Keeps main's compiled code for the next launch. Node files it by path and never removes any, so
 * only that of this build in this place is kept.
 */
export function keepCompiled(folder: string, build: string): void {
  const own = createHash('sha256')
    .update(`${import.meta.filename} ${build}`)
    .digest('hex')
  const name = own.slice(0, 16)
  cache.enableCompileCache?.(path.join(folder, name))
  // Electron ends without the hook in which Node would write the cache.
  setTimeout(async () => {
    cache.flushCompileCache?.()
    const others = (await fs.promises.readdir(folder).catch(() => [])).filter((one) => one !== name)
    await Promise.allSettled(
      others.map((one) => fs.promises.rm(path.join(folder, one), { recursive: true })),
    )
  }, FLUSH_AFTER_MS)
}

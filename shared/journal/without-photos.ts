import type { Contents } from './contents'
import { reseal, seal, unseal, type Checksum } from './lines'

/** The same log with only these photos. The others' lines stay, but empty, so that no line changes its number. */
export function withOnlyPhotos(contents: Contents<unknown>, kept: string[], checksum: Checksum) {
  const dropped = new Map(Object.entries(contents.photos).map(([name, seq]) => [seq, name]))
  for (const name of kept) dropped.delete(contents.photos[name] ?? 0)
  let sum = 0
  return contents.lines.map((line, seq) => {
    const name = dropped.get(seq)
    const sealed = name
      ? seal({ ...unseal(line), photo: { name, jpeg: '' } }, sum, checksum)
      : reseal(line, sum, checksum)
    sum = sealed.sum
    return sealed.line
  })
}

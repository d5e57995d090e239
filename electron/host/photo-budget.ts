import { impossible, type Objection } from '@shared/core/outcome'
import { PHOTO_LIMITS } from '@shared/core/photo'
import { total } from '@shared/core/total'
import { isWrittenBy, type Contents } from '@shared/journal/contents'
import { isPlayer, type Actor, type StoredPhoto } from '@shared/journal/entry'

const inMegabytes = (bytes: number) => `${bytes / 1_000_000} MB`

/** Photos never leave a file, so they have a budget that keeps most of its room for play. */
export function whyNoRoomFor(
  photo: StoredPhoto,
  contents: Contents<unknown>,
  actor: Actor,
): Objection {
  const { photos, lines } = contents
  if (Object.hasOwn(photos, photo.name)) return null
  const bytesWith = (seqs: number[]) =>
    photo.jpeg.length + total(seqs, (seq) => lines[seq]?.length ?? 0)
  const all = Object.values(photos)
  const { bytesInOneFile, bytesFromOnePlayer } = PHOTO_LIMITS
  if (bytesWith(all) > bytesInOneFile) {
    return impossible(
      `This file has its ${inMegabytes(bytesInOneFile)} of photos, counting the removed ones. Play can go on, and a next season has room again.`,
    )
  }
  const own = all.filter((seq) => isWrittenBy(contents, seq, actor))
  if (!isPlayer(actor) || bytesWith(own) <= bytesFromOnePlayer) return null
  return impossible(
    `A player can send ${inMegabytes(bytesFromOnePlayer)} of photos to one campaign. Give this one at the laptop.`,
  )
}

import { z } from 'zod'

/** Stated limits. docs/photos.md lists them. */
export const PHOTO_LIMITS = {
  /** Limits on the picture that a user chooses. */
  fileBytes: 50_000_000,
  pixels: 120_000_000,
  /** Limits on the JPEG that is stored. */
  storedBytes: 1_000_000,
  storedSide: 1024,
  inOneFile: 2000,
  /** Budgets for photos as they are written in the file, in base64. */
  bytesInOneFile: 100_000_000,
  bytesFromOnePlayer: 8_000_000,
} as const

/** A photo's name, which is the SHA-256 of its JPEG. It is always held under the key `photo`. */
export const Photo = z.string().regex(/^[0-9a-f]{64}$/)

export type PhotoReply = { ok: true; photo: string } | { ok: false; message: string }

/** The names of all the photos in a state or a command. */
export function photosNamedIn(value: unknown): string[] {
  const found = JSON.stringify(value ?? null).match(/(?<="photo":")[0-9a-f]{64}(?=")/g)
  return [...new Set(found)]
}

/** Gives something a photo or, with null, takes it away. False if that changes nothing. */
export function setPhoto(holder: { photo?: string }, photo: string | null | undefined): boolean {
  if (holder.photo === (photo ?? undefined)) return false
  if (photo) holder.photo = photo
  else delete holder.photo
  return true
}

/** The log's line for a photo that is given or removed. */
export const photoNews = (whose: string, photo: string | null): string =>
  photo ? `${whose} has a new photo` : `The photo of ${whose} is removed`

import { z } from 'zod'

export const CharacterId = z.enum(['destructor', 'banshee', 'dozer', 'violet', 'sprog', 'echo'])
export type CharacterId = z.infer<typeof CharacterId>

export interface Character {
  name: string
  /** Special tokens kept on the ability card. The counts are reported. */
  tokens: { name: string; supply: number; perTarget: number } | null
}

export const CHARACTERS: Record<CharacterId, Character> = {
  destructor: { name: ':D-struct-0R', tokens: null },
  banshee: { name: 'Banshee', tokens: { name: 'mind control', supply: 5, perTarget: 5 } },
  dozer: { name: 'Dozer', tokens: { name: 'overload', supply: 4, perTarget: 4 } },
  violet: { name: 'Violet', tokens: null },
  sprog: { name: 'Sprog', tokens: { name: 'poison', supply: 5, perTarget: 1 } },
  echo: { name: 'Echo', tokens: null },
}

/** The character that a side of a result played, if that is known. */
export const characterOf = (entrantId: string | null | undefined): CharacterId | undefined =>
  CharacterId.safeParse(entrantId).data

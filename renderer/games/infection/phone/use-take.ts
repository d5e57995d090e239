import type { Offer } from '@shared/core/offer'
import type { Command } from '@shared/games/infection/match/commands'
import type { Infection } from '@shared/games/infection/types'
import { usePhone } from '@renderer/kit/use-phone'

/** Gives a way to send an offer's command from a phone. */
export function useTake() {
  const { play } = usePhone<Infection>()
  return ({ label, command }: Offer<Command>) => play(label, command)
}

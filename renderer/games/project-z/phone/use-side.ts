import { computed, type Ref } from 'vue'
import type { Offer } from '@shared/core/offer'
import type { Command } from '@shared/games/project-z/match/commands'
import type { PhoneSide } from '@shared/games/project-z/phone/side'
import { teamInPlay } from '@shared/games/project-z/phone/teams'
import type { ProjectZ } from '@shared/games/project-z/types'
import { usePhone } from '@renderer/kit/use-phone'
import { shareWithin } from '@renderer/ui/share-within'

function createSide(side: Readonly<Ref<PhoneSide>>) {
  const { play } = usePhone<ProjectZ>()
  const fight = computed(() => side.value.fight)
  const rulings = computed(() => side.value.rulings)
  const own = computed(() => side.value.own)
  const teams = computed(() =>
    fight.value.sides.map((_, id) => teamInPlay(fight.value, id, rulings.value)),
  )
  return {
    fight,
    rulings,
    own,
    ownTeams: computed(() => teams.value.filter(({ side }) => own.value.includes(side))),
    rivals: computed(() => teams.value.filter(({ side }) => !own.value.includes(side))),
    take: ({ label, command }: Offer<Command>) => play(label, command),
  }
}

/** The game as this player's phone has it, for every part of the screen. */
export const [provideSide, useSide] = shareWithin(createSide)

import { computed, watch } from 'vue'
import { z } from 'zod'
import { Face } from '@shared/games/project-z/data/traits'
import { Attack, MAX_TARGETS } from '@shared/games/project-z/match/commands'
import { armOffers, attackOffers } from '@shared/games/project-z/match/offers/offers'
import { useDraft } from '@renderer/kit/use-draft'
import { shareWithin } from '@renderer/ui/share-within'
import { useFight } from './use-fight'

const Dice = z.array(Face.nullable())

const Draft = z.object({
  ...Attack.pick({ attacker: true, arm: true, engaging: true }).shape,
  targets: z.array(Attack.shape.targets.element),
  /** The dice that were rolled or tapped in: the attacker's, and then each target's. */
  dice: z.array(Dice),
  /** Burst: the hits for each target, once the player has moved any. */
  shares: z.array(z.int()).nullable(),
})
type Draft = z.infer<typeof Draft>

function createAttack() {
  const { fight, rulings, offers, step, selectedId, play } = useFight()
  // It outlasts other actions, since Grit may be spent on a re-roll in the middle of an attack.
  const kept = useDraft<Draft | null>('attack', null, Draft.nullable(), { kind: 'field' }).value
  const cancel = () => (kept.value = null)
  watch(() => `${step.value.turn} ${step.value.phase}`, cancel)

  const isThere = (id: number | null) => id === null || offers.value.combatants.includes(id)
  const draft = computed(() => {
    const named = kept.value && [
      kept.value.attacker,
      ...kept.value.targets.map(({ fighter }) => fighter),
    ]
    return named?.every(isThere) ? kept.value : null
  })
  const arms = computed(() => armOffers(fight.value, draft.value?.attacker ?? null, rulings.value))
  const arm = computed(
    () => arms.value.arms.find(({ id }) => id === draft.value?.arm) ?? arms.value.usual,
  )
  const attack = computed((): Attack => ({
    attacker: draft.value?.attacker ?? null,
    arm: arm.value?.id ?? '',
    targets: draft.value?.targets ?? [],
    distance: null,
    engaging: !arm.value?.isShot && !!draft.value?.engaging,
  }))
  const judged = computed(() => attackOffers(fight.value, attack.value, rulings.value))

  /** A roll stands only for as long as the attack that it was made for. */
  function change(changes: Partial<Draft>): void {
    if (!draft.value) return
    kept.value = { ...draft.value, dice: [], shares: null, ...changes }
    if (!judged.value.plan?.manyTargets) kept.value.targets = kept.value.targets.slice(-1)
  }

  function begin(attacker: number | null): void {
    selectedId.value = attacker
    kept.value = { attacker, arm: '', engaging: false, targets: [], dice: [], shares: null }
  }

  /** Aims at a miniature, or with null a zombie. A second tap on a miniature leaves it out again. */
  function aim(fighter: number | null): void {
    const { attacker, targets } = attack.value
    if (!isThere(fighter) || fighter === attacker) return
    const others = targets.filter((one) => fighter === null || one.fighter !== fighter)
    const isNew = others.length === targets.length
    change({
      targets: isNew ? [...others, { fighter, result: null }].slice(0, MAX_TARGETS) : others,
    })
  }

  /** A refusal closes the helper too: the notice that follows offers to overrule it. */
  function record(targets: Attack['targets']): Promise<boolean> {
    const faces = draft.value?.dice[0]?.filter((face) => face !== null) ?? []
    const played = play({
      type: 'attack',
      ...attack.value,
      targets,
      rolled: faces.length ? faces : null,
    })
    cancel()
    return played
  }

  return { draft, arms, arm, judged, change, begin, aim, record, cancel }
}

/** The attack that is being put together, if there is one. */
export const [provideAttack, useAttack] = shareWithin(createAttack)

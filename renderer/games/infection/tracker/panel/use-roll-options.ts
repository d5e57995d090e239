import { useJourney } from '../use-journey'

/** Options for a draft of the table's dice, which must survive each die that a phone sends. */
export function useRollOptions() {
  const { state } = useJourney()
  const dependsOn = () => [state.value.fights.length, { ...state.value.fight, declared: undefined }]
  return { kind: 'field', dependsOn } as const
}

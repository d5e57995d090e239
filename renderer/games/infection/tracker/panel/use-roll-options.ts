import { useJourney } from '../use-journey'

/** For a draft of the table's dice, which outlasts each die that a phone sends meanwhile. */
export function useRollOptions() {
  const { state } = useJourney()
  const dependsOn = () => [state.value.fights.length, { ...state.value.fight, declared: undefined }]
  return { kind: 'field', dependsOn } as const
}

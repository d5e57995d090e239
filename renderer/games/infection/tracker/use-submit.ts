import { watch } from 'vue'
import { isEqual } from '@shared/core/is-equal'
import { preview } from '@shared/core/preview'
import type { Command } from '@shared/games/infection/match/commands'
import { play as rules } from '@shared/games/infection/match/play'
import type { Infection } from '@shared/games/infection/types'
import type { TrackedMatch } from '@renderer/kit/use-match'
import { plain } from '@renderer/ui/plain'

/**
 * Plays a dialog's command, and resolves once it is saved, so that the dialog can close. "Do it
 * anyway" saves from outside the dialog, so after a refusal this waits for that same change.
 */
export function useSubmit({ state, rulings, play }: TrackedMatch<Infection>) {
  let refused: { command: Command; settle: () => void } | null = null

  watch(state, (now, before) => {
    if (!refused) return
    const context = { rulings: rulings.value, override: true }
    const overruled = preview<Infection>({ play: rules }, before, refused.command, context)
    if (!overruled.outcome.ok || !isEqual(overruled.state, now)) return
    refused.settle()
    refused = null
  })

  return async function submit(command: Command): Promise<void> {
    refused = null
    if (await play(command)) return
    return new Promise((settle) => (refused = { command: plain(command), settle }))
  }
}

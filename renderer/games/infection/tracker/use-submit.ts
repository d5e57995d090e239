import { watch } from 'vue'
import { preview } from '@shared/core/preview'
import type { Command } from '@shared/games/infection/match/commands'
import { play as rules } from '@shared/games/infection/match/play'
import { isSame } from '@shared/games/infection/roster/assign-changed'
import type { Infection } from '@shared/games/infection/types'
import type { TrackedMatch } from '@renderer/kit/use-match'
import { plain } from '@renderer/ui/plain'

/**
 * Plays what a dialog holds, and settles only once it is saved. "Do it anyway" saves from outside
 * the dialog, so a refused command waits for the very change that overruling it would make.
 */
export function useSubmit({ state, rulings, play }: TrackedMatch<Infection>) {
  let refused: { command: Command; settle: () => void } | null = null

  watch(state, (now, before) => {
    if (!refused) return
    const context = { rulings: rulings.value, override: true }
    const overruled = preview<Infection>({ play: rules }, before, refused.command, context)
    if (!overruled.outcome.ok || !isSame(overruled.state, now)) return
    refused.settle()
    refused = null
  })

  return async function submit(command: Command): Promise<void> {
    refused = null
    if (await play(command)) return
    return new Promise((settle) => (refused = { command: plain(command), settle }))
  }
}

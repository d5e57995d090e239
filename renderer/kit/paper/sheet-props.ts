import type { CampaignView, GameTypes, Match } from '@shared/core/game'

/** What every sheet is given. */
export interface SheetProps<T extends GameTypes = GameTypes> {
  campaign: CampaignView<T>
  /** The chosen match, as it stood at the chosen moment; its `state` is never null. */
  match: Match<T> | null
  /** Leave out names and numbers, for filling in by pencil. */
  blank: boolean
  /** The one of the sheet's `subjects` to print. */
  onlyId?: string
  /** A match that is still being set up, where its wizard asked for a private sheet. */
  setup?: T['setup']
}

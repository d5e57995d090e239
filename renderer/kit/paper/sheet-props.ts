import type { PlannedMatch } from '@shared/campaign/season/state'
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
  /** A match that is still being set up, for a private sheet or one that looks ahead. */
  setup?: T['setup']
  /** For a sheet that looks ahead. Its `match` is then only one that is in play or was picked. */
  ahead?: {
    round: { name: string; fixtures: PlannedMatch[] }
    /** The user's own items, by kind. */
    items: Record<string, unknown[]>
    /** Those of the wizard, or else the campaign's. */
    rulings: T['rulings']
  }
}

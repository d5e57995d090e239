import type { CampaignView, Match } from '../../core/game'
import { photosNamedIn } from '../../core/photo'
import { inNotebook, seenBy, THE_TABLE, type Reader } from '../../core/privacy'
import { remembered } from '../../core/remembered'
import { gameOf } from '../../games/list'
import type { Campaign } from '../campaign'
import { viewOf } from '../view'

/** A match's state with only what one reader may see. */
export const stateSeenBy = (reader: Reader, campaign: Campaign, { state }: Match): unknown =>
  state && seenBy(reader, state, gameOf(campaign).privacy.inMatch)

const lastPublic = remembered<Match>()

/** A match with nothing private in it. */
export const publicMatch = (campaign: Campaign, match: Match): Match =>
  lastPublic(match, [], () => ({
    ...match,
    state: stateSeenBy(THE_TABLE, campaign, match),
    aftermath:
      match.aftermath && seenBy(THE_TABLE, match.aftermath, gameOf(campaign).privacy.inAftermath),
  }))

/** A campaign with only what one reader may see of its roster, and with its matches made public. */
export function viewSeenBy(
  reader: Reader,
  campaign: Campaign,
  part?: 'whole' | 'recent',
): CampaignView {
  const view = viewOf(campaign, part)
  return {
    ...view,
    roster: seenBy(reader, view.roster, gameOf(campaign).privacy.inRoster),
    // A long campaign has thousands of matches, and most readers want the roster alone.
    get matches() {
      return view.matches.map((match) => publicMatch(campaign, match))
    },
  }
}

/** The campaign with the pages of its notebook blank. */
export const withNotebookHidden = (campaign: Campaign): Campaign =>
  campaign.notebook
    ? { ...campaign, notebook: seenBy(THE_TABLE, campaign.notebook, inNotebook) }
    : campaign

/** Whether only the notebook has this picture. */
export const isPrivatePhoto = (campaign: Campaign, name: string): boolean =>
  Object.values(campaign.notebook ?? {}).some(({ photo }) => photo === name) &&
  !photosNamedIn(withNotebookHidden(campaign)).includes(name)

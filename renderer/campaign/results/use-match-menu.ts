import {
  ArchiveRestore,
  Ban,
  CalendarDays,
  ListChecks,
  Pencil,
  Printer,
  RotateCcw,
  Strikethrough,
  Trash2,
} from '@lucide/vue'
import { shallowRef } from 'vue'
import type { CampaignCommand } from '@shared/campaign/commands'
import { afterGameOf } from '@shared/campaign/ledger/ledger'
import { isAClub } from '@shared/campaign/season/desk'
import { roundWordOf } from '@shared/campaign/season/rounds'
import type { Match } from '@shared/core/game'
import { router } from '../../client/router'
import { afterGamePath } from '../../kit/after-game'
import { openPrint, useOpenCampaign } from '../../kit/use-campaign'
import type { MenuItem } from '../../ui/controls/menu-item'

export interface Proposal {
  title: string
  about: string
  verb: string
  command: CampaignCommand
  afterwards?(): unknown
}

/**
 * The menu of corrections to a match. The caller shows `proposal`, `correcting` and `moving` in their
 * dialogs.
 */
export function useMatchMenu() {
  const { campaign, game, dispatch } = useOpenCampaign()
  const proposal = shallowRef<Proposal | null>(null)
  const correcting = shallowRef<Match | null>(null)
  const moving = shallowRef<Match | null>(null)

  function itemsFor(match: Match): MenuItem[] {
    const { id: matchId, title, status, struck, state } = match
    const propose =
      (verb: string, about: string, command: CampaignCommand, afterwards?: () => unknown) => () =>
        (proposal.value = { title: `${verb} ${title}`, about, verb, command, afterwards })
    const isFinished = status === 'finished'
    const offered: (MenuItem | false)[] = [
      status === 'playing' && {
        label: 'Print its sheets…',
        icon: Printer,
        run: () => openPrint({ matchId }),
      },
      status === 'playing' && {
        label: 'Abandon',
        icon: Ban,
        run: () => dispatch({ type: 'abandon', matchId }),
      },
      !!afterGameOf(campaign.value, match) && {
        label: `After the ${game.words.match}`,
        icon: ListChecks,
        run: () => router.push(afterGamePath(matchId)),
      },
      isFinished && {
        label: 'Correct the result…',
        icon: Pencil,
        run: () => (correcting.value = match),
      },
      isFinished &&
        state !== null && {
          label: 'Reopen in the tracker…',
          icon: RotateCcw,
          run: propose(
            'Reopen',
            `It leaves the standings until you finish it again.${match.corrected ? ' Your corrections stay.' : ''}`,
            { type: 'reopen', matchId },
            () => router.push(`/campaign/play/${matchId}`),
          ),
        },
      isAClub(campaign.value) &&
        status !== 'abandoned' && {
          label: `Move to another ${roundWordOf(game)}…`,
          icon: CalendarDays,
          run: () => (moving.value = match),
        },
      isFinished && {
        label: 'Strike out…',
        icon: Strikethrough,
        run: propose(
          'Strike out',
          'It stays in the Chronicle, counts for nothing, and can be restored.',
          { type: 'strike', matchId, struck: true },
        ),
      },
      struck && {
        label: 'Restore…',
        icon: ArchiveRestore,
        run: propose('Restore', 'It will count again.', { type: 'strike', matchId, struck: false }),
      },
      {
        label: 'Remove…',
        icon: Trash2,
        run: propose(
          'Remove',
          'This is for one that was made by mistake. Only Undo brings it back.',
          { type: 'remove-match', matchId },
        ),
      },
    ]
    return offered.filter((item) => item !== false)
  }

  return { proposal, correcting, moving, itemsFor }
}

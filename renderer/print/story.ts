import type { Component } from 'vue'
import { matchOf } from '@shared/campaign/campaign'
import type { PrintJob } from '@shared/campaign/reports/print-job'
import { seasonOf, toldMatch } from '@shared/campaign/reports/story'
import { screensOf } from '../games/screens'

const PAPER_PARTS = ['chapter', 'poster', 'coverArt', 'cast'] as const

/** The game's own parts of a shared sheet. They are loaded first, since sheets mount in one go. */
export async function storyFor({ campaign, events }: PrintJob) {
  const { story } = screensOf(campaign.game)
  const loaded = await Promise.all(
    PAPER_PARTS.map(async (part) => [part, (await story[part]()).default]),
  )
  return {
    ...(Object.fromEntries(loaded) as Record<(typeof PAPER_PARTS)[number], Component>),
    season: seasonOf(campaign),
    told(matchId: string | null) {
      const match = matchOf(campaign, matchId)
      return match && toldMatch(campaign, match, events[match.id] ?? [])
    },
  }
}

export type PaperStory = Awaited<ReturnType<typeof storyFor>>

import { computed } from 'vue'
import { matchesOf, matchOf, playersOf } from '@shared/campaign/campaign'
import type { CampaignCommand } from '@shared/campaign/commands'
import { afterGameOf } from '@shared/campaign/ledger/ledger'
import { consequencesOf } from '@shared/campaign/reports/consequences'
import { roundWordOf } from '@shared/campaign/season/rounds'
import { type PlannedMatch } from '@shared/campaign/season/state'
import { viewOf } from '@shared/campaign/view'
import { byId } from '@shared/core/by-id'
import type { Match } from '@shared/core/game'
import type { Side } from '@shared/core/result'
import { capitalised } from '@shared/core/words'
import { router } from '../../client/router'
import { afterGamePath } from '../../kit/after-game'
import { newId, useOpenCampaign } from '../../kit/use-campaign'
import { useDraft } from '../../kit/use-draft'
import { plain } from '../../ui/plain'
import { clockOf, dayOf, eveningOf, timeOn } from '../../ui/times'
import { usePlan } from '../use-plan'
import { placesIn, ResultForm, type Row } from './result-form'
import { standingOf, useResultFacts } from './use-result-facts'

/** Corrects `match`'s result, or enters that of one played without the app. */
export function useResultForm(match: Match | undefined, planned: PlannedMatch | undefined) {
  const { campaign, game, dispatch } = useOpenCampaign()
  const { scenarioName } = usePlan()
  const matchId = match?.id ?? newId()
  const players = computed(() => playersOf(campaign.value))
  const entrants = computed(() => game.entrants(viewOf(campaign.value)))
  const oldSides = match?.result?.sides ?? []
  const oldDay = eveningOf(match?.startedAt ?? Date.now())
  const oldTime = match ? clockOf(match.startedAt) : ''
  const fixture = campaign.value.fixtures[planned?.id ?? '']
  const plannedNight =
    roundWordOf(game) === 'night' ? campaign.value.rounds[fixture?.roundId ?? ''] : null
  const standing = match && standingOf(campaign.value, match)

  function newRow(playerId: string | null, rows: Row[]): Row {
    const own = entrants.value.filter((one) => playerId && one.playerId === playerId && !one.isOut)
    const entrantId = own.find(({ id }) => rows.every((row) => row.entrantId !== id))?.id ?? null
    const blank = { guest: '', score: null, adjustment: 0, facts: null, tieBreak: 0, was: null }
    return { ...blank, key: newId(), playerId, entrantId, fate: 'win' }
  }

  function initial(): ResultForm {
    const active = players.value.filter((player) => player.active).map(({ id }) => id)
    // If all the players fit at one table, the form starts with all of them.
    const everyone = active.length <= (game.seats.paired ? 2 : game.seats.max) ? active : []
    const usual = planned?.playerIds.length ? planned.playerIds : everyone
    return {
      title: match?.title ?? '',
      day: plannedNight?.date ?? oldDay,
      time: oldTime,
      scenarioId: planned?.scenarioId ?? viewOf(campaign.value).nextScenarioId,
      rows: standing?.rows ?? usual.map((id) => newRow(id, [])),
      tableFacts: standing?.tableFacts ?? null,
    }
  }

  // A draft of a correction is for the result as it stood, and is no use once that has changed.
  const start = initial()
  const draft = useDraft(`result/${match?.id ?? planned?.id ?? ''}`, start, ResultForm, {
    dependsOn: () => match && start,
  })
  const form = draft.value

  /** Undefined while it is as the form began. With no new time, it is the last of its evening. */
  const date = computed(() => {
    const { day, time } = form.value
    if (!/^\d{4}-/.test(day) || (day === oldDay && (time === oldTime || !time))) return undefined
    if (time && time !== oldTime) return timeOn(day, time)
    const others = matchesOf(campaign.value).filter(({ id }) => id !== matchId)
    const times = others.map(({ startedAt }) => startedAt).filter((at) => eveningOf(at) === day)
    return new Date(Math.max(...[timeOn(day), ...times].map(Date.parse))).toISOString()
  })

  const places = computed(() => placesIn(form.value.rows, oldSides.length))
  const nameOf = ({ playerId, guest }: Row) =>
    byId(players.value, playerId)?.name ?? (guest.trim() || 'A guest')

  const sides = computed(() =>
    form.value.rows.map(({ playerId, guest, entrantId, score, fate, was }, index): Side => {
      const isRepicked = entrantId !== (was?.entrantId ?? null)
      const picked = byId(entrants.value, entrantId)?.name ?? ''
      return {
        playerId,
        ...(!playerId && guest.trim() && { guest: guest.trim() }),
        label: was && !isRepicked ? was.label : picked,
        ...(entrantId && { entrantId }),
        ...(was?.isUnranked && !isRepicked && { isUnranked: true }),
        score: score ?? 0,
        place: places.value[index] ?? 1,
        verdict: fate,
        detail: was?.score === score ? was.detail : '',
      }
    }),
  )
  const facts = useResultFacts(form, sides, date, standing?.account)

  const usualTitle = computed(() => {
    const named = [planned?.title, scenarioName(form.value.scenarioId)].filter(Boolean).join(' · ')
    return (
      match?.title ??
      (named ||
        `${capitalised(game.words.match)} ${Object.keys(campaign.value.matches).length + 1}`)
    )
  })

  /** What the form still needs before the rules can be asked. */
  const missing = computed(() => {
    const { rows, day } = form.value
    const unscored = rows.find(({ score }) => !Number.isInteger(score))
    if (!rows.length) return 'Tick who came.'
    if (!/^\d{4}-\d\d-\d\d$/.test(day)) return 'Give the date.'
    if (day < '1900') return 'Give the year in full, as in 2026.'
    if (day !== oldDay && day > dayOf(Date.now())) return 'That date has not come yet.'
    return unscored ? `Type a whole number for ${nameOf(unscored)}.` : null
  })

  function commandOf(override: boolean): CampaignCommand {
    const { title, day, scenarioId } = form.value
    const particulars = {
      matchId,
      title: title.trim() || usualTitle.value,
      result: { sides: sides.value },
      date: date.value,
      facts: facts.played.value.facts,
      scoreAdjustments: facts.scoreAdjustments.value,
      override,
    }
    const night = day !== oldDay && roundWordOf(game) === 'night' ? day : undefined
    if (match) return plain({ type: 'correct-result', ...particulars, day: night })
    return plain({ type: 'record', ...particulars, scenarioId, day, planId: planned?.id ?? null })
  }

  const foreseen = computed(() =>
    missing.value
      ? null
      : consequencesOf(campaign.value, commandOf(false), new Date().toISOString()),
  )

  function leftToDo(): string {
    const saved = matchOf(campaign.value, matchId)
    return String((saved && afterGameOf(campaign.value, saved)) ?? '')
  }

  /** If the result leaves something new to do, such as fates to roll, that screen comes next. */
  async function save(override: boolean): Promise<boolean> {
    const before = leftToDo()
    if (!(await dispatch(commandOf(override)))) return false
    draft.discard()
    if (leftToDo() && leftToDo() !== before) await router.push(afterGamePath(matchId))
    return true
  }

  return {
    draft,
    form,
    players,
    entrants,
    sides,
    date,
    ...facts,
    usualTitle,
    missing,
    foreseen,
    nameOf,
    add: (playerId: string | null) => form.value.rows.push(newRow(playerId, form.value.rows)),
    save,
  }
}

import { computed, reactive } from 'vue'
import { z } from 'zod'
import { byId } from '@shared/core/by-id'
import { Id } from '@shared/core/fields'
import { CharacterId } from '@shared/games/adrenaline/data/characters'
import { MAX_SEATS } from '@shared/games/adrenaline/info'
import { Options, setupOf, whyNotStart } from '@shared/games/adrenaline/match/start'
import {
  cardsAsPicked,
  cardsOnOffer,
  deal,
  DealtCard,
  withCard,
} from '@shared/games/adrenaline/roster/character-draft'
import {
  lineUp,
  playingOrder,
  stillPlaying,
  usualOptions,
} from '@shared/games/adrenaline/roster/line-up'
import { figurePhoto, Seating } from '@shared/games/adrenaline/roster/state'
import type { Adrenaline } from '@shared/games/adrenaline/types'
import { useCampaign } from '@renderer/kit/use-campaign'
import { useDraft } from '@renderer/kit/use-draft'
import { shareWithin } from '@renderer/ui/share-within'
import { useCards } from '../builder/use-cards'

export const STEPS = [
  { id: 'players', title: 'Players' },
  { id: 'characters', title: 'Characters' },
  { id: 'table', title: 'Table' },
] as const

/** The wizard's choices. A null means the league's own seating or starter. */
const Choices = z.object({
  step: z.enum(STEPS.map(({ id }) => id)),
  /** A planned match has a seating of its own. */
  roster: Seating.nullable(),
  starterId: Id.nullable(),
  options: Options,
  method: z.enum(['draft', 'random', 'table']),
  /** All six cards, shuffled once, so that a player who joins adds a card and changes none. */
  pack: z.array(DealtCard),
  picks: z.array(z.object({ playerId: Id, character: CharacterId })),
  entered: z.array(z.object({ playerId: Id, card: DealtCard })),
})
type Choices = z.infer<typeof Choices>

const shuffledPack = () => deal(MAX_SEATS, true, Math.random)

/** The wizard's choices, and the set-up that they add up to at every step. */
function createSetup() {
  const { campaign, planned, editRoster, roundNote, start } = useCampaign<Adrenaline>()
  const { typed, keep } = useCards()
  const ids = campaign.value.players.map(({ id }) => id)
  const invited = planned.value?.playerIds ?? []
  const { value: choices, discard } = useDraft<Choices>(
    'adrenaline-setup',
    {
      step: 'players',
      roster: invited.length
        ? {
            seating: campaign.value.roster.seating,
            sittingOut: ids.filter((id) => !invited.includes(id)),
          }
        : null,
      starterId: null,
      options: usualOptions(campaign.value),
      method: 'draft',
      pack: shuffledPack(),
      picks: [],
      entered: [],
    },
    Choices,
  )

  const roster = computed<Seating>({
    get: () => choices.value.roster ?? campaign.value.roster,
    set: (next) =>
      choices.value.roster ? (choices.value.roster = next) : editRoster({ type: 'seat', ...next }),
  })
  const seated = computed(() => lineUp({ players: campaign.value.players, roster: roster.value }))
  const players = computed(() =>
    playingOrder(campaign.value, seated.value, choices.value.starterId),
  )

  const isSeated = ({ playerId }: { playerId: string }) => !!byId(players.value, playerId)

  const dealt = computed(() => {
    const { pack, options, picks } = choices.value
    const picked = picks.filter(isSeated).map(({ character }) => character)
    return cardsOnOffer(pack, players.value.length, options.dlc, picked)
  })

  /** The cards that players have chosen, by picking in the draft or by entering what they were dealt. */
  const picks = computed(() => {
    const { method, picks, entered } = choices.value
    if (method !== 'draft') return method === 'table' ? entered.filter(isSeated) : []
    return picks.filter(isSeated).flatMap(({ playerId, character }) => {
      const card = dealt.value.find((one) => one.character === character)
      return card ? [{ playerId, card }] : []
    })
  })
  const pickOf = (id: string) => picks.value.find(({ playerId }) => playerId === id)?.card
  const picker = computed(() =>
    choices.value.method === 'draft' ? players.value.find(({ id }) => !pickOf(id)) : undefined,
  )

  /** Each seat's card. Whoever has not picked is dealt one, so that play can start at any time. */
  const cards = computed(() => {
    // Dealt in the order of joining, so that a change of starter or seating moves no card.
    const joined = campaign.value.players.filter(({ id }) => isSeated({ playerId: id }))
    const hands = cardsAsPicked(
      dealt.value,
      joined.map(({ id }) => pickOf(id)),
    )
    return players.value.flatMap(({ id }) => hands[joined.findIndex((one) => one.id === id)] ?? [])
  })

  function holderOf(character: CharacterId) {
    const holder = players.value[cards.value.findIndex((card) => card.character === character)]
    return holder && (choices.value.method !== 'draft' || pickOf(holder.id)) ? holder : undefined
  }

  /** The photo of whoever holds a card, or else of its figure. */
  const faceOn = (character: CharacterId, holder = holderOf(character)) =>
    holder?.photo ?? figurePhoto(campaign.value.roster, character)

  function enter(seat: number, card: DealtCard) {
    choices.value.entered = withCard(cards.value, seat, card).flatMap((held, at) => {
      const player = players.value[at]
      return player ? [{ playerId: player.id, card: held }] : []
    })
  }

  /** A pick replaces this player's earlier one, and any pick of that card by a player who has left. */
  function pick(playerId: string, character: CharacterId) {
    const kept = choices.value.picks.filter(
      (one) => one.playerId !== playerId && one.character !== character,
    )
    choices.value.picks = [...kept, { playerId, character }]
  }

  const prompt = computed(() => {
    if (choices.value.method === 'table') return 'What does each player hold?'
    return picker.value ? `${picker.value.name} picks` : 'Everyone has a character'
  })

  const setup = computed(() => {
    const playerIds = players.value.map(({ id }) => id)
    return setupOf(choices.value.options, playerIds, cards.value, typed.value)
  })

  return reactive({
    choices,
    roster,
    players,
    dealt,
    picks,
    picker,
    cards,
    holderOf,
    faceOn,
    enter,
    pick,
    prompt,
    setup,
    roundNote: computed(() => roundNote(players.value.map(({ id }) => id))),
    busy: computed(() => stillPlaying(campaign.value, players.value)),
    problem: computed(() => whyNotStart(setup.value)?.message ?? null),
    dealAgain: () => Object.assign(choices.value, { pack: shuffledPack(), picks: [] }),
    async begin() {
      await keep()
      if (await start(setup.value, campaign.value.rulings)) discard()
    },
  })
}

export const [provideSetup, useSetup] = shareWithin(createSetup)

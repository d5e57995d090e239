<script setup lang="ts">
import { byId } from '@shared/core/by-id'
import type { Facts, Played } from '@shared/core/facts'
import type { CampaignView } from '@shared/core/game'
import type { Side } from '@shared/core/result'
import { plural } from '@shared/core/words'
import { UNKNOWN, type SideFacts } from '@shared/games/adrenaline/match/facts'
import type { Adrenaline } from '@shared/games/adrenaline/types'
import { bound } from '@renderer/ui/fields/fields'
import OptionalCount from '@renderer/ui/fields/OptionalCount.vue'

const props = defineProps<{ played: Played<Adrenaline, CampaignView<Adrenaline>> }>()
const emit = defineEmits<{ change: [facts: Facts<Adrenaline>] }>()

const nameOf = ({ playerId, guest, label }: Side, seat: number) =>
  byId(props.played.campaign.players, playerId)?.name ?? (guest || label || `Player ${seat + 1}`)
const factsOf = (seat: number) => props.played.facts.sides[seat] ?? UNKNOWN

const field = (seat: number, part: keyof SideFacts) =>
  bound(factsOf(seat)[part], (value) => {
    const own = { ...factsOf(seat), [part]: value }
    const sides = props.played.facts.sides.with(
      seat,
      (own.kills ?? own.deaths) === null ? null : own,
    )
    emit('change', { sides, table: null })
  })
</script>

<template>
  <div class="stack">
    <p class="soft small">
      {{
        played.state
          ? 'These come from the boards. To correct a killshot, reopen the match in the tracker.'
          : 'Leave empty what nobody counted.'
      }}
    </p>
    <div class="seats">
      <div
        v-for="(side, seat) in played.sides"
        :key="seat"
        role="group"
        :aria-label="`Counts of ${nameOf(side, seat)}`"
      >
        <b class="truncate name">{{ nameOf(side, seat) }}</b>
        <p v-if="played.state">
          {{ plural(factsOf(seat).kills ?? 0, 'killshot') }},
          {{ plural(factsOf(seat).deaths ?? 0, 'death') }}
        </p>
        <div v-else class="row">
          <OptionalCount label="Killshots" v-bind="field(seat, 'kills')" />
          <OptionalCount label="Deaths" v-bind="field(seat, 'deaths')" />
        </div>
      </div>
    </div>
  </div>
</template>

<style scoped>
.seats {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(13rem, 1fr));
  gap: var(--space-3);
}
.name {
  display: block;
}
</style>

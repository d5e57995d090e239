<script setup lang="ts">
import { PendingAttack } from '@shared/games/project-z/match/offers/attack'
import { useDraft } from '@renderer/kit/use-draft'
import { useKeys } from '@renderer/ui/input/keys'
import { provideAttack } from '../steps/use-attack'
import ActionBar from './board/ActionBar.vue'
import SelectedBar from './board/SelectedBar.vue'
import TeamGrid from './board/TeamGrid.vue'
import TurnBar from './board/TurnBar.vue'
import AttackPanel from './panel/AttackPanel.vue'
import NowPanel from './panel/NowPanel.vue'
import { useFight } from './use-fight'

const { fight, rulings, selectedId, detailed } = useFight()
const kept = useDraft<PendingAttack | null>('attack', null, PendingAttack.nullable(), {
  kind: 'field',
})
const { pending, offers, aim, cancel } = provideAttack(fight, rulings, kept.value)
const tap = (id: number) => (pending.value ? aim(id) : (selectedId.value = id))

useKeys([
  {
    keys: ['Escape'],
    does: 'Cancel the attack, or select nobody',
    run: () => (pending.value ? cancel() : (selectedId.value = null)),
  },
  { keys: ['D'], does: 'Show or hide the detail', run: () => (detailed.value = !detailed.value) },
])
</script>

<template>
  <TurnBar />
  <TeamGrid :targets="pending?.targets.map(({ fighter }) => fighter)" @tap="tap" />
  <template v-if="pending && offers">
    <SelectedBar>
      <p class="soft small">
        {{
          pending.targets.length
            ? 'Look the uncancelled hits up on your Damage table, then tap the result.'
            : 'Tap the miniature that is attacked.'
        }}
      </p>
    </SelectedBar>
    <AttackPanel :pending="pending" :offers="offers" />
  </template>
  <template v-else>
    <ActionBar />
    <NowPanel />
  </template>
</template>

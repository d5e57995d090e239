<script setup lang="ts">
import { usePreference } from '@renderer/kit/preference'
import { useKeys } from '@renderer/ui/input/keys'
import ActionBar from './ActionBar.vue'
import AttackPanel from './AttackPanel.vue'
import BoardFrame from './BoardFrame.vue'
import NowPanel from './NowPanel.vue'
import SelectedBar from './SelectedBar.vue'
import TeamGrid from './TeamGrid.vue'
import TurnBar from './TurnBar.vue'
import { provideAttack } from './use-attack'
import { useFight } from './use-fight'

const { selectedId } = useFight()
const { draft, aim, cancel } = provideAttack()
const detailed = usePreference('project-z-detail', false)
const tap = (id: number) => (draft.value ? aim(id) : (selectedId.value = id))

useKeys([
  {
    keys: ['Escape'],
    does: 'Cancel the attack, or select nobody',
    run: () => (draft.value ? cancel() : (selectedId.value = null)),
  },
  { keys: ['D'], does: 'Show or hide the detail', run: () => (detailed.value = !detailed.value) },
])
</script>

<template>
  <BoardFrame>
    <TurnBar v-model:detailed="detailed" />
    <TeamGrid
      :detailed="detailed"
      :targets="draft?.targets.map(({ fighter }) => fighter) ?? []"
      :tap="tap"
    />
    <template v-if="draft">
      <SelectedBar>
        <p class="soft small">
          {{
            draft.targets.length
              ? 'Look the uncancelled hits up on your Damage table, then tap the result.'
              : 'Tap the miniature that is attacked.'
          }}
        </p>
      </SelectedBar>
      <AttackPanel />
    </template>
    <template v-else>
      <ActionBar :detailed="detailed" />
      <NowPanel />
    </template>
  </BoardFrame>
</template>

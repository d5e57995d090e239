<script setup lang="ts">
import { Crosshair, Pencil, Biohazard } from '@lucide/vue'
import { computed, ref } from 'vue'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import { useKeys } from '@renderer/ui/input/keys'
import FighterDialog from '../dialogs/FighterDialog.vue'
import { detailActions, outcomeActions } from '../fighter-actions'
import { useAttack } from '../use-attack'
import { useFight } from '../use-fight'
import KillCredit from './KillCredit.vue'
import LootActions from './LootActions.vue'
import SelectedBar from './SelectedBar.vue'

const props = defineProps<{ detailed: boolean }>()
const { fight, offers, selected, play } = useFight()
const { begin, aim } = useAttack()
const isCorrecting = ref(false)

const active = computed(
  () => offers.value.combatants.find((id) => id === selected.value?.id) ?? null,
)
const outcomes = computed(() =>
  selected.value ? outcomeActions(fight.value, selected.value.id) : [],
)
const details = computed(() =>
  selected.value && props.detailed ? detailActions(fight.value, selected.value.id) : [],
)

function bite() {
  const target = active.value
  begin(null)
  if (target !== null) aim(target)
}

useKeys(() => [
  ...[...outcomes.value, ...details.value].map(({ key, label, command }) => ({
    keys: key ? [key] : [],
    does: label,
    run: () => play(command),
  })),
  {
    keys: ['G'],
    does: 'Spend 1 Grit of the selected miniature’s team',
    disabled: !selected.value,
    run: () =>
      selected.value &&
      play({ type: 'spend-grit', side: selected.value.fighter.side, use: 'other' }),
  },
  {
    keys: ['A'],
    does: 'Attack with the selected miniature, or a zombie',
    run: () => begin(active.value),
  },
  {
    keys: ['C'],
    does: 'Correct the selected miniature',
    disabled: !selected.value,
    run: () => (isCorrecting.value = true),
  },
])
</script>

<template>
  <SelectedBar>
    <template v-if="selected">
      <AppButton v-if="active !== null" :icon="Crosshair" shortcut="A" @click="begin(active)">
        Attack
      </AppButton>
      <AppButton
        v-for="{ label, key, killer, command } in outcomes"
        :key="label"
        :class="{ fatal: killer }"
        :label="killer && label"
        :variant="killer === undefined ? undefined : 'danger'"
        :shortcut="key"
        @click="play(command)"
      >
        <span v-if="killer" class="by">
          <small>Slain by</small>
          <bdi class="truncate">{{ killer }}</bdi>
        </span>
        <template v-else>{{ label }}</template>
      </AppButton>
      <LootActions v-if="active !== null" :fighter="active" />
      <KillCredit :profile="selected" />
      <AppButton
        v-for="{ label, key, command } in details"
        :key="label"
        :shortcut="key"
        @click="play(command)"
      >
        {{ label }}
      </AppButton>
      <AppButton
        class="zombie"
        variant="quiet"
        :icon="Biohazard"
        :label="`A zombie attacks${active === null ? '' : ' it'}`"
        @click="bite"
      />
      <AppButton
        variant="quiet"
        :icon="Pencil"
        label="Correct by hand"
        @click="isCorrecting = true"
      />
      <FighterDialog v-if="isCorrecting" :profile="selected" @close="isCorrecting = false" />
    </template>
    <template v-else>
      <p class="soft">Tap a miniature, then what it does or what befalls it.</p>
      <AppButton :icon="Biohazard" shortcut="A" @click="begin(null)">A zombie attacks</AppButton>
    </template>
  </SelectedBar>
</template>

<style scoped>
/* Long team names give way, so that the bar keeps to one row and no tile moves. */
.fatal {
  flex: 1 1 4.75rem;
  min-width: 0;
}
.actions .button.fatal {
  max-width: max-content;
}
.by {
  max-width: 11rem;
  display: grid;
  min-width: 0;
  text-align: start;
}
.by small {
  font-weight: 400;
}
.zombie {
  margin-left: auto;
}
</style>

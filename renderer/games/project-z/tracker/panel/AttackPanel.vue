<script setup lang="ts">
import { Biohazard, X } from '@lucide/vue'
import { computed } from 'vue'
import { combatant } from '@shared/games/project-z/match/rules/combatants'
import AppNotice from '@renderer/ui/AppNotice.vue'
import AppPanel from '@renderer/ui/AppPanel.vue'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import CheckField from '@renderer/ui/fields/CheckField.vue'
import ChoiceGroup from '@renderer/ui/fields/ChoiceGroup.vue'
import { bound } from '@renderer/ui/fields/fields'
import { useKeys } from '@renderer/ui/input/keys'
import { RESULTS } from '../fighter-actions'
import { useAttack } from '../use-attack'
import { useFight } from '../use-fight'
import AttackDice from './AttackDice.vue'

const { fight } = useFight()
const { draft, arms, arm, judged, change, aim, record, cancel } = useAttack()
const attacker = computed(() => combatant(fight.value, draft.value?.attacker ?? null))
const targets = computed(() => draft.value?.targets ?? [])
const options = computed(() =>
  arms.value.arms.map(({ id, name, isShot }) => ({
    value: id,
    label: isShot ? name : `${name} (melee)`,
  })),
)
const recordOne = (result: (typeof RESULTS)[number]['value']) =>
  record(targets.value.map((target) => ({ ...target, result })))

useKeys(() => [
  { keys: ['Z'], does: 'Attack a zombie', disabled: !attacker.value.fighter, run: () => aim(null) },
  ...RESULTS.map(({ value, label, key }) => ({
    keys: [key],
    does: `The target is ${label}`,
    disabled: targets.value.length !== 1,
    run: () => recordOne(value),
  })),
])
</script>

<template>
  <AppPanel v-if="draft" edge="var(--accent)" class="attack" aria-label="Attack">
    <div class="head">
      <h2 class="grow truncate">
        <bdi>{{ attacker.label }}</bdi>
      </h2>
      <AppButton variant="quiet" :icon="X" label="Cancel the attack" @click="cancel" />
    </div>
    <div class="body stack" tabindex="0" role="group" aria-label="Dice and odds">
      <div class="row arms">
        <ChoiceGroup
          v-if="arm && options.length > 1"
          label="Weapon"
          hide-label
          :options="options"
          v-bind="bound(arm.id, (id) => change({ arm: id }))"
        />
        <CheckField
          v-if="!arm?.isShot"
          label="Just engaged"
          v-bind="bound(draft.engaging, (engaging) => change({ engaging }))"
        />
      </div>
      <AppNotice v-if="judged.objection" tone="bad" role="alert">
        <b v-if="judged.objection.rule">{{ judged.objection.rule }}:</b>
        {{ judged.objection.message }}
      </AppNotice>
      <AttackDice v-if="judged.plan" :plan="judged.plan" />
    </div>
    <div v-if="!targets.length" class="row aim">
      <b class="grow">Tap the target</b>
      <AppButton v-if="attacker.fighter" :icon="Biohazard" shortcut="Z" @click="aim(null)">
        A zombie
      </AppButton>
    </div>
    <div v-else-if="targets.length === 1" class="results" role="group" aria-label="Result">
      <AppButton
        v-for="{ value, label, key } in RESULTS"
        :key="label"
        large
        :variant="value === 'slain' ? 'danger' : undefined"
        :aria-keyshortcuts="key"
        @click="recordOne(value)"
      >
        {{ label }}
      </AppButton>
    </div>
    <AppButton v-else variant="primary" large @click="record(targets)">Record the attack</AppButton>
  </AppPanel>
</template>

<style scoped>
.attack {
  grid-area: now;
  gap: var(--space-2);
  min-height: 0;
  padding: 0 var(--space-3) var(--space-3);
}
.head {
  display: flex;
  align-items: center;
  margin: 0 calc(-1 * var(--space-3)) calc(-1 * var(--space-2)) 0;
}
.body {
  flex: 1;
  gap: var(--space-2);
  min-height: 0;
  overflow: auto;
  outline-offset: -3px;
}
.arms {
  row-gap: 0;
}
.arms :deep(.choice) {
  padding-inline: var(--space-2);
  font-size: var(--text-xs);
}
.aim b {
  color: var(--accent);
  font: 600 var(--text-l) var(--font-display);
}
.results {
  display: grid;
  grid-template-columns: 4fr 3.5fr 3fr;
  gap: var(--space-1);
}
.results .button {
  padding: 0;
  font-size: var(--text-m);
}
</style>

<script setup lang="ts">
import { Biohazard, X } from '@lucide/vue'
import type { AttackOffers, PendingAttack } from '@shared/games/project-z/match/offers/attack'
import AppNotice from '@renderer/ui/AppNotice.vue'
import AppPanel from '@renderer/ui/AppPanel.vue'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import CheckField from '@renderer/ui/fields/CheckField.vue'
import ChoiceGroup from '@renderer/ui/fields/ChoiceGroup.vue'
import { bound } from '@renderer/ui/fields/fields'
import { useKeys } from '@renderer/ui/input/keys'
import { useAttack } from '../use-attack'
import AttackDice from './AttackDice.vue'

const KEYS = { unharmed: 'H', shocked: 'S', slain: 'X' }
const props = defineProps<{ pending: PendingAttack; offers: AttackOffers }>()
const { change, aim, record, cancel } = useAttack()

useKeys(() => [
  {
    keys: ['Z'],
    does: 'Attack a zombie',
    disabled: props.pending.attacker === null,
    run: () => aim(null),
  },
  ...props.offers.results.map((offer) => ({
    keys: [KEYS[offer.result ?? 'unharmed']],
    does: `The target is ${offer.label}`,
    disabled: props.pending.targets.length !== 1,
    run: () => record(offer),
  })),
])
</script>

<template>
  <AppPanel edge="var(--accent)" class="side-panel attack" aria-label="Attack">
    <div class="head">
      <h2 class="grow truncate">
        <bdi>{{ offers.attacker.label }}</bdi>
      </h2>
      <AppButton variant="quiet" :icon="X" label="Cancel the attack" @click="cancel" />
    </div>
    <div class="body stack" tabindex="0" role="group" aria-label="Dice and odds">
      <div class="row arms">
        <ChoiceGroup
          v-if="offers.arms.length > 1"
          label="Weapon"
          hide-label
          :options="offers.arms"
          v-bind="bound(offers.plan.arm.id, (arm) => change({ arm }))"
        />
        <CheckField
          v-if="offers.reach === null"
          label="Just engaged"
          v-bind="bound(pending.engaging, (engaging) => change({ engaging }))"
        />
      </div>
      <AppNotice v-if="offers.record.objection" tone="bad" role="alert">
        <b v-if="offers.record.objection.rule">{{ offers.record.objection.rule }}:</b>
        {{ offers.record.objection.message }}
      </AppNotice>
      <AttackDice :offers="offers" />
    </div>
    <div v-if="!pending.targets.length" class="row aim">
      <b class="grow">Tap the target</b>
      <AppButton v-if="pending.attacker !== null" :icon="Biohazard" shortcut="Z" @click="aim(null)">
        A zombie
      </AppButton>
    </div>
    <div v-else-if="pending.targets.length === 1" class="results" role="group" aria-label="Result">
      <AppButton
        v-for="offer in offers.results"
        :key="offer.label"
        large
        :variant="offer.result === 'slain' ? 'danger' : undefined"
        :aria-keyshortcuts="KEYS[offer.result ?? 'unharmed']"
        @click="record(offer)"
      >
        {{ offer.label }}
      </AppButton>
    </div>
    <AppButton v-else variant="primary" large @click="record(offers.record)">
      {{ offers.record.label }}
    </AppButton>
  </AppPanel>
</template>

<style scoped>
.attack {
  gap: var(--space-2);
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

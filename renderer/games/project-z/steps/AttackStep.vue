<script setup lang="ts">
import { X } from '@lucide/vue'
import { capitalised } from '@shared/core/words'
import type { AttackOffers, PendingAttack } from '@shared/games/project-z/match/offers/attack'
import AppNotice from '@renderer/ui/AppNotice.vue'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import CheckField from '@renderer/ui/fields/CheckField.vue'
import ChoiceGroup from '@renderer/ui/fields/ChoiceGroup.vue'
import { bound } from '@renderer/ui/fields/fields'
import AttackDice from './AttackDice.vue'
import { useAttack } from './use-attack'

/** An attack's weapon, dice and odds. The slot follows them, and `AttackResults` ends it. */
defineProps<{ pending: PendingAttack; offers: AttackOffers }>()
const { change, cancel } = useAttack()
</script>

<template>
  <div class="one-line head">
    <h2 class="grow truncate">
      <bdi>{{ capitalised(offers.attacker.known) }}</bdi>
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
    <AttackDice v-bind="{ pending, offers }" />
    <slot />
  </div>
</template>

<style scoped>
.head {
  margin: 0 calc(-1 * var(--space-3)) calc(-1 * var(--space-2)) 0;
}
.body {
  flex: 1;
  gap: var(--space-1);
}
.arms {
  row-gap: 0;
}
.arms :deep(.choice) {
  padding-inline: var(--space-2);
  font-size: var(--text-xs);
}
</style>

<script setup lang="ts">
import { computed } from 'vue'
import { listed, plural } from '@shared/core/words'
import { MAX_MARKS } from '@shared/games/adrenaline/data/board'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import CheckField from '@renderer/ui/fields/CheckField.vue'
import { useKeys } from '@renderer/ui/input/keys'
import DealerSelect from './DealerSelect.vue'
import { useArena } from '../use-arena'
import { useAttack } from '../use-hit'

const DAMAGE = [1, 2, 3, 4, 5, 6]
const { name } = useArena()
const attack = useAttack()
const targets = computed(() => attack.aim.targets)
const canMark = computed(() => targets.value.length > 0 || !!attack.landed)

const prompt = computed(() => {
  if (attack.landed)
    return `Any ${attack.canDamage ? 'damage' : 'marks'} for ${listed(attack.landed.targets.map(name))}?`
  if (!targets.value.length) return 'Tap the boards hit, then the damage.'
  const aims = attack
    .offersFor(1)
    .hits.map(({ seat, fromMarks }) =>
      fromMarks ? `${name(seat)} (+${fromMarks} from marks)` : name(seat),
    )
  return `At ${listed(aims)}`
})

const EFFECTS = { killshot: 'kill', overkill: 'overkill' }
const pad = computed(() =>
  DAMAGE.map((damage) => {
    const worst = attack.canDamage && attack.offersFor(damage).worst
    return { damage, effect: worst ? EFFECTS[worst] : '' }
  }),
)

useKeys(() => [
  {
    keys: DAMAGE.map(String),
    shown: '1–6',
    does: 'Deal that much damage',
    run: (key) => attack.deal(Number(key), 0),
  },
  { keys: ['M'], does: 'Give one mark', disabled: !canMark.value, run: () => attack.deal(0, 1) },
])
</script>

<template>
  <div class="attack" role="group" aria-label="Attack">
    <DealerSelect />
    <div class="asks">
      <p class="prompt small grow" :class="{ soft: !canMark }" aria-live="polite">{{ prompt }}</p>
      <CheckField
        v-if="attack.followsMarks"
        v-model="attack.isNewShot"
        class="small"
        label="A new shot"
      />
    </div>
    <div class="pad" @pointerleave="attack.considered = 0" @focusout="attack.considered = 0">
      <AppButton
        v-for="{ damage, effect } in pad"
        :key="damage"
        class="damage"
        :variant="effect ? 'danger' : undefined"
        :label="`${damage} damage${effect && `: ${effect}`}`"
        :disabled="!attack.canDamage"
        @pointerenter="attack.considered = damage"
        @focus="attack.considered = damage"
        @click="attack.deal(damage, 0)"
      >
        <span class="display">{{ damage }}</span>
        <small v-if="effect">{{ effect }}</small>
      </AppButton>
    </div>
    <div class="pad">
      <AppButton
        v-for="marks in MAX_MARKS"
        :key="marks"
        :disabled="!canMark"
        @click="attack.deal(0, marks)"
      >
        +{{ plural(marks, 'mark') }}
      </AppButton>
    </div>
  </div>
</template>

<style scoped>
.attack {
  display: grid;
  gap: var(--space-1);
  padding-top: var(--space-2);
  border-top: 1px solid var(--line);
}
.asks {
  display: flex;
  align-items: center;
  min-height: var(--target);
}
.prompt {
  font-weight: 600;
  line-height: 1.25;
}
.pad {
  display: flex;
  gap: var(--space-1);
}
.pad button {
  flex: 1;
  padding: 0;
}
.pad .damage {
  flex-direction: column;
  gap: 0;
  height: 3.5rem;
}
.damage .display {
  font-size: var(--text-xl);
}
@media (height < 46rem) {
  .pad .damage {
    height: 3rem;
  }
}
small {
  font-size: 0.6875rem;
}
</style>

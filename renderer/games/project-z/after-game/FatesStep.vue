<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { computed } from 'vue'
import { FATES, rollFate } from '@shared/games/project-z/hold-out/fates'
import { slainIn } from '@shared/games/project-z/hold-out/offers'
import { fateTable } from '@shared/games/project-z/hold-out/rules-text'
import { SCARS } from '@shared/games/project-z/hold-out/scars'
import { shownNumber } from '@shared/games/project-z/roster/team'
import AppPanel from '@renderer/ui/AppPanel.vue'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import AppTag from '@renderer/ui/controls/AppTag.vue'
import ChoiceGroup from '@renderer/ui/fields/ChoiceGroup.vue'
import { bound } from '@renderer/ui/fields/fields'
import MiniatureName from '../parts/MiniatureName.vue'
import { useAfterGame } from './use-after-game'

const FACES = [1, 2, 3, 4, 5, 6].map((value) => ({ value, label: String(value) }))
const TONES = { dead: 'bad', scarred: 'warn', resting: 'warn', back: 'good' } as const

const { game, team, books, rulings, amend } = useAfterGame()
const slain = computed(() => slainIn(game.value, team.value, books.value))
const unrolled = computed(() => slain.value.filter(({ roll }) => !roll))

const note = (number: number, roll: number | null, scarRoll?: number | null) =>
  roll && amend({ type: 'roll-fates', rolls: [{ number, roll, ...(scarRoll && { scarRoll }) }] })

function rollTheRest() {
  const rolls = unrolled.value.map(({ number }) => ({
    number,
    ...rollFate(rulings.value, Math.random),
  }))
  return amend({ type: 'roll-fates', rolls })
}
</script>

<template>
  <AppPanel title="1. Fates" aria-label="Fates">
    <template v-if="unrolled.length" #actions>
      <AppButton variant="primary" :icon="Dices" @click="rollTheRest">Roll for us</AppButton>
    </template>
    <p class="soft small">
      {{
        slain.length
          ? 'Roll a d6 for each of the Slain, and tap what it shows.'
          : 'Nobody was Slain.'
      }}
    </p>
    <div
      v-for="{ unit, miniature, number, roll, fate, scarRoll, scar } in slain"
      :key="number"
      class="row slain"
    >
      <MiniatureName class="grow" v-bind="{ team, unit, miniature }" />
      <AppTag v-if="fate" :tone="TONES[fate]" role="status">{{ FATES[fate] }}</AppTag>
      <ChoiceGroup
        :label="`Roll of #${shownNumber(miniature)}`"
        hide-label
        :options="FACES"
        v-bind="bound(roll, (face) => note(number, face))"
      />
      <template v-if="scar">
        <p class="small" :class="{ soft: !scarRoll }">
          {{ scarRoll ? '' : 'Roll again to name the scar. Until then:' }}
          <b>{{ SCARS[scar].name }},</b>
          {{ SCARS[scar].text }}.
        </p>
        <ChoiceGroup
          :label="`Scar roll of #${shownNumber(miniature)}`"
          hide-label
          :options="FACES"
          v-bind="bound(scarRoll, (face) => note(number, roll, face))"
        />
      </template>
    </div>
    <dl v-if="slain.length" class="soft">
      <template v-for="{ faces, text } in fateTable(rulings)" :key="faces">
        <dt>{{ faces }}</dt>
        <dd>{{ text }}</dd>
      </template>
    </dl>
  </AppPanel>
</template>

<style scoped>
.slain,
dl {
  gap: var(--space-1);
  padding-block: var(--space-2) var(--space-1);
  border-top: 1px solid var(--line);
}
.slain > .choice-group {
  flex-basis: 100%;
}
.slain :deep(.choice) {
  flex: 1;
  padding: 0;
  font: 600 var(--text-l) var(--font-display);
}
dl {
  display: grid;
  grid-template-columns: 2rem 1fr;
  font-size: var(--text-xs);
}
dt {
  font-weight: 700;
}
</style>

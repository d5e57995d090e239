<script setup lang="ts">
import { computed } from 'vue'
import { mergeSheets } from '@shared/games/infection/roster/merge-sheets'
import { storiesOf } from '@shared/games/infection/roster/roll'
import { sheetOf, sheetProblems, withFa, SurvivorSheet } from '@shared/games/infection/roster/sheet'
import type { Rulings } from '@shared/games/infection/rulings'
import PlayerPicker from '@renderer/kit/PlayerPicker.vue'
import { newId } from '@renderer/kit/use-campaign'
import { halfFilled, useDraft } from '@renderer/kit/use-draft'
import AppDialog from '@renderer/ui/AppDialog.vue'
import AppNotice from '@renderer/ui/AppNotice.vue'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import CheckField from '@renderer/ui/fields/CheckField.vue'
import NumberStepper from '@renderer/ui/fields/NumberStepper.vue'
import TextField from '@renderer/ui/fields/TextField.vue'
import CoveredPart from '../parts/CoveredPart.vue'
import ItemList from './ItemList.vue'
import StoryList from './StoryList.vue'
import { useGroup } from './use-group'
import WeaponList from './WeaponList.vue'

const props = defineProps<{
  title: string
  /** Names the half-typed form, which outlasts a restart. */
  draftName: string
  /** The sheet as it is saved now, which its player's phone may change meanwhile. */
  start: SurvivorSheet
  rulings: Rulings
  save: (sheet: SurvivorSheet) => Promise<boolean>
}>()
const emit = defineEmits<{ close: [] }>()
const { value: sheet, discard } = useDraft(
  `sheet/${props.draftName}`,
  () => sheetOf(props.start),
  halfFilled(SurvivorSheet),
  { merge: (opened, edited, current) => mergeSheets(opened, edited, current, newId) },
)
const problems = computed(() => sheetProblems(sheet.value, props.rulings, props.start))
const newGoal = (): SurvivorSheet['goals'][number] => ({ id: newId(), text: '', status: 'open' })
const newSecret = (): SurvivorSheet['secrets'][number] => ({ id: newId(), text: '', told: false })

const { company } = useGroup()
function suggest(table: 'goal' | 'secret'): string {
  const { group, deck } = company()
  return deck.idea(table, storiesOf([...group, sheet.value]))
}

async function submit() {
  const items = sheet.value.items.filter((item) => item.name.trim())
  const name = sheet.value.name.trim()
  if (!name || !(await props.save({ ...sheet.value, name, items }))) return
  discard()
  emit('close')
}
</script>

<template>
  <AppDialog :title="title" width="wide" @close="emit('close')">
    <div class="halves">
      <div class="stack">
        <TextField v-model="sheet.name" label="Name" autofocus @keydown.enter.prevent="submit" />
        <TextField
          v-model="sheet.concept"
          label="Concept"
          placeholder="Who they are, in a line that all will see"
        />
        <PlayerPicker v-model="sheet.playerId" label="Player" nobody="Nobody yet" />
        <div class="row">
          <NumberStepper
            :model-value="sheet.fa"
            label="FA"
            :max="10"
            @update:model-value="sheet = withFa(sheet, $event, rulings)"
          />
          <NumberStepper v-model="sheet.nfa" label="NFA" :max="10" />
          <NumberStepper v-model="sheet.slots" label="Revelation slots" />
        </div>
        <p class="soft small">FA is for attacks, and NFA for everything else.</p>
        <div class="row medicine">
          <CheckField v-model="sheet.firstAid" label="First Aid kit" />
          <CheckField v-model="sheet.painkillers" label="Painkillers" hint="Found, never issued" />
        </div>
      </div>
      <div class="stack">
        <WeaponList v-model="sheet.weapons" v-model:main-id="sheet.mainWeaponId" />
        <ItemList v-model="sheet.items" />
      </div>
    </div>
    <CoveredPart what="Goals, secrets and notes">
      <StoryList
        v-model="sheet.goals"
        noun="Goal"
        :blank="newGoal"
        :closed="({ status }) => (status === 'open' ? '' : ` (${status})`)"
        :suggest="() => suggest('goal')"
      />
      <StoryList
        v-model="sheet.secrets"
        noun="Secret"
        :blank="newSecret"
        :closed="({ told }) => (told ? ' (told)' : '')"
        :suggest="() => suggest('secret')"
      />
      <TextField
        v-model="sheet.notes"
        label="Notes"
        hint="This Survivor’s player sees these, on their phone and their printed sheet."
        :rows="3"
        :maxlength="2000"
      />
    </CoveredPart>
    <template #actions>
      <AppNotice v-if="problems.length" class="grow" tone="warn">
        {{ problems.join(' ') }}
      </AppNotice>
      <p v-if="!sheet.name.trim()" class="soft small">Give them a name.</p>
      <AppButton variant="primary" :disabled="!sheet.name.trim()" @click="submit">Save</AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
.medicine {
  column-gap: var(--space-4);
}

.halves {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
  gap: var(--space-5);
}
</style>

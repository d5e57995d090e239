<script setup lang="ts">
import type { GoalOffer } from '@shared/games/infection/match/offers/goals'
import type { OwnSheet } from '@shared/games/infection/phone/sheet'
import type { Infection } from '@shared/games/infection/types'
import { usePhone } from '@renderer/kit/use-phone'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import PhotoButton from '@renderer/ui/photo/PhotoButton.vue'
import PrivateLines from './PrivateLines.vue'

/** The private parts are folded away, since a phone lies on the table too. */
defineProps<{ sheet: OwnSheet; goalOffers?: GoalOffer[] }>()
const { edit, play } = usePhone<Infection>()
</script>

<template>
  <div class="row">
    <div class="grow stack">
      <p v-for="({ name, ratings }, index) in sheet.weapons" :key="index" class="small">
        <b dir="auto">{{ name }}</b>
        <br />
        {{ ratings }}
      </p>
    </div>
    <PhotoButton
      variant="quiet"
      :whose="sheet.name"
      :photo="sheet.photo"
      :portrait-id="sheet.id"
      :save="
        (photo) => edit(`The photo of ${sheet.name}`, { type: 'set-photo', id: sheet.id, photo })
      "
    />
  </div>
  <details>
    <summary>Your Goals and secrets</summary>
    <div class="stack">
      <PrivateLines
        :id="sheet.id"
        v-slot="{ lineId }"
        list="goals"
        noun="Goal"
        :lines="
          sheet.goals.map((goal) => ({
            ...goal,
            closed: goal.status === 'open' ? '' : goal.status,
          }))
        "
      >
        <AppButton
          v-for="{ label, command } in goalOffers?.filter((one) => one.command.goalId === lineId)"
          :key="label"
          @click="play(label, command)"
        >
          {{ label }}
        </AppButton>
      </PrivateLines>
      <PrivateLines
        :id="sheet.id"
        list="secrets"
        noun="secret"
        :lines="sheet.secrets.map((secret) => ({ ...secret, closed: secret.told ? 'told' : '' }))"
      />
      <p v-if="sheet.notes" class="small notes" dir="auto">{{ sheet.notes }}</p>
    </div>
  </details>
</template>

<style scoped>
.notes {
  white-space: pre-line;
}
</style>

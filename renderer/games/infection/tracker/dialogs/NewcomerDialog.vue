<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { computed, ref } from 'vue'
import { byId } from '@shared/core/by-id'
import { capitalised } from '@shared/core/words'
import { partsOf } from '@shared/games/infection/data/ideas/draw'
import { playerWhoLostOne } from '@shared/games/infection/match/lookups'
import { rollSheet } from '@shared/games/infection/roster/roll'
import { sheetOf, type SurvivorSheet } from '@shared/games/infection/roster/sheet'
import { newId } from '@renderer/kit/use-campaign'
import AppDialog from '@renderer/ui/AppDialog.vue'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import SheetDialog from '../../builder/SheetDialog.vue'
import { useGroup } from '../../builder/use-group'
import { useJourney } from '../use-journey'

/** Brings in anyone of the group, or someone new. `stranger` is an idea to make them from. */
const props = defineProps<{ stranger?: string }>()
const { match, state, rulings, submit, close } = useJourney()
const { free, waiting, company, save, playerOf } = useGroup()
const behind = computed(() => free.value.filter(({ id }) => !byId(state.value.survivors, id)))

function roll(): SurvivorSheet {
  const playerId = playerWhoLostOne(state.value) ?? waiting.value[0]?.id ?? null
  const sheet = { ...rollSheet(newId(), rulings.value, Math.random, company()), playerId }
  if (!props.stranger) return sheet
  const { name, about } = partsOf(props.stranger)
  // A Concept is public, and what is said of a stranger may hold their twist.
  return { ...sheet, name, concept: '', notes: capitalised(about) }
}
const rolled = ref(props.stranger || !behind.value.length ? roll() : null)

const join = (sheet: SurvivorSheet) =>
  submit({ type: 'join', sheet: sheetOf(sheet), player: playerOf(sheet), fromGroup: true })
const bringIn = (sheet: SurvivorSheet) => join(sheet).then(close)

async function enrolAndJoin(sheet: SurvivorSheet): Promise<boolean> {
  const isEnrolled = await save(sheet)
  if (isEnrolled) await join(sheet)
  return isEnrolled
}
</script>

<template>
  <SheetDialog
    v-if="rolled"
    title="A new Survivor"
    :draft-name="`${match.id}/${stranger ? 'stranger' : 'newcomer'}`"
    :start="rolled"
    :rulings="rulings"
    :save="enrolAndJoin"
    @close="close"
  />
  <AppDialog v-else title="Bring someone in" @close="close">
    <div v-for="one in behind" :key="one.id" class="row">
      <p class="grow">
        <b>
          <bdi>{{ one.name }}</bdi>
        </b>
        <br />
        <span class="soft small">
          {{ [playerOf(one), one.concept].filter(Boolean).join(' · ') }}
        </span>
      </p>
      <AppButton :label="`Bring in ${one.name}`" @click="bringIn(one)">Bring in</AppButton>
    </div>
    <template #actions>
      <AppButton :icon="Dices" @click="rolled = roll()">A new Survivor</AppButton>
    </template>
  </AppDialog>
</template>

<script setup lang="ts">
import { Crosshair, Pencil, Biohazard } from '@lucide/vue'
import { computed, ref } from 'vue'
import { isCombatant } from '@shared/games/project-z/match/offers/attack'
import { teamOffers } from '@shared/games/project-z/match/offers/team'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import { useKeys } from '@renderer/ui/input/keys'
import FighterStep from '../../steps/FighterStep.vue'
import { useAttack } from '../../steps/use-attack'
import FighterDialog from '../dialogs/FighterDialog.vue'
import { withShortcuts } from '../shortcuts'
import { useFight } from '../use-fight'
import KillCredit from './KillCredit.vue'
import LootActions from './LootActions.vue'
import SelectedBar from './SelectedBar.vue'

const { fight, rulings, selected, selectedId, selectedOffers, detailed, take } = useFight()
const attack = useAttack()
const isCorrecting = ref(false)

const active = computed(() =>
  selected.value && isCombatant(fight.value, selected.value.id) ? selected.value.id : null,
)
const outcomes = computed(() => withShortcuts(selectedOffers.value?.outcomes ?? []))
const details = computed(() =>
  withShortcuts((detailed.value && selectedOffers.value?.details) || []),
)

function spendGrit() {
  const side = selected.value?.fighter.side ?? 0
  return take(teamOffers(fight.value, side, rulings.value).spends[0]!)
}

function begin(attacker: number | null) {
  selectedId.value = attacker
  attack.begin(attacker)
}

function bite() {
  const target = active.value
  begin(null)
  if (target !== null) attack.aim(target)
}

useKeys(() => [
  ...[...outcomes.value, ...details.value].map((offer) => ({
    keys: offer.shortcut ? [offer.shortcut] : [],
    does: offer.label,
    run: () => take(offer),
  })),
  {
    keys: ['G'],
    does: 'Spend 1 Grit of the selected miniature’s team',
    disabled: !selected.value,
    run: spendGrit,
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
      <FighterStep :offers="outcomes" @take="take" />
      <LootActions
        v-if="selectedOffers"
        :fighter="selected.id"
        :pick-ups="selectedOffers.pickUps"
      />
      <KillCredit :profile="selected" />
      <FighterStep :offers="details" @take="take" />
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
.zombie {
  margin-left: auto;
}
</style>

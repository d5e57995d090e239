<script setup lang="ts">
import { computed } from 'vue'
import type { Card } from '@shared/games/project-z/data/card'
import {
  findWeapons,
  printedWeapon,
  weaponLine,
  type Weapon,
} from '@shared/games/project-z/data/weapons'
import { veteranCard } from '@shared/games/project-z/hold-out/advances'
import type { TeamEdit } from '@shared/games/project-z/roster/commands'
import { isFit } from '@shared/games/project-z/roster/fielding'
import type { Problem } from '@shared/games/project-z/roster/legality'
import { miniatureChoices } from '@shared/games/project-z/roster/miniature-choices'
import { diceLine } from '@shared/games/project-z/roster/summary'
import { miniatureLabel, type Miniature, type Team } from '@shared/games/project-z/roster/team'
import type { Rulings } from '@shared/games/project-z/rulings'
import AppTag from '@renderer/ui/controls/AppTag.vue'
import CheckField from '@renderer/ui/fields/CheckField.vue'
import { bound } from '@renderer/ui/fields/fields'
import TextField from '@renderer/ui/fields/TextField.vue'
import PhotoButton from '@renderer/ui/photo/PhotoButton.vue'
import MiniatureToken from '../parts/MiniatureToken.vue'
import WeaponIcons from '../parts/WeaponIcons.vue'
import WeaponPicker from '../parts/WeaponPicker.vue'
import MiniatureRecord from './MiniatureRecord.vue'
import SurvivalPile from './SurvivalPile.vue'

const props = defineProps<{
  team: Team
  card: Card
  miniature: Miniature
  rulings: Rulings
  problems: Problem[]
  edit: (edit: TeamEdit) => unknown
}>()
const { number } = props.miniature
const field = <Key extends 'nickname' | 'female' | 'prospect' | 'driver'>(key: Key) =>
  bound(props.miniature[key], (value) =>
    props.edit({ type: 'describe-miniature', number, changes: { [key]: value } }),
  )

const choices = computed(() =>
  miniatureChoices(props.team, props.card, props.miniature, props.rulings),
)
const held = computed(() => findWeapons(props.miniature.weapons, props.team.weapons))
const profile = computed(() => veteranCard(props.card, props.miniature))
const arm = (slot: number, weapon: Weapon | null) =>
  props.edit({ type: 'arm', number, slot, weapon })
const savePhoto = async (photo: string | null) =>
  (await props.edit({ type: 'set-photo', number, photo })) !== false
const sightIndex = computed(() => props.miniature.weapons.indexOf('sight'))
const setSight = (wanted: boolean) =>
  wanted ? arm(props.miniature.weapons.length, printedWeapon('sight')) : arm(sightIndex.value, null)
</script>

<template>
  <div class="miniature" role="group" :aria-label="`Miniature ${number}`">
    <div class="portrait">
      <PhotoButton
        :whose="miniatureLabel(miniature, card)"
        :photo="miniature.photo"
        :save="savePhoto"
      />
      <MiniatureToken
        :number="number"
        :health="isFit(team, miniature, rulings) ? 'operative' : 'slain'"
      />
    </div>
    <div class="row">
      <WeaponPicker
        v-for="(slot, hand) in choices.hands"
        :key="hand"
        :label="`Weapon ${hand + 1}`"
        :weapon-id="miniature.weapons[slot] ?? ''"
        :copies="team.weapons"
        :pick="(weapon) => arm(slot, weapon)"
      />
      <TextField
        class="nickname"
        label="Nickname"
        hide-label
        placeholder="Nickname"
        lazy
        :of="`${team.id}/${number}`"
        v-bind="field('nickname')"
      />
      <p class="grow soft">
        <WeaponIcons :held="held" />
        <AppTag v-for="{ rule } in problems" :key="rule" tone="bad">breaks {{ rule }}</AppTag>
        <template v-if="profile.move !== card.move">Move {{ profile.move }}″ ·</template>
        {{ diceLine(profile, held, rulings) }}
      </p>
      <CheckField
        v-if="choices.sight"
        label="Sight"
        :title="weaponLine(printedWeapon('sight'))"
        v-bind="bound(sightIndex >= 0, setSight)"
      />
      <CheckField v-if="choices.female" label="Female" v-bind="field('female')" />
      <template v-if="choices.ganger">
        <CheckField label="Prospect" v-bind="field('prospect')" />
        <CheckField label="Driver" v-bind="field('driver')" />
      </template>
      <MiniatureRecord v-if="choices.conditions.length > 1" v-bind="{ team, miniature, rulings }" />
    </div>
    <SurvivalPile
      v-if="choices.stuff || miniature.stuff.length"
      :label="`My Stuff card (${miniature.stuff.length} of ${choices.stuff})`"
      :of="`${team.id}/${number}`"
      :cards="miniature.stuff"
      @add="edit({ type: 'add-survival', bearer: number, card: $event })"
      @remove="edit({ type: 'remove-survival', bearer: number, slot: $event })"
    />
  </div>
</template>

<style scoped>
.miniature {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: var(--space-1) var(--space-2);
  padding-top: var(--space-2);
  border-top: 1px solid var(--line);
  font-size: var(--text-s);
}
.portrait {
  position: relative;
  align-self: start;
}
.portrait > .token {
  position: absolute;
  top: -0.375rem;
  left: -0.625rem;
  width: 1.625rem;
  height: 1.625rem;
  border-radius: 50%;
  background: var(--surface);
  pointer-events: none;
}
.nickname {
  flex: 1 1 9rem;
  max-width: 20rem;
}
.miniature > .row {
  grid-column: 2;
  row-gap: var(--space-1);
}
.row > p {
  flex-basis: 14rem;
  font-size: var(--text-xs);
}
.row .weapons {
  margin-right: var(--space-2);
  color: var(--ink);
  font-size: 1rem;
}
</style>

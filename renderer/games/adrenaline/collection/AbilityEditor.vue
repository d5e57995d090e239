<script setup lang="ts" generic="Card extends Ability">
import type { Ability } from '@shared/games/adrenaline/data/cards'
import TextField from '@renderer/ui/fields/TextField.vue'
import CharacterSelect from '../parts/CharacterSelect.vue'

const card = defineModel<Card>({ required: true })
</script>

<template>
  <TextField v-model="card.name" label="Name" />
  <CharacterSelect v-model="card.character" label="Character" />
  <slot />
  <TextField v-model="card.text" label="Text" :rows="4" hint="As it reads on your card." />
</template>

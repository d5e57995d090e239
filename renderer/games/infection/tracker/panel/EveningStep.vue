<script setup lang="ts">
import { ClipboardCopy, PenLine, UserPlus } from '@lucide/vue'
import { computed } from 'vue'
import { eveningOffer } from '@shared/games/infection/match/offers/evening'
import { copyText } from '@renderer/kit/copy-and-save'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import MainButton from '../../steps/MainButton.vue'
import { useJourney } from '../use-journey'
import AttendanceList from './AttendanceList.vue'

const props = defineProps<{ recap: string[] }>()
const { match, state, take, open } = useJourney()
const begin = computed(() => eveningOffer(state.value))
const copy = () => copyText([`Previously, in ${match.value.title}…`, ...props.recap].join('\n'))
</script>

<template>
  <p class="soft small">It is all saved. The table display shows this recap too.</p>
  <div class="row">
    <AppButton :icon="PenLine" @click="open({ name: 'recap' })">Edit the recap</AppButton>
    <AppButton :icon="ClipboardCopy" @click="copy">Copy the recap</AppButton>
  </div>
  <h3>Who is here tonight?</h3>
  <AttendanceList />
  <div class="row">
    <AppButton :icon="UserPlus" @click="open({ name: 'newcomer' })">Bring someone in</AppButton>
  </div>
  <MainButton :text="begin.label" @press="take(begin)" />
</template>

<script setup lang="ts">
import { computed, reactive, ref } from 'vue'
import { plural } from '@shared/core/words'
import { request } from '../../client/bridge'
import { useCampaignStore } from '../../client/stores'
import AppDialog from '../../ui/AppDialog.vue'
import AppNotice from '../../ui/AppNotice.vue'
import AppButton from '../../ui/controls/AppButton.vue'
import CheckField from '../../ui/fields/CheckField.vue'
import { showToast } from '../../ui/toast'
import { forgetLocally, titleOf, type ListedCampaign } from './use-campaign-list'

/**
 * `from` is the folder just left. Campaigns in other folders may be shared, so they start unticked.
 */
const props = defineProps<{ campaigns: ListedCampaign[]; folder: string; from: string | null }>()
const emit = defineEmits<{ close: [] }>()
const store = useCampaignStore()
const rows = reactive(
  props.campaigns.map((campaign) => {
    return { campaign, isTicked: campaign.elsewhere === props.from, isMoved: false, problem: '' }
  }),
)
const waiting = computed(() => rows.filter((row) => !row.isMoved))
const ticked = computed(() => waiting.value.filter((row) => row.isTicked))
const isMoving = ref(false)

async function moveOne(row: (typeof rows)[number]) {
  const { path } = row.campaign
  const done = await request('moveCampaign', { path })
  if (!done.ok) return void (row.problem = done.message)
  await forgetLocally(path)
  if (done.opening && !store.adopt(done.opening)) store.close()
  row.isMoved = true
}

async function move() {
  isMoving.value = true
  for (const row of ticked.value) await moveOne(row)
  isMoving.value = false
  if (ticked.value.length) return
  const moved = rows.length - waiting.value.length
  showToast({ tone: 'good', text: `Moved ${plural(moved, 'campaign')}.` })
  emit('close')
}
</script>

<template>
  <AppDialog title="Move campaigns to your folder?" class="breakable" @close="emit('close')">
    <p>
      Those that you tick move to {{ folder }}, with their backups. The others stay where they are,
      and stay in your list.
    </p>
    <div class="campaigns">
      <template v-for="row in waiting" :key="row.campaign.path">
        <CheckField
          v-model="row.isTicked"
          :label="titleOf(row.campaign)"
          :hint="row.campaign.path"
        />
        <AppNotice v-if="row.problem" tone="bad" role="alert">
          It was not moved. {{ row.problem }}
        </AppNotice>
      </template>
    </div>
    <template #actions>
      <AppButton @click="emit('close')">Leave them</AppButton>
      <AppButton variant="primary" :disabled="!ticked.length || isMoving" @click="move">
        Move {{ plural(ticked.length, 'campaign') }}
      </AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
.campaigns {
  display: grid;
}
</style>

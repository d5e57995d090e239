<script setup lang="ts">
import { Dices, Footprints, Plus } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import { byId } from '@shared/core/by-id'
import { entrants } from '@shared/games/infection/roster/entrants'
import { sheetProblems, type SurvivorSheet } from '@shared/games/infection/roster/sheet'
import { openPrint } from '@renderer/kit/use-campaign'
import AppPage from '@renderer/ui/AppPage.vue'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import EmptyState from '@renderer/ui/EmptyState.vue'
import { useKeys } from '@renderer/ui/input/keys'
import GroupMenu from './GroupMenu.vue'
import MemberCard from './MemberCard.vue'
import SheetDialog from './SheetDialog.vue'
import { useGroup } from './use-group'

const group = useGroup()
const { campaign, members, alive, free, waiting, playerOf, blank, save, rollOne } = group
const editing = shallowRef<SurvivorSheet>()
const statuses = computed(() => entrants(campaign.value))

useKeys([
  { keys: ['r'], does: 'Roll me a Survivor', run: rollOne },
  { keys: ['n'], does: 'New Survivor', run: () => (editing.value = blank()) },
])
</script>

<template>
  <AppPage title="Survivors">
    <template #actions>
      <GroupMenu />
      <AppButton :icon="Plus" @click="editing = blank()">New Survivor</AppButton>
      <AppButton :icon="Dices" :variant="alive.length ? undefined : 'primary'" @click="rollOne">
        Roll me a Survivor
      </AppButton>
      <AppButton
        :icon="Footprints"
        :variant="free.length ? 'primary' : undefined"
        :disabled="!free.length"
        @click="group.goToSetup"
      >
        Set up a journey
      </AppButton>
    </template>
    <EmptyState
      v-if="!members.length"
      has-art
      title="Gather the group"
      text="Each player but the Infected needs a Survivor. Roll one in a tap, or make your own."
    >
      <AppButton v-if="waiting.length > 1" :icon="Dices" @click="group.rollForAll">
        Roll one for each player
      </AppButton>
    </EmptyState>
    <div class="members">
      <MemberCard
        v-for="member in [...alive, ...members.filter(({ dead }) => dead)]"
        :key="member.id"
        :member="member"
        :player="playerOf(member)"
        :status="byId(statuses, member.id)?.status ?? ''"
        :problems="sheetProblems(member, campaign.rulings)"
        :save-photo="(photo) => group.setPhoto(member.id, photo)"
        @print="openPrint({ parts: ['characters'], onlyId: member.id })"
        @edit="editing = member"
        @remove="group.editRoster({ type: 'remove', id: member.id })"
        @revive="group.revive(member)"
      />
    </div>
    <SheetDialog
      v-if="editing"
      :title="editing.name ? `Edit ${editing.name}` : 'New Survivor'"
      :draft-name="editing.name ? editing.id : 'new'"
      :start="byId(members, editing.id) ?? editing"
      :rulings="campaign.rulings"
      :save="save"
      @close="editing = undefined"
    />
  </AppPage>
</template>

<style scoped>
.members {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(17rem, 100%), 1fr));
  gap: var(--space-3);
}
</style>

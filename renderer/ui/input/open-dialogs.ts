import { computed, shallowRef } from 'vue'

/** The ids of the open dialogs, the topmost last. */
export const openDialogs = shallowRef<string[]>([])

/** Where to put something that must be seen and reached: a modal dialog makes all else inert. */
export const topLayer = computed(() => {
  const id = openDialogs.value.at(-1)
  return id ? `#dialog-${id}` : 'body'
})

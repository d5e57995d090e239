import { computed, type Ref } from 'vue'

/** For `v-bind`: shows a value in a field, and hands on what it is changed to. */
export const bound = <T>(modelValue: T, change: (value: T) => unknown) => ({
  modelValue,
  'onUpdate:modelValue': change,
})

/** Binds fields to the keys of an editor's item, which is replaced and never changed in place. */
export const fieldsOf =
  <T extends object>(item: Ref<T>) =>
  <Key extends keyof T>(key: Key) =>
    bound(item.value[key], (value) => (item.value = { ...item.value, [key]: value }))

/** A ref for each field of a form's draft. Unlike `toRefs`, they follow a draft that is replaced. */
export function refsOf<T extends object>(form: Ref<T>) {
  const refOf = (key: keyof T) =>
    computed({ get: () => form.value[key], set: (value) => (form.value[key] = value) })
  const entries = Object.keys(form.value).map((key) => [key, refOf(key as keyof T)])
  return Object.fromEntries(entries) as { [Key in keyof T]: Ref<T[Key]> }
}

export const optionsOf = <Value extends string>(names: Record<Value, string | { name: string }>) =>
  (Object.keys(names) as Value[]).map((value) => {
    const named: string | { name: string } = names[value]
    return { value, label: typeof named === 'string' ? named : named.name }
  })

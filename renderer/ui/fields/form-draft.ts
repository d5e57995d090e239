import { inject, provide, type InjectionKey, type Ref } from 'vue'

export interface FormDraft {
  isChanged: Readonly<Ref<boolean>>
  reset(): void
}

export const FORM_DRAFT: InjectionKey<FormDraft | null> = Symbol('form draft')

/**
 * Takes the nearest form's draft for the calling dialog or wizard, and hides it from those inside.
 */
export function claimDraft(): FormDraft | null {
  const draft = inject(FORM_DRAFT, null)
  provide(FORM_DRAFT, null)
  return draft
}

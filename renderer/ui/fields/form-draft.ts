import { inject, provide, type InjectionKey, type Ref } from 'vue'

export interface FormDraft {
  isChanged: Readonly<Ref<boolean>>
  reset(): void
}

export const FORM_DRAFT: InjectionKey<FormDraft | null> = Symbol('form draft')

/** The draft of the form that the caller frames. A dialog further in is another form. */
export function claimDraft(): FormDraft | null {
  const draft = inject(FORM_DRAFT, null)
  provide(FORM_DRAFT, null)
  return draft
}

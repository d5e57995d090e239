import { computed } from 'vue'
import { byId } from '@shared/core/by-id'
import { PageFields } from '@shared/core/notebook'
import { newId } from '@renderer/kit/use-campaign'
import { halfFilled, useDraft } from '@renderer/kit/use-draft'
import { openPageId } from '@renderer/kit/use-notebook'
import { useContents } from './use-contents'

const Form = PageFields.omit({ isDone: true })
type Form = Omit<PageFields, 'isDone'>

/** The form of the page with this id or, with null, of a new one. */
export function usePageForm(id: string | null, newStageId: string | null) {
  const { pages, campaign, write, remove } = useContents()
  const pageId = id ?? newId()
  const stored = computed(() => byId(pages.value, pageId))
  const survivor = campaign.value.roster.survivors[pageId]

  function asSaved(): Form {
    const blank = survivor
      ? ({ kind: 'person', title: survivor.name } as const)
      : ({ kind: 'scene', title: '', stageId: newStageId } as const)
    const page: Partial<Form> & Pick<Form, 'kind' | 'title'> = stored.value ?? blank
    const { kind, title, text = '', photo = null, stageId = null } = page
    return { kind, title, text, photo, stageId }
  }
  const draft = useDraft<Form>(`page/${id ?? 'new'}`, id ? asSaved : asSaved(), halfFilled(Form))
  const form = draft.value

  /** Only the fields that differ are sent, so nothing else on the page is written over. */
  async function save(): Promise<boolean> {
    const { kind, title, text, stageId } = form.value
    const wanted = {
      ...form.value,
      title: title.trim(),
      text: text.trim(),
      stageId: kind === 'scene' ? stageId : null,
    }
    const saved: Record<string, unknown> = stored.value ? asSaved() : {}
    const changes = Object.entries(wanted).filter(([field, value]) => value !== saved[field])
    if (changes.length && !(await write(pageId, Object.fromEntries(changes)))) return false
    draft.discard()
    openPageId.value = pageId
    return true
  }

  async function tearOut(): Promise<boolean> {
    const isGone = await remove(pageId)
    if (isGone) draft.discard()
    return isGone
  }

  const isEmpty = computed(() => !(form.value.title + form.value.text).trim() && !form.value.photo)
  return { form, stored, survivor, isEmpty, save, tearOut }
}

export { halfFilled } from '../client/half-filled'
export { useDraft, wizardDraft } from '../client/use-draft'

export { halfFilled } from '../client/half-filled'
export { useDraft } from '../client/use-draft'

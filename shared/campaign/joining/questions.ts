import { z } from 'zod'

/** Keep what this copy has, what the other has, or both. For two players, `ours` means that they are one. */
export const Choice = z.enum(['ours', 'theirs', 'both'])
export type Choice = z.infer<typeof Choice>

/** By the id of the question. One that is left out gets its usual answer. */
export const Answers = z.record(z.string().max(500), Choice)
export type Answers = z.infer<typeof Answers>

/** It never quotes anything private. */
export interface Question {
  id: string
  text: string
  choices: { id: Choice; label: string }[]
  chosen: Choice
}

export const withAnswer = ({ text, choices, chosen }: Question): string =>
  `${text} → ${choices.find(({ id }) => id === chosen)?.label}`

/** Puts a question on the list, and gives its answer. `chosen` is the usual one. */
export type Ask = (question: Question) => Choice

export function asking(answers: Answers): { ask: Ask; questions: Question[] } {
  const questions: Question[] = []
  function ask(question: Question): Choice {
    const given = question.choices.find(({ id }) => id === answers[question.id])
    const chosen = given?.id ?? question.chosen
    questions.push({ ...question, chosen })
    return chosen
  }
  return { ask, questions }
}

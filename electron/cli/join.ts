import { withAnswer } from '@shared/campaign/joining/questions'
import { explainFileError } from '../files/disk'
import { readCopy, tryJoin, writeJoined } from '../files/joining'
import { Failure, say, warn } from './io'

const failureOf = (file: string) => (error: unknown) => {
  throw new Failure(`${file}: ${explainFileError(error)}`)
}

/** Brings `other` into `file`, which is left as it is if there is a question and no `takesDefaults`. */
export async function joinFiles(file: string, other: string, takesDefaults: boolean) {
  const ours = await readCopy(file).catch(failureOf(file))
  const { journal, brings, questions, notes } = await readCopy(other)
    .then((theirs) => tryJoin(ours.journal, theirs.journal, {}))
    .catch(failureOf(other))
  if (!brings) return say(`${other} has nothing that ${file} lacks.`)
  if (questions.length && !takesDefaults) {
    for (const question of questions) warn(withAnswer(question))
    throw new Failure(
      'Nothing was changed. Give --defaults to take these answers, or choose your own in the app.',
    )
  }
  await writeJoined(file, ours.bytes, journal).catch(failureOf(file))
  for (const line of [`Brought in ${brings}.`, ...questions.map(withAnswer), ...notes]) say(line)
}

import type { VoteText } from '../protocol/crowd';
import type { Voice } from '../words/words';
import { inSentence } from './names';

/** What a phone has asked for, and whose phone it is. */
export function voteText<Said>({ vote: words }: Voice<Said>, vote: VoteText): Said {
  if (vote.type === 'claim') return words.claim({ name: inSentence(vote.name) });
  if (vote.type === 'approval') return words[vote.of]({ text: vote.text });
  const { charge } = vote;
  const [by, about] = [inSentence(vote.by), inSentence(vote.about)];
  if (typeof charge === 'string') return words[charge]({ by, about });
  return 'foul' in charge
    ? words.foul({ by, about, foul: charge.foul })
    : words.dice({ by, about, dice: charge.dice.join('-') });
}

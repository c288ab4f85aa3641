import type { ReactNode } from 'react';
import type { PhoneView } from '../../protocol/phone';
import { voteText } from '../../telling/votes';
import { words } from '../shared/words';
import { askHost } from './connection';
import { Tap } from './parts';

type Vote = PhoneView['votes'][number];

function Answers({ vote: { id, type, isOwn, isAboutIt }, remote }: { vote: Vote; remote: boolean }): ReactNode {
  const answer = (yes: boolean, label: string): ReactNode => (
    <Tap onTap={() => askHost({ type: 'vote', id, yes })}>{label}</Tap>
  );
  if (isOwn) return <p>{type === 'accusation' ? words.vote.needsSecond : words.vote.withOwner}</p>;
  if (type === 'claim') return answer(false, words.vote.refuse);
  const agree = answer(
    true,
    type === 'approval' ? words.vote.approve : isAboutIt ? words.vote.admit : words.vote.sawIt,
  );
  if (!remote) return agree;
  return (
    <div className="pairs">
      {agree}
      {answer(false, words.vote.refuse)}
    </div>
  );
}

/** What this phone has a say in, and what it has asked for itself. */
export function Votes({ view: { votes, remote } }: { view: PhoneView }): ReactNode {
  const shown = votes.filter(({ type, isOwn }) => !isOwn || type !== 'claim');
  return (
    <div className="votes" aria-live="polite">
      {shown.map((vote) => (
        <section key={vote.id} className="vote stack">
          <bdi>{voteText(words, vote)}</bdi>
          <Answers vote={vote} remote={remote} />
        </section>
      ))}
    </div>
  );
}

import type { ReactNode } from 'react';
import type { VoteView } from '../../../protocol/crowd';
import { voteText } from '../../../telling/votes';
import { words } from '../../shared/words';
import { sendToHost } from '../connection';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';

/** The names and rules that wait for the owner. No other screen of the TV shows them. */
export function Approvals({ votes, onClose }: { votes: VoteView[]; onClose(): void }): ReactNode {
  const waiting = votes.filter(({ type }) => type === 'approval');
  return (
    <Dialog title={words.owner.approvals} className="wide" onClose={onClose}>
      {waiting.length === 0 && <p className="dialog-text muted">{words.owner.nothingToApprove}</p>}
      <ul className="column scrolls">
        {waiting.map((vote) => (
          <li key={vote.id} className="row">
            <bdi className="dialog-text grow">{voteText(words, vote)}</bdi>
            {[true, false].map((yes) => (
              <Button key={String(yes)} onPress={() => sendToHost({ type: 'vote', id: vote.id, yes })}>
                {yes ? words.vote.approve : words.vote.refuse}
              </Button>
            ))}
          </li>
        ))}
      </ul>
    </Dialog>
  );
}

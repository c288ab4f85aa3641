import type { ReactNode } from 'react';
import type { TvView } from '../../../protocol/tv';
import { told } from '../../shared/words';
import { sendToHost } from '../connection';
import { Button } from '../ui/button';

/** Announces a phone's claim to a seat before the game, and refuses it when pressed. */
export function VoteButton({ offer }: { offer: TvView['voteOffer'] }): ReactNode {
  if (!offer) return null;
  return (
    <Button className="vote-button" onPress={() => sendToHost({ type: 'vote', id: offer.id, yes: offer.yes })}>
      <span>{told(offer.label)}</span>
    </Button>
  );
}

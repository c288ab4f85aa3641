import { useEffect, useState, type ReactNode } from 'react';
import type { PlayerId } from '../../game/model/state';
import type { PhoneView } from '../../protocol/phone';
import { entrantsOf } from '../../telling/podium';
import { fileOfNight } from '../../telling/results-table';
import { together } from '../../words/words';
import { messageOf, words } from '../shared/words';
import { playerCard } from '../shared/card';
import { downloadFrom } from '../shared/download';
import { fetchResults, showProblem } from './connection';
import { tally, Tap } from './parts';

interface Drawn {
  picture: string;
  /** The same in words, for whoever cannot see the picture. */
  description: string;
  tally: string;
}

async function draw(player: PlayerId, venue: boolean): Promise<Drawn | undefined> {
  const results = await fetchResults();
  const entrant = entrantsOf(words, results).find(({ id }) => id === player);
  const counts = results.players.find(({ id }) => id === entrant?.id);
  if (!entrant || !counts) return undefined;
  const { name, place, score, award } = entrant;
  const description = together(
    words.night.cardOf({ name }),
    ...(place ? [words.table.place({ place })] : []),
    score,
    award.name,
  );
  return {
    picture: await playerCard(results, entrant),
    description,
    tally: tally({ kind: venue ? 'points' : 'drinks', unit: '' }, counts),
  };
}

/** This phone's player's night. It is a plain picture, so a long press saves it too where a download does not work. */
export function Card({
  finale: { id, player },
  venue,
}: {
  finale: NonNullable<PhoneView['finale']>;
  venue: boolean;
}): ReactNode {
  const [drawn, setDrawn] = useState<Drawn>();
  useEffect(() => {
    draw(player, venue).then(setDrawn, (error: unknown) => showProblem(messageOf(error)));
  }, [id, player, venue]);
  // Its room is kept while it is drawn, so that no button moves under a thumb.
  return (
    <>
      {drawn ? <img className="card" src={drawn.picture} alt={drawn.description} /> : <div className="card" />}
      <p>{drawn ? words.phone.finalTally({ tally: drawn.tally }) : '\u00a0'}</p>
      <Tap onTap={() => drawn && downloadFrom(`${fileOfNight(id)}.png`, drawn.picture)}>{words.phone.saveCard}</Tap>
    </>
  );
}

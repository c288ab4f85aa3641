import { useState, type ReactNode } from 'react';
import { STRENGTHS } from '../../game/model/state';
import { HIGHEST_LIMIT, LIMIT_STEP } from '../../protocol/limits';
import type { Guest, SeatChange } from '../../protocol/lobby';
import type { PhoneView } from '../../protocol/phone';
import { words } from '../shared/words';
import { useBack } from './back';
import { askHost } from './connection';
import { OwnPerson } from './own-person';
import { Sure, Tap, TextForm } from './parts';

const change = (wanted: SeatChange): Promise<boolean> => askHost({ type: 'seat', change: wanted });

/** What a player can do about their own seat, at the set-up or in the game. */
export function MySeat({
  view,
  seat: { name, dry, limit, strength = 'as-written' },
}: {
  view: PhoneView;
  seat: Guest;
}): ReactNode {
  const [open, setOpen] = useState<'name' | 'leave'>();
  const close = (): void => setOpen(undefined);
  useBack(open !== undefined, close);
  const stepLimit = (by: number): Promise<boolean> =>
    change({ limit: Math.min(HIGHEST_LIMIT, Math.max(0, (limit ?? 0) + by)) || null });
  if (open === 'name')
    return (
      <TextForm
        label={words.phone.mendName}
        submit={words.common.ok}
        initial={name}
        onSubmit={async (typed) => (await change({ name: typed })) && close()}
      />
    );
  if (open === 'leave')
    return (
      <Sure ask={words.phone.leaveAsk} yes={words.phone.leave} onYes={() => askHost({ type: 'leave' })} onNo={close} />
    );
  return (
    <>
      <h1 className="one-line">{name}</h1>
      <Tap onTap={() => setOpen('name')}>{words.phone.mendName}</Tap>
      {!view.venue && <PlayingFor dry={dry} onChoose={(on) => change({ dry: on })} />}
      {!view.venue && !dry && (
        <div className="limit" role="group" aria-label={words.players.limit} data-repeats>
          <Tap label={words.common.less({ what: words.players.limit })} onTap={() => stepLimit(-LIMIT_STEP)}>
            −
          </Tap>
          <h2>{words.phone.limit({ limit: limit ?? 0 })}</h2>
          <Tap label={words.common.more({ what: words.players.limit })} onTap={() => stepLimit(LIMIT_STEP)}>
            +
          </Tap>
        </div>
      )}
      {!view.venue && !dry && (
        <>
          <h2>{words.strengths.own}</h2>
          <div className="thirds">
            {STRENGTHS.map((option) => (
              <Tap key={option} chosen={option === strength} onTap={() => change({ strength: option })}>
                {option === 'as-written' ? words.strengths.asTable : words.strengths.names[option]}
              </Tap>
            ))}
          </div>
        </>
      )}
      {view.bar.on &&
        !view.isClaim &&
        (view.known?.isRegular ? (
          <p>{words.phone.remembered}</p>
        ) : (
          <Tap onTap={() => change({ remember: true })}>{words.phone.rememberMe}</Tap>
        ))}
      <Tap onTap={() => setOpen('leave')}>{words.phone.leave}</Tap>
      {!view.isClaim && <OwnPerson />}
    </>
  );
}

export function PlayingFor({ dry, onChoose }: { dry: boolean; onChoose(dry: boolean): unknown }): ReactNode {
  return (
    <div className="pairs">
      {[false, true].map((option) => (
        <Tap key={String(option)} chosen={dry === option} onTap={() => onChoose(option)}>
          {option ? words.phone.forPoints : words.phone.forDrinks}
        </Tap>
      ))}
    </div>
  );
}

/** What only a person's own phone can do: hand them on to a new phone, and have them forgotten. */
import { useEffect, useState, type ReactNode } from 'react';
import { messageOf, words } from '../shared/words';
import { useBack } from './back';
import { askHost, fetchOwnCode, showProblem } from './connection';
import { Sure, Tap, TextForm } from './parts';

function OwnCode(): ReactNode {
  const [code, setCode] = useState<string>();
  useEffect(() => void fetchOwnCode().then(setCode, (error: unknown) => showProblem(messageOf(error))), []);
  return (
    <>
      <h1 className="own-code">{code}</h1>
      <p>{words.phone.ownCodeHow}</p>
    </>
  );
}

export function OwnPerson(): ReactNode {
  const [open, setOpen] = useState<'code' | 'forget'>();
  const close = (): void => setOpen(undefined);
  useBack(open !== undefined, close);
  if (open === 'forget')
    return (
      <Sure
        ask={words.phone.forgetAsk}
        yes={words.phone.forgetMe}
        onYes={() => askHost({ type: 'forget-me' })}
        onNo={close}
      />
    );
  return (
    <>
      {open === 'code' ? (
        <OwnCode />
      ) : (
        <Tap className="quiet" onTap={() => setOpen('code')}>
          {words.phone.ownCode}
        </Tap>
      )}
      <Tap className="quiet" onTap={() => setOpen('forget')}>
        {words.phone.forgetMe}
      </Tap>
    </>
  );
}

/** For a regular on a new phone. */
export function EnterOwnCode({ onKnown }: { onKnown(): void }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  useBack(isOpen, () => setOpen(false));
  if (!isOpen)
    return (
      <Tap className="quiet" onTap={() => setOpen(true)}>
        {words.phone.haveCode}
      </Tap>
    );
  return (
    <TextForm
      label={words.phone.enterCode}
      submit={words.common.ok}
      onSubmit={async (code) => (await askHost({ type: 'its-me', code })) && onKnown()}
    />
  );
}

import './ui.css';
import { useRef, type ButtonHTMLAttributes, type ReactNode } from 'react';
import { useStore } from '../../shared/store';
import { words } from '../../shared/words';
import { hasPad } from '../input/gamepad';

export interface ButtonProps extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, 'onClick'> {
  onPress(): void;
  /** The key that does the same, as printed on it. */
  shortcut?: string;
  /** Takes the focus when its screen opens. */
  first?: boolean;
}

/** With a pad, the hint is its button for that key, if it has one. */
function Hint({ cap }: { cap: string }): ReactNode {
  const { keys, pad } = words.common;
  const button = { [keys.ok]: pad.ok, [keys.space]: pad.ok, [keys.back]: pad.back, [keys.erase]: pad.erase }[cap];
  const isOfPad = useStore(hasPad) && button !== undefined;
  return (
    <kbd className={isOfPad ? 'of-pad' : undefined} aria-hidden>
      {isOfPad ? button : cap}
    </kbd>
  );
}

export function Button({ onPress, shortcut, first, className = '', children, ...rest }: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      className={`button ${className}`}
      data-first={first || undefined}
      onClick={() => onPress()}
      {...rest}
    >
      {shortcut && <Hint cap={shortcut} />}
      {typeof children === 'string' ? <span className="one-line">{children}</span> : children}
    </button>
  );
}

interface FileButtonProps {
  accept: string;
  /** The same file can be chosen again once this has settled. */
  onFile(file: File): Promise<void>;
  children: ReactNode;
}

/** Opens the system's own file picker. */
export function FileButton({ accept, onFile, children }: FileButtonProps): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button onPress={() => picker.current?.click()}>{children}</Button>
      <input
        ref={picker}
        type="file"
        accept={accept}
        hidden
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) void onFile(file).finally(() => (target.value = ''));
        }}
      />
    </>
  );
}

import { useLayoutEffect, useRef, type RefObject } from 'react';

/** At 0.775 the stage gives up its ribbon, before the call has to go under 100 px. */
const SCALES = [1, 0.86, 0.78, 0.775, 0.72, 0.66, 0.61, 0.56, 0.46, 0.38];

/** Sets `--fit` on the element to the largest scale at which its content does not overflow. */
export function useFit<Box extends HTMLElement>(content: unknown, smallest = 0): RefObject<Box | null> {
  const ref = useRef<Box>(null);
  useLayoutEffect(() => {
    const fit = (): void => {
      const box = ref.current;
      if (!box) return;
      for (const scale of SCALES.filter((each) => each >= smallest)) {
        box.style.setProperty('--fit', String(scale));
        if (box.scrollHeight <= box.clientHeight + 1 && box.scrollWidth <= box.clientWidth) return;
      }
    };
    fit();
    document.fonts.addEventListener('loadingdone', fit);
    window.addEventListener('resize', fit);
    return () => {
      document.fonts.removeEventListener('loadingdone', fit);
      window.removeEventListener('resize', fit);
    };
  }, [content, smallest]);
  return ref;
}

import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Size } from './layout.ts';

/** An element's size, in units of its own font size. The oldest browsers have no container queries. */
export function useSize(ref: RefObject<HTMLElement | null>): Size {
  const [size, setSize] = useState<Size>({ width: 48, height: 30 });
  useLayoutEffect(() => {
    const element = ref.current as HTMLElement;
    function measure(): void {
      const unit = Number.parseFloat(getComputedStyle(element).fontSize);
      const [width, height] = [element.offsetWidth / unit, element.offsetHeight / unit];
      // It has no size on a slide that is not on show.
      if (!(width > 0)) return;
      setSize((last) =>
        last.width === width && last.height === height ? last : { width, height },
      );
    }
    measure();
    // A change of layout inside the observer's callback would be reported as an error.
    let request = 0;
    const observer = new ResizeObserver(() => {
      request = requestAnimationFrame(measure);
    });
    observer.observe(element);
    return () => {
      observer.disconnect();
      cancelAnimationFrame(request);
    };
  }, []);
  return size;
}

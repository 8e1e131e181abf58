import type { ComponentType, JSX } from 'preact';
import { notify } from './notify.ts';
import { useAnswer } from './useAnswer.ts';

/** A part that is fetched when it is first drawn. If that fails, the user is told, and it is closed. */
export function lazy<Props extends object>(
  name: string,
  load: () => Promise<ComponentType<Props>>,
): (props: Props & { onClose?(): void }) => JSX.Element | null {
  return function Lazy(props) {
    const Part = useAnswer(name, () =>
      load().catch(() => {
        notify(`${name} could not be fetched. Check the connection, then reload the page.`);
        props.onClose?.();
        return undefined;
      }),
    );
    return Part ? <Part {...props} /> : null;
  };
}

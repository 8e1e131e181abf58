import type { JSX } from 'preact';
import { IconButton } from './Icon.tsx';
import { act, dismiss, notices } from './notify.ts';

export function Notices(): JSX.Element {
  return (
    <div class="notices" role="alert">
      {notices.value
        .filter((notice) => notice.holds?.() ?? true)
        .map((notice) => (
          <div class="notice" key={notice.text}>
            <p>{notice.text}</p>
            {notice.action && (
              <button type="button" onClick={() => act(notice)}>
                {notice.action.label}
              </button>
            )}
            <IconButton icon="close" label="Dismiss" isQuiet onClick={() => dismiss(notice)} />
          </div>
        ))}
    </div>
  );
}

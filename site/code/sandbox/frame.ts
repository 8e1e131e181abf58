// The boundary is the browser's. A sandboxed frame has an origin of its own, which has no storage
// and shares no channel with any other, and its policy allows no request. Its worker inherits both.
import { IS_ONE_FILE } from '../../shell/offline.ts';
import frameScript from './frame-script.js?raw';
import frameScriptUrl from './frame-script.js?url';
import type { SandboxThread } from './thread.ts';

const SILENCE_MS = 10_000;

function newFrame(): HTMLIFrameElement {
  const frame = document.createElement('iframe');
  frame.hidden = true;
  frame.title = 'Where your code runs';
  const isInline = IS_ONE_FILE || import.meta.env.DEV;
  const ourServiceWorker = new URL('sw.js', document.baseURI).href;
  if (!isInline && navigator.serviceWorker?.controller?.scriptURL === ourServiceWorker) {
    // No service worker may serve a frame that has the attribute, or what such a frame asks for.
    // Ours keeps this page, which has the script inside it and is sandboxed by a header.
    frame.src = `${frameScriptUrl}.html`;
    return frame;
  }
  frame.sandbox.add('allow-scripts');
  // The frame inherits the host's policy, which may allow no inline script.
  const script = isInline ? `>${frameScript}` : ` src="${frameScriptUrl}">`;
  frame.srcdoc = `<!doctype html><script${script}</${'script'}>`;
  return frame;
}

/** Each worker has a frame of its own, and ends when that is removed. */
export function startThread(script: string): SandboxThread {
  const { port1, port2 } = new MessageChannel();
  const frame = newFrame();
  const listening = new AbortController();
  const { signal } = listening;
  const failed = new Promise<string>((resolve) => {
    let hasStarted = false;
    function hear({ source, origin, data }: MessageEvent<{ problem?: string }>): void {
      if (source !== frame.contentWindow || origin !== 'null') return;
      if (hasStarted) resolve(String(data.problem));
      else frame.contentWindow?.postMessage(script, '*', [port2]);
      hasStarted = true;
    }
    function checkStarted(): void {
      if (!hasStarted) resolve('Its frame did not load. Check the connection, and try again.');
    }
    addEventListener('message', hear, { signal });
    frame.addEventListener('load', () => setTimeout(checkStarted, SILENCE_MS), { signal });
    signal.addEventListener('abort', () => resolve('It was ended.'));
  });
  document.body.append(frame);
  return {
    port: port1,
    failed,
    end() {
      listening.abort();
      port1.close();
      frame.remove();
    },
  };
}

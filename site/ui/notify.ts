import { signal } from '@preact/signals';

export interface Notice {
  text: string;
  /** Lasts beyond the view that raised it. */
  isLasting?: boolean;
  /** It is shown only while this is true. Any signal that it reads is followed. */
  holds?(): boolean;
  action?: { label: string; run(): void };
}

export const notices = signal<Notice[]>([]);

export function notify(text: string, options: Omit<Notice, 'text'> = {}): void {
  const others = notices.peek().filter((notice) => notice.text !== text);
  notices.value = [...others.slice(-2), { text, ...options }];
}

export function dismiss(notice: Notice): void {
  notices.value = notices.peek().filter((other) => other !== notice);
}

/** What a notice says may be untrue once its action is done. */
export function act(notice: Notice): void {
  dismiss(notice);
  notice.action?.run();
}

export function clearNotices(): void {
  notices.value = notices.peek().filter((notice) => notice.isLasting);
}

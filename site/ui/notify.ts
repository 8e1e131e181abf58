import { signal } from '@preact/signals';

export interface Notice {
  text: string;
  /** Lasts beyond the view that raised it. */
  isLasting?: boolean;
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

export function clearNotices(): void {
  notices.value = notices.peek().filter((notice) => notice.isLasting);
}

import { useEffect, useState } from 'preact/hooks';

/**
 * What `work` gives for this subject, once it is known, or what it has asked to `show` meanwhile.
 * A new subject aborts the work on the last.
 */
export function useAnswer<Subject, Answer>(
  subject: Subject | undefined,
  work: (subject: Subject, signal: AbortSignal, show: (sofar: Answer) => void) => Promise<Answer>,
): Answer | undefined {
  const [known, setKnown] = useState<{ subject: Subject; answer: Answer; isFinal: boolean }>();
  const current = known?.subject === subject ? known : undefined;
  useEffect(() => {
    if (subject === undefined || current?.isFinal) return;
    const stop = new AbortController();
    function keep(answer: Answer, isFinal = false): void {
      if (!stop.signal.aborted) setKnown({ subject: subject as Subject, answer, isFinal });
    }
    work(subject, stop.signal, keep).then(
      (answer) => keep(answer, true),
      (error: unknown) => {
        if (!stop.signal.aborted) throw error;
      },
    );
    return () => stop.abort();
  }, [subject]);
  return current?.answer;
}

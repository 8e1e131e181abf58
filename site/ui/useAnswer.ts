import { useEffect, useState } from 'preact/hooks';

/** What `work` gives for this subject, once it is known. A new subject aborts the work on the last. */
export function useAnswer<Subject, Answer>(
  subject: Subject | undefined,
  work: (subject: Subject, signal: AbortSignal) => Promise<Answer>,
): Answer | undefined {
  const [known, setKnown] = useState<{ subject: Subject; answer: Answer }>();
  useEffect(() => {
    if (subject === undefined) return;
    const stop = new AbortController();
    work(subject, stop.signal).then(
      (answer) => stop.signal.aborted || setKnown({ subject, answer }),
      (error: unknown) => {
        if (!stop.signal.aborted) throw error;
      },
    );
    return () => stop.abort();
  }, [subject]);
  return known?.subject === subject ? known?.answer : undefined;
}

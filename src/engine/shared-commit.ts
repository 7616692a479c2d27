import type { Store } from "../store/store.ts";

interface Job {
  /** Does the work, and gives what settles its promise once the commit is on disk. */
  attempt(): () => void;
  fail(error: unknown): void;
}

/**
 * Work that arrives in one turn of the event loop shares one transaction, and so one wait for the
 * disk. No promise settles before that commit. Each piece of work guards its own writes with a savepoint.
 */
export function sharedCommit(store: Store): <T>(work: () => T) => Promise<T> {
  let waiting: Job[] = [];

  function flush(): void {
    const jobs = waiting;
    waiting = [];
    try {
      for (const settle of store.atomically(() => jobs.map((job) => job.attempt()))) settle();
    } catch (error) {
      for (const job of jobs) job.fail(error);
    }
  }

  return (work) =>
    new Promise((resolve, reject) => {
      function attempt() {
        try {
          const result = work();
          return () => resolve(result);
        } catch (error) {
          if (!store.inTransaction()) throw error;
          return () => reject(error);
        }
      }
      if (waiting.push({ attempt, fail: reject }) === 1) setImmediate(flush);
    });
}

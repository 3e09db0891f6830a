// Keeps a phone from locking, where the browser allows it.

/** Gives a function that lets the screen sleep again. */
export function keepAwake() {
  const stopped = new AbortController();
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  const take = async () => {
    if (document.hidden || (await lock)?.released === false || stopped.signal.aborted) return;
    lock = navigator.wakeLock?.request("screen").catch(() => undefined);
  };
  take();
  // A browser drops the lock whenever the page is hidden, and Safari grants one only after a tap.
  for (const type of ["visibilitychange", "pointerup"])
    document.addEventListener(type, take, { signal: stopped.signal });
  return () => {
    stopped.abort();
    lock?.then((held) => held?.release());
  };
}

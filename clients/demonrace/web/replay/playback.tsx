// The replay's clock and its controls: play and pause, the scrubber and the speed.

import { useLayoutEffect, useState } from "preact/hooks";
import { prefersStillness } from "../ui/confetti.ts";
import { Button, Select } from "../ui/controls.tsx";
import { t } from "../ui/text.ts";
import { clockTime, finishTime } from "../ui/words.ts";

const SPEEDS = [0.5, 1, 2, 4, 8, 16];
// A hidden tab gets no frames, and should come back where it was.
const LONGEST_FRAME_MS = 250;
const ARROWS: Record<string, number> = { ArrowRight: 1, ArrowUp: 1, ArrowLeft: -1, ArrowDown: -1 };

/** It begins to play once `isLoaded`, unless the viewer has taken over or prefers stillness. */
export function usePlayback(span: number, isLoaded: boolean) {
  const [time, setTime] = useState(0);
  const [wanted, setWanted] = useState<boolean>();
  const [speed, setSpeed] = useState(2);
  const now = Math.min(time, span);
  const isPlaying = Boolean(wanted) && now < span;
  useLayoutEffect(() => void (isLoaded && setWanted((before) => before ?? !prefersStillness())), [isLoaded]);
  useLayoutEffect(() => {
    let last = performance.now();
    const advance = () => {
      const passed = Math.min(performance.now() - last, LONGEST_FRAME_MS);
      last = performance.now();
      frame = requestAnimationFrame(advance);
      setTime((before) => before + passed * speed);
    };
    let frame = isPlaying ? requestAnimationFrame(advance) : 0;
    return () => cancelAnimationFrame(frame);
  }, [isPlaying, speed]);
  const go = (ms: number, plays = false) => {
    setTime(ms);
    setWanted(plays);
  };
  return { now, span, isPlaying, speed, setSpeed, go };
}

/** `moves` gives the time of each move on show. */
export function Playback({
  now,
  span,
  isPlaying,
  speed,
  setSpeed,
  go,
  moves,
}: ReturnType<typeof usePlayback> & { moves: () => number[] }) {
  // The arrows go from move to move.
  const onKeyDown = (event: KeyboardEvent) => {
    const way = ARROWS[event.key];
    if (!way || event.altKey || event.metaKey) return;
    event.preventDefault();
    const beyond = moves().filter((ms) => (ms - now) * way > 0);
    go(way > 0 ? Math.min(span, ...beyond) : Math.max(0, ...beyond));
  };
  // A screen reader would speak every frame.
  const spoken = isPlaying ? t("playing") : t("time-of", { time: finishTime(now), all: finishTime(span) });
  return (
    <div class="playback" role="group" aria-label={t("playback")}>
      <Button look="primary" onClick={() => go(now < span ? now : 0, !isPlaying)}>
        {t(isPlaying ? "pause" : "play")}
      </Button>
      <input
        type="range"
        min={0}
        max={span}
        value={Math.round(now)}
        aria-label={t("time-in-race")}
        aria-valuetext={spoken}
        onInput={(event) => go(event.currentTarget.valueAsNumber)}
        onKeyDown={onKeyDown}
      />
      <p aria-hidden="true">
        {clockTime(now)} / {clockTime(span)}
      </p>
      <Select
        aria-label={t("speed")}
        options={SPEEDS.map((value) => [String(value), `${value}×`])}
        value={String(speed)}
        choose={(value) => setSpeed(Number(value))}
      />
    </div>
  );
}

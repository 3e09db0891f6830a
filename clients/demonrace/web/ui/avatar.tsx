// A player's colour and badge, which are the same on everyone's screen.

// Firefox has none before version 125.
const SEGMENTER = Intl.Segmenter && new Intl.Segmenter();

export function tint(player: string) {
  return { "--hue": String([...player].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 360, 0)) };
}

export function Avatar({ player, name }: { player: string; name: string }) {
  const initial = firstCharacter(name.replace(/^\p{Cf}+/u, "")).toUpperCase();
  return <span class="avatar" aria-hidden="true" data-initial={initial} style={tint(player)} />;
}

/** As a reader counts them, so that a flag or a family stays whole. */
function firstCharacter(text: string) {
  const [first] = SEGMENTER?.segment(text) ?? [];
  return first?.segment ?? /\p{RI}{2}|./u.exec(text)?.[0] ?? "";
}

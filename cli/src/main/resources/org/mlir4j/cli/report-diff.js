// Pairs the lines of two texts. Values and blocks are numbered anew by every pass, so their names do not count.
function compare(before, after) {
  const numbers = new Map();
  const [a, b] = [before, after].map(lines => Int32Array.from(lines, line => {
    const key = line.replace(/[%^][\w$.#-]+/g, '%').trim();
    if (!numbers.has(key)) numbers.set(key, numbers.size);
    return numbers.get(key);
  }));
  const partner = new Int32Array(a.length).fill(-1);
  const pending = [[0, a.length, 0, b.length]];
  while (pending.length) {
    let [i, iEnd, j, jEnd] = pending.pop();
    while (i < iEnd && j < jEnd && a[i] === b[j]) partner[i++] = j++;
    while (i < iEnd && j < jEnd && a[iEnd - 1] === b[jEnd - 1]) partner[--iEnd] = --jEnd;
    if (i === iEnd || j === jEnd) continue;
    const anchors = iEnd - i + jEnd - j > 64 ? uniqueAnchors(a, i, iEnd, b, j, jEnd) : [];
    if (anchors.length === 0) {
      pairInWindows(a, i, iEnd, b, j, jEnd, partner);
      continue;
    }
    for (const [x, y] of anchors) {
      partner[x] = y;
      pending.push([i, x, j, y]);
      [i, j] = [x + 1, y + 1];
    }
    pending.push([i, iEnd, j, jEnd]);
  }
  return partner;
}

// The longest run, in order, of lines that stand once on each side.
function uniqueAnchors(a, i, iEnd, b, j, jEnd) {
  const places = (lines, from, to) => {
    const found = new Map();
    for (let at = from; at < to; at++) found.set(lines[at], found.has(lines[at]) ? -1 : at);
    return found;
  };
  const right = places(b, j, jEnd);
  const tails = [];
  for (const [line, x] of places(a, i, iEnd)) {
    const y = right.get(line);
    if (x < 0 || !(y >= 0)) continue;
    let low = 0;
    for (let high = tails.length; low < high;) {
      const middle = (low + high) >> 1;
      if (tails[middle].y < y) low = middle + 1; else high = middle;
    }
    tails[low] = { x, y, earlier: tails[low - 1] };
  }
  const anchors = [];
  for (let link = tails.at(-1); link; link = link.earlier) anchors.push([link.x, link.y]);
  return anchors.reverse();
}

// The longest common subsequence of a window at a time, of which the first half is kept.
function pairInWindows(a, i, iEnd, b, j, jEnd, partner) {
  const WINDOW = 200;
  while (i < iEnd && j < jEnd) {
    const n = Math.min(WINDOW, iEnd - i), m = Math.min(WINDOW, jEnd - j), width = m + 1;
    const longest = new Uint8Array((n + 1) * width);
    for (let x = n - 1; x >= 0; x--) {
      for (let y = m - 1, at = x * width + y; y >= 0; y--, at--) {
        longest[at] = a[i + x] === b[j + y] ? longest[at + width + 1] + 1 : Math.max(longest[at + width], longest[at + 1]);
      }
    }
    const last = i + n === iEnd && j + m === jEnd;
    let x = 0, y = 0;
    while (x < n && y < m && (last || x + y < WINDOW)) {
      const down = longest[(x + 1) * width + y], across = longest[x * width + y + 1];
      if (a[i + x] === b[j + y]) partner[i + x++] = j + y++;
      else if (down > across || (down === across && iEnd - i - x > jEnd - j - y)) x++;
      else y++;
    }
    i += x;
    j += y;
  }
}

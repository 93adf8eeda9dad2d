const data = JSON.parse(document.getElementById('data').textContent);
const [scroller, extent, sides, whole, find] = ['scroller', 'extent', 'sides', 'whole', 'find'].map(part);
const LINE = 18, CONTEXT = 3, TALLEST = 1e7, LONGEST = 2000;
const TOKEN = /("(?:\\.|[^"\\])*")|([%^][\w$.#-]+)|(@[\w$.-]+)|((?<![#!\w.])[a-z_]\w*(?:\.\w+)+)/g;

// Only the rows in sight are in the document.
let texts = [[], []], all = [], rows = [], first = 0, chosen;

function part(id) { return document.getElementById(id); }

function element(parent, tag, text, className = '') {
  return parent.appendChild(Object.assign(document.createElement(tag), { textContent: text, className }));
}

function tableRow(table, cells, className) {
  const row = element(table, 'tr', '', className);
  cells.forEach(cell => element(row, 'td', cell));
  return row;
}

const total = side => side.ops.reduce((sum, [, count]) => sum + count, 0);
const change = (from, to) => from === to ? '' : (to > from ? '+' : '−') + Math.abs(to - from);

async function unpack(side) {
  const bytes = Uint8Array.from(atob(data.texts[side.text]), c => c.charCodeAt(0));
  const text = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate'))).text();
  return text.trimEnd().split('\n');
}

async function choose(pass, row) {
  chosen = pass;
  document.querySelector('.chosen')?.classList.remove('chosen');
  row.classList.add('chosen');
  part('step').textContent = `${pass.step} on ${pass.anchor}${pass.failed ? ', which failed' : ''}`;
  part('status').textContent = 'Comparing…';
  showCounts(new Map(pass.before.ops), new Map(pass.after.ops));
  const unpacked = await Promise.all([unpack(pass.before), unpack(pass.after)]);
  if (chosen !== pass) return;
  texts = unpacked;
  all = pair(compare(...texts));
  const [removed, added] = [0, 1].map(side => all.filter(row => row.changed && row.lines[side] >= 0).length);
  part('status').textContent = removed + added ? `${removed} lines removed, ${added} added` : 'No line changed';
  layOut();
}

function showCounts(before, after) {
  part('counts').replaceChildren();
  [...new Set([...before.keys(), ...after.keys()])].map(name => [name, before.get(name) ?? 0, after.get(name) ?? 0])
    .sort((x, y) => Math.abs(y[2] - y[1]) - Math.abs(x[2] - x[1]) || y[2] - x[2])
    .forEach(([name, from, to]) => tableRow(part('counts'), [name, from, to, change(from, to)], from === to ? 'idle' : ''));
}

function pair(partner) {
  const paired = [];
  for (let i = 0, j = 0; i <= partner.length; i++, j++) {
    let same = i;
    while (partner[same] < 0) same++;
    const other = partner[same] ?? texts[1].length;
    while (i < same || j < other) paired.push({ changed: true, lines: [i < same ? i++ : -1, j < other ? j++ : -1] });
    if (i < partner.length) paired.push({ changed: false, lines: [i, j] });
  }
  return paired;
}

function layOut() {
  const near = new Uint8Array(all.length).fill(whole.checked || !all.some(row => row.changed));
  all.forEach((row, at) => row.changed && near.fill(1, Math.max(0, at - CONTEXT), at + CONTEXT + 1));
  rows = [];
  all.forEach((row, at) => {
    if (near[at]) rows.push(row);
    else if (rows.at(-1)?.folded) rows.at(-1).folded++;
    else rows.push({ folded: 1 });
  });
  extent.style.height = Math.min(TALLEST, rows.length * LINE) + scroller.clientHeight + 'px';
  goTo(0);
}

const pixelsPerRow = () => Math.min(LINE, TALLEST / rows.length);

function goTo(row) {
  scroller.scrollTop = row * pixelsPerRow();
  draw();
}

function draw() {
  first = Math.round(scroller.scrollTop / pixelsPerRow());
  sides.style.height = scroller.clientHeight + 'px';
  [part('left'), part('right')].forEach((column, side) => {
    const across = column.scrollLeft;
    column.replaceChildren();
    for (const row of rows.slice(first, first + scroller.clientHeight / LINE + 1)) {
      if (row.folded) element(column, 'div', `⋯ ${row.folded} unchanged`, 'fold');
      else if (row.lines[side] < 0) element(column, 'div', '', 'absent');
      else drawLine(element(column, 'div', '', row.changed ? 'changed' : ''), texts[side][row.lines[side]], row.lines[side]);
    }
    column.scrollLeft = across;
  });
}

function drawLine(line, text, number) {
  const shown = text.length > LONGEST ? text.slice(0, LONGEST) + '…' : text;
  line.dataset.line = number + 1;
  let done = 0;
  for (const token of shown.matchAll(TOKEN)) {
    line.append(shown.slice(done, token.index));
    element(line, 'span', token[0], ['string', 'value', 'symbol', 'op'][token.slice(1).findIndex(Boolean)]);
    done = token.index + token[0].length;
  }
  line.append(shown.slice(done));
}

// Goes to the nearest row in a direction that meets a test, round the ends.
function seek(step, test) {
  for (let tried = 1; tried <= rows.length; tried++) {
    const at = (first + step * tried + rows.length) % rows.length;
    if (test(rows[at], rows[at - 1])) return goTo(at);
  }
}

const startsChange = (row, above) => row.changed && !above?.changed;
part('next').onclick = () => seek(1, startsChange);
part('previous').onclick = () => seek(-1, startsChange);
find.onkeydown = event => {
  if (event.key === 'Enter') seek(event.shiftKey ? -1 : 1, row => row.lines?.some((line, side) => texts[side][line]?.includes(find.value)));
};
whole.onchange = layOut;
scroller.onscroll = window.onresize = draw;

document.title = part('title').textContent = data.title;
part('pipeline').textContent = data.passes.map(pass => pass.step).join(', ');
const passRows = data.passes.map(pass => {
  const [from, to] = [total(pass.before), total(pass.after)];
  const row = tableRow(part('passes'), [pass.name, (pass.nanos / 1e6).toFixed(1), to, change(from, to)],
    pass.failed ? 'failed' : pass.before.text === pass.after.text ? 'idle' : '');
  row.tabIndex = 0;
  row.onclick = row.onfocus = () => chosen === pass || choose(pass, row);
  return row;
});
passRows[Math.max(0, data.passes.findIndex(pass => pass.failed))]?.onclick();

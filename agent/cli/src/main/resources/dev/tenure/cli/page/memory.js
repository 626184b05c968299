// The tables of types, of the memory outside the heap, and of class loaders.
'use strict';
{
  const row = (tag, cells) => el('tr', {}, ...cells.map(cell => el(tag, {}, cell)));
  const table = ([heading, ...rows]) => rows.length === 0
    ? nothing('The recording has nothing to show here.')
    : el('table', {className: 'plain'},
        el('thead', {}, row('th', heading)),
        el('tbody', {}, ...rows.map(cells => row('td', cells))));

  for (const id of ['types', 'areas', 'loaders']) $(id).append(table(data.memory[id]));
  $('counts').textContent = data.memory.counts;
}

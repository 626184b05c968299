// The tables of types, of the memory outside the heap, and of class loaders.
'use strict';
{
  const table = ([heading, ...rows]) => rows.length === 0
    ? nothing('The recording has nothing to show here.')
    : plainTable(heading, rows);

  for (const id of ['types', 'areas', 'loaders']) $(id).append(table(data.memory[id]));
  $('counts').textContent = data.memory.counts;
}

// What other flags would do, as `tenure tune` prints it.
'use strict';
{
  const tuning = data.tuning;
  const row = (tag, cells) => el('tr', {}, ...cells.map(cell => el(tag, {}, cell)));

  $('tuning').append(el('p', {className: 'aside'}, tuning.headline));
  if (tuning.rows) {
    $('tuning').append(
        el('div', {className: 'scroll'},
            el('table', {className: 'plain'},
                el('thead', {}, row('th', tuning.columns)),
                el('tbody', {}, ...tuning.rows.map(cells => row('td', cells))))),
        ...tuning.notes.map(note => el('p', {className: 'aside'}, note)),
        ...tuning.limits.map(limit => el('p', {}, limit)),
        ...tuning.advice.map(({text, flags}) =>
          el('p', {}, text, flags && el('span', {className: 'code'}, flags))));
  }
}

// What other flags would do, as `tenure tune` prints it.
'use strict';
{
  const tuning = data.tuning;

  $('tuning').append(el('p', {className: 'aside'}, ...prose(tuning.headline)));
  if (tuning.rows) {
    $('tuning').append(
        el('div', {className: 'scroll'}, plainTable(tuning.columns, tuning.rows)),
        ...tuning.notes.map(note => el('p', {className: 'aside'}, note)),
        ...tuning.limits.map(limit => el('p', {}, ...prose(limit))),
        ...tuning.advice.map(({text, flags}) =>
          el('p', {}, text, flags && el('span', {className: 'code'}, flags))));
  }
}

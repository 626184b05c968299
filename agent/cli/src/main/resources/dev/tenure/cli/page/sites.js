// The table of sites.
'use strict';
{
  const FIRST_ROWS = 15;
  const SVG = 'http://www.w3.org/2000/svg';

  const sparkline = site => {
    if (site.unexaminedBytes === null) return figure(site, 'unexaminedBytes');
    const counts = site.keptObjects;
    const peak = Math.max(1, ...counts);
    const svg = document.createElementNS(SVG, 'svg');
    const line = document.createElementNS(SVG, 'polyline');
    svg.setAttribute('viewBox', '-1 -1 82 20');
    line.setAttribute('points',
        counts.map((count, i) => `${80 * i / (counts.length - 1)},${18 - 18 * count / peak}`).join(' '));
    svg.append(line);
    return el('span', {className: `spark ${site.verdict}`}, number(counts.at(-1)), svg);
  };

  const text = (title, key, value, cell = value) => ({title, key, value, cell, isText: true});
  const amount = (title, key) =>
    ({title, key, value: site => site[key] ?? -1, cell: site => figure(site, key)});
  const columns = [
    text('site', 'frame', site => shortFrame(frameOf(site)),
        site => siteButton(site, shortFrame(frameOf(site)))),
    text('type', 'type', site => shortType(site.type),
        site => el('span', {className: 'code', title: site.type}, shortType(site.type))),
    text('verdict', 'verdict', site => site.verdictWords,
        site => el('span', {className: site.verdict}, site.verdictWords)),
    amount('allocated', 'allocatedBytes'),
    amount('survived', 'survivedBytes'),
    amount('into old', 'enteredOldBytes'),
    amount('died in old', 'diedOldBytes'),
    amount('live', 'liveBytes'),
    {title: 'objects kept', key: 'kept', value: site => site.keptObjects.at(-1), cell: sparkline},
  ].filter(column => !data.hidden[column.key]);

  let order = columns.find(column => column.key === data.sortKey) ?? amount('', data.sortKey);
  let ascending = false;
  let showAll = false;

  const sortBy = column => {
    ascending = column === order ? !ascending : Boolean(column.isText);
    order = column;
    draw();
  };
  const compare = (a, b) => (ascending ? 1 : -1) *
      (order.isText ? order.value(a).localeCompare(order.value(b)) : order.value(a) - order.value(b));
  const className = column => column.isText ? 'text' : '';

  const headings = columns.map(column => el('th', {className: className(column)},
      el('button', {className: 'link', onclick: () => sortBy(column)}, column.title)));
  $('sites').tHead.append(el('tr', {}, ...headings));

  const draw = () => {
    const wanted = $('filter').value.trim().toLowerCase();
    const matching = sites
        .filter(site => `${frameOf(site)} ${site.type} ${site.verdictWords}`.toLowerCase().includes(wanted))
        .sort(compare);
    const rows = showAll ? matching : matching.slice(0, FIRST_ROWS);
    headings.forEach((heading, i) => {
      heading.ariaSort = columns[i] !== order ? 'none' : ascending ? 'ascending' : 'descending';
    });
    $('sites').tBodies[0].replaceChildren(...rows.map(site => el('tr', {},
        ...columns.map(column => el('td', {className: className(column)}, column.cell(site))))));
    const held = sites.length < data.siteCount ? `; this page holds the ${sites.length} largest` : '';
    $('listed').textContent = `${rows.length} of ${number(data.siteCount)} sites${held}.`;
    $('more').hidden = rows.length === matching.length;
  };

  $('filter').oninput = draw;
  $('more').onclick = () => {
    showAll = true;
    draw();
  };
  draw();
}

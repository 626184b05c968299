// Allocated share beside promoted share, and survival by age.
'use strict';
{
  const LEADERS = 4;

  const bar = (kind, share, text = share === null ? '?' : percent(share)) => {
    const fill = el('i', {className: kind});
    fill.style.width = `${100 * Math.min(1, share ?? 0)}%`;
    return el('div', {className: 'meter'},
        el('span', {}, fill), el('small', {}, text));
  };
  const row = (label, ...bars) => el('div', {className: 'bars'}, label, el('div', {}, ...bars));

  const share = (site, key) => site[key] === null ? null : site[key] / (data.siteTotals[key] || 1);
  const leaders = key => sites
      .filter(site => share(site, key) >= 0.01)
      .sort((a, b) => b[key] - a[key])
      .slice(0, LEADERS);
  // With no sample, all that is known is the margin.
  const siteBar = (kind, site, key) => site[key] === 0 && site.margin[key] > 0
    ? bar(kind, 0, `<${percent(Math.min(1, Math.max(0.001, site.margin[key] / data.siteTotals[key])))}`)
    : bar(kind, share(site, key));
  const shown = [...new Set([...leaders('allocatedBytes'), ...leaders(data.fillingKey)])];
  $('shares').append(...shown.map(site => row(siteButton(site, nameOf(site)),
      siteBar('allocated', site, 'allocatedBytes'),
      siteBar('promoted', site, data.fillingKey))));
  if (data.fillingKey === 'liveBytes') {
    $('shares-title').textContent = 'Allocation beside what is live';
    $('filling').textContent = 'what is live';
  }
  if (shown.length === 0) $('shares').append(nothing('No site has a hundredth of either.'));

  $('ages').append(...data.ages.map((age, i) => row(
      el('span', {}, `age ${age.age} `, el('small', {}, bytes(age.reachedBytes))),
      bar('survived', data.ages[i + 1]?.shareOfPrevious ?? 0),
      bar('promoted', age.promotedBytes / age.reachedBytes))));
  if (data.ages.length === 0) {
    $('ages').append(nothing(`${data.hidden.copiedBytes ?? 'No followed object has met a collection'}.`));
  }
}

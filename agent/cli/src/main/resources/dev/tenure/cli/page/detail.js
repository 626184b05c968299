// One site's figures, lifetimes and stacks, in a dialog.
'use strict';

function showDetail(site) {
  const row = (name, ...cells) =>
    el('tr', {}, el('th', {}, name), ...cells.map(cell => el('td', {}, cell)));
  const table = rows => el('table', {}, ...rows);

  const figures = Object.entries({
    allocatedBytes: 'allocated',
    inferredBytes: 'of that, with no probe',
    survivedBytes: 'survived a collection',
    copiedBytes: 'copied',
    promotedByAgeBytes: 'promoted by age',
    promotedByOverflowBytes: 'promoted by overflow',
    bornOldBytes: 'born old',
    movedByFullBytes: 'moved by a full collection',
    diedOldBytes: 'died in old',
    unexaminedBytes: 'unexamined in old',
    liveBytes: 'live',
  }).map(([key, name]) => row(name, figure(site, key)));

  const {atLeast, atMost} = site.lifetimeMillis;
  const lifetimes = atLeast && atMost
    ? table([
      row('', 'at least', 'at most'),
      ...Object.keys(atMost).map(at => row(at, time(atLeast[at]), time(atMost[at])))])
    : nothing('No object was seen to die.');

  const ages = Object.entries(site.survivedToAge ?? {})
      .map(([age, reached]) => row(`age ${age}`, bytes(reached)));

  const stacks = site.stacks.map(stack => el('div', {},
      el('p', {className: 'aside'},
          `${bytes(stack.allocatedBytes)} allocated`,
          stack.promotedBytes !== null && `, ${bytes(stack.promotedBytes)} promoted`),
      el('pre', {},
          ...stack.frames.map(frame => el(frame === frameOf(site) ? 'b' : 'span', {}, `${frame}\n`)),
          stack.truncated && '…')));

  const dialog = $('detail');
  dialog.replaceChildren(el('div', {},
      el('div', {className: 'bar'},
          el('h2', {className: 'code'}, `${frameOf(site)} ${site.type}`),
          el('button', {onclick: () => dialog.close()}, 'Close')),
      el('p', {}, `Verdict: ${site.verdictWords}. Samples: ${number(site.samples)}.`),
      el('div', {className: 'pair'},
          el('div', {}, el('h3', {}, 'Figures'), table(figures)),
          el('div', {}, el('h3', {}, 'Lifetimes of the dead'), lifetimes,
              ages.length > 0 && el('h3', {}, 'Survived to'), table(ages))),
      el('h3', {}, `Stacks (${stacks.length} of ${site.stackCount})`),
      ...stacks));
  dialog.onclick = event => event.target === dialog && dialog.close();
  dialog.showModal();
}

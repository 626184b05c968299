// The data, and what every part of the page needs to show it.
'use strict';

const $ = id => document.getElementById(id);
const data = JSON.parse($('data').textContent);
const report = data.report;
const sites = report.sites.map((site, i) => ({
  ...site,
  verdictWords: data.verdicts[i],
  keptObjects: data.timeline.keptObjects[i],
}));

// Text goes in only as text nodes: names come from the profiled program, and may hold anything.
function el(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.filter(Boolean));
  return node;
}

function number(value) {
  const digits = value >= 9.95 ? 0 : value >= 1 ? 1 : 2;
  return value.toLocaleString('en', {maximumFractionDigits: digits});
}

function bytes(value) {
  const units = ['B', 'KB', 'MB', 'GB', 'TB', 'PB'];
  let unit = 0;
  for (; value >= 999.5 && unit < units.length - 1; unit++) value /= 1024;
  return `${number(value)} ${units[unit]}`;
}

function time(millis) {
  if (millis < 999.5) return `${number(millis)} ms`;
  if (millis < 120e3) return `${number(millis / 1e3)} s`;
  return millis < 7200e3 ? `${number(millis / 60e3)} min` : `${number(millis / 3600e3)} h`;
}

function percent(share) {
  if (share > 0 && share < 0.001) return '<0.1%';
  return share >= 0.995 && share < 0.99999 ? '>99%' : `${number(100 * share)}%`;
}

const shortType = type => type.slice(type.lastIndexOf('.') + 1);
const shortFrame = frame => frame.split('.').slice(-2).join('.');
const frameOf = site => site.frame + (site.line ? `:${site.line}` : '');
const nameOf = site => `${shortFrame(frameOf(site))} ${shortType(site.type)}`;

// A figure whose margin exceeds it is given as its upper end.
function figure(site, key) {
  const value = site[key];
  const margin = site.margin[key];
  if (value === null) return el('span', {className: 'faint', title: site.unknown[key]}, '?');
  if (margin > 0 && margin >= value) {
    return el('span', {className: 'faint'}, `<${bytes(value + margin)}`);
  }
  return el('span', {}, bytes(value),
      margin > 0 && el('small', {}, ` ±${Math.ceil(100 * margin / value)}%`));
}

function siteButton(site, text) {
  const title = `${frameOf(site)} ${site.type}`;
  return el('button', {className: 'link code', title, onclick: () => showDetail(site)}, text);
}

function plainTable(heading, rows) {
  const row = (tag, cells) => el('tr', {}, ...cells.map(cell => el(tag, {}, cell)));
  return el('table', {className: 'plain'},
      el('thead', {}, row('th', heading)),
      el('tbody', {}, ...rows.map(cells => row('td', cells))));
}

// Commands in a sentence stand between backticks. Any other backtick is part of a name.
const prose = text => text.split(/`(tenure [\w ]+)`/).map((part, i) => i % 2 ? el('code', {}, part) : part);

const nothing = text => el('p', {className: 'faint'}, text);

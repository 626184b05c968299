// The flame graph, with callers above and the allocated type at the bottom.
'use strict';
{
  const ROW_PIXELS = 20;
  const NARROWEST = 0.002;
  const TITLES = {
    allocatedBytes: 'allocated',
    survivedBytes: 'survived',
    enteredOldBytes: 'promoted',
    liveBytes: 'live',
  };
  const {weights, stacks, names, lighterBytes} = data.flame;

  const branch = name => ({name, children: new Map(), bytes: weights.map(() => 0)});
  const tree = branch('all');
  const add = (path, amounts, blamed) => {
    let node = tree;
    for (const name of path) {
      if (!node.children.has(name)) node.children.set(name, branch(name));
      node = node.children.get(name);
      node.blamed ||= name === blamed;
    }
    amounts.forEach((amount, i) => node.bytes[i] += amount);
  };
  stacks.forEach(stack => add(stack.path.map(i => names[i]), stack.bytes, names[stack.blamed]));
  add(['(lighter stacks)'], lighterBytes);

  const root = d3.hierarchy(tree, node => node.children.values());

  const box = (node, focus) => {
    const span = focus.x1 - focus.x0;
    const left = Math.max(0, (node.x0 - focus.x0) / span);
    const right = Math.min(1, (node.x1 - focus.x0) / span);
    const name = node.data.name;
    const size = `${bytes(node.value)}, ${percent(node.value / root.value)}`;
    const button = el('button', {
      className: !node.children ? 'type' : node.data.blamed ? 'blamed' : '',
      title: `${name}\n${size}`,
      onclick: () => zoom(node),
    }, node === root ? `all sites: ${bytes(node.value)}` : (node.children ? shortFrame : shortType)(name));
    Object.assign(button.style, {
      left: `${100 * left}%`,
      width: `${100 * (right - left)}%`,
      top: `${ROW_PIXELS * node.depth}px`,
    });
    return button;
  };

  const zoom = focus => {
    const shown = [...focus.ancestors().slice(1), ...focus.descendants()]
        .filter(node => node.value > NARROWEST * focus.value);
    const depth = shown.reduce((deepest, node) => Math.max(deepest, node.depth), 0);
    const graph = el('div', {}, ...shown.map(node => box(node, focus)));
    graph.style.height = `${ROW_PIXELS * (depth + 1)}px`;
    $('flame').replaceChildren(shown.length > 0 ? graph : nothing('No sample has any.'));
  };

  const weighBy = index => {
    buttons.forEach((button, i) => button.ariaPressed = String(i === index));
    d3.partition()(root.sum(node => node.bytes[index]).sort((a, b) => b.value - a.value));
    zoom(root);
    const unexamined = weights[index] === 'liveBytes' && data.siteTotals.unexaminedBytes;
    $('flame-note').textContent = 'Sites are orange. Click a frame to zoom, and the top to go back.' +
        (unexamined ? ` Left out: ${bytes(unexamined)} in old that no collection has examined.` : '');
  };

  const buttons = weights.map((key, i) =>
      el('button', {onclick: () => weighBy(i), hidden: key in data.hidden}, TITLES[key]));
  $('weights').append(...buttons);
  weighBy(weights.indexOf(data.siteTotals[data.fillingKey] ? data.fillingKey : 'allocatedBytes'));
}

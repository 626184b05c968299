// The charts over time.
'use strict';
{
  const timeline = data.timeline;
  // A canvas cannot read CSS variables, so each colour is looked up when it is drawn.
  const colour = name => () => getComputedStyle(document.body).getPropertyValue(`--${name}`);
  const orBlank = format => value => value == null ? '' : format(value);
  const BYTE_STEPS = Array.from({length: 50}, (_, power) => 2 ** power);
  const TIME_STEPS = [0.1, 0.5, 1, 2, 5, 10, 30, 60, 120, 300, 600, 1800, 3600, 7200, 21600, 86400]
      .map(seconds => 1e3 * seconds);

  const axis = (format, more) => ({
    stroke: colour('faint'),
    grid: {stroke: colour('rule'), width: 1},
    ticks: {show: false},
    values: (plot, values) => values.map(orBlank(format)),
    ...more,
  });

  // The legend gives the `values` of a series. A stacked one is `drawn` higher than that.
  const chart = (id, height, format, series, hooks = {}) => {
    const box = $(id);
    if (!series.some(each => each.values.some(value => value !== null))) {
      box.append(nothing('The recording has nothing to show here.'));
      return;
    }
    const plot = new uPlot({
      width: box.clientWidth,
      height,
      hooks,
      scales: {x: {time: false}, y: {range: (plot, min, max) => [0, 1.05 * max || 1]}},
      axes: [
        axis(time, {incrs: TIME_STEPS, size: 30}),
        axis(format, {size: 62, ...format === bytes && {incrs: BYTE_STEPS}}),
      ],
      series: [
        {label: 'time', value: (plot, millis) => orBlank(time)(millis)},
        ...series.map(({values, drawn, ...look}) => ({
          points: {show: values.length === 1},
          value: (plot, y, s, i) => orBlank(format)(values[i]),
          ...look,
        })),
      ],
    }, [timeline.millis, ...series.map(each => each.drawn ?? each.values)], box);
    new ResizeObserver(() => requestAnimationFrame(
        () => plot.setSize({width: box.clientWidth, height}))).observe(box);
    matchMedia('(prefers-color-scheme: dark)').addEventListener('change', () => plot.redraw());
  };

  const markExaminations = plot => {
    const {ctx, bbox} = plot;
    ctx.save();
    ctx.strokeStyle = colour('text')();
    ctx.lineWidth = 1;
    ctx.setLineDash([4, 4]);
    ctx.beginPath();
    // One line for each few pixels, or a long recording would be nothing but lines.
    const xs = timeline.examinedMillis.map(millis => 6 * Math.floor(plot.valToPos(millis, 'x', true) / 6));
    for (const x of new Set(xs.filter(x => x >= bbox.left && x <= bbox.left + bbox.width))) {
      ctx.moveTo(x, bbox.top);
      ctx.lineTo(x, bbox.top + bbox.height);
    }
    ctx.stroke();
    ctx.restore();
  };

  // The tallest sum is drawn first, and each lower one covers its lower part.
  const layers = [];
  let below = timeline.millis.map(() => 0);
  const addLayer = (label, values, fill) => {
    below = below.map((sum, i) => sum + values[i]);
    layers.unshift({label, values, drawn: below, fill, stroke: fill, width: 1});
  };
  // The steadiest sites go at the bottom, where the others do not shake them.
  const falls = ({bytes}) => bytes.reduce((sum, y, i) => sum + Math.max(0, (bytes[i - 1] ?? 0) - y), 0);
  timeline.oldBySite
      .map((layer, rank) => ({...layer, fill: colour(`series-${rank}`)}))
      .sort((a, b) => falls(a) - falls(b))
      .forEach(layer => addLayer(nameOf(sites[layer.site]), layer.bytes, layer.fill));
  addLayer('other sites', timeline.oldOfAllSites.map((all, i) => Math.max(0, all - below[i])), colour('other'));

  const line = (label, values, name) => ({label, values, stroke: colour(name), width: 2});
  const dots = (label, values, name) => ({
    ...line(label, values, name),
    paths: () => null,
    points: {show: true, size: 6, fill: colour(name)},
  });

  const SERIES = {eden: 1, young: 1, cycle: 1, survivor: 2, marking: 3};
  const seriesOf = name => `series-${SERIES[name] ?? 0}`;
  const byTheVm = timeline.generations.slice(-1)
      .map(each => line(`${each.name}, as the VM has it`, each.bytes, 'text'));
  if (data.fillingKey === 'liveBytes') $('old-title').textContent = 'Who holds what has survived';

  chart('old', 280, bytes, [...data.hidden.liveBytes ? [] : layers, ...byTheVm], {draw: [markExaminations]});
  chart('generations', 200, bytes,
      timeline.generations.map(each => line(each.name, each.bytes, seriesOf(each.name))));
  chart('outside', 200, bytes, timeline.areas.filter(each => each.bytes.some(Boolean))
      .map((each, i) => line(each.name, each.bytes, `series-${i}`)));
  chart('pauses', 200, time,
      timeline.pauses.map(each => dots(each.kind, each.longestMillis, seriesOf(each.kind))));
}

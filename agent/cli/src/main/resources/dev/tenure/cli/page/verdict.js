// The verdict at the top, and the caveats at the bottom.
'use strict';
{
  const recording = report.recording;
  document.title = `Tenure: ${recording.program}`;
  $('program').textContent = recording.program;
  $('headline').textContent = data.headline;
  $('coverage').textContent = report.coverage.message;

  $('verdict').append(...data.lines.map(line =>
    el('div', {className: `line ${line.tone}`},
        el('b', {}, line.label),
        el('div', {},
            line.site !== null && el('p', {}, siteButton(sites[line.site], line.subject)),
            el('p', {}, ...prose(line.text)),
            line.next && el('p', {className: 'aside'}, ...prose(`Next: ${line.next}`))))));

  const began = new Date(recording.startEpochMillis).toLocaleString();
  const about = `PID ${recording.pid} on JDK ${recording.jdk}, recorded from ${began}.`;
  $('caveats').append(...[about, ...report.caveats].map(text => el('li', {}, text)));
}

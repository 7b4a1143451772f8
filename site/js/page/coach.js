// Connects the coach's buttons. What they open is loaded after the rest of the page.

import { closeDialogs } from './dialogs.js';
import { byId, onClick } from './dom.js';
import { reportMissingPart } from './missing-part.js';
import { pageText } from './words.js';

/** @param {import('./app.js').App} app */
export function connectCoach(app) {
  const { state, site, preload } = app.page;
  if (!state.dealer.parts) return;
  const complain = () => {
    app.endReview();
    closeDialogs();
    reportMissingPart(app, site.later);
  };
  // Fetched now, they are there even if the site is published again while this page is open.
  setTimeout(() => site.later.forEach(preload));
  const review = () => import('./coach/review.js');

  for (const id of ['btn-review', 'dead-review', 'win-review']) {
    onClick(id, () => review().then(({ openReview }) => openReview(app), complain));
  }
  onClick('btn-daily', () =>
    import('./coach/calendar.js').then(({ openCalendar }) => openCalendar(state), complain),
  );
  onClick('btn-grade', async () => {
    const { session } = app;
    byId('grade-note').textContent = pageText('thinking');
    const text = 'gradeText' in session ? await session.gradeText() : '';
    if (session === app.session) byId('grade-note').textContent = text;
  });

  if (state.linkInReview) review().then(({ openLink }) => openLink(app), complain);
}

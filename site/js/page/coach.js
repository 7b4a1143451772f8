// Connects the coach's buttons. What they open is loaded after the rest of the page.

import { asked } from './address.js';
import { closeDialogs } from './dialogs.js';
import { byId, onClick } from './dom.js';
import { reportMissingPart } from './missing-part.js';
import { pageText } from './words.js';

/** @param {import('./app.js').App} app */
export function connectCoach(app) {
  const { state, site, preload, preferences } = app.page;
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
  for (const id of ['btn-daily', 'btn-calendar']) {
    onClick(id, () => import('./coach/calendar.js').then((it) => it.openCalendar(state), complain));
  }
  const noteTaught = () => preferences.set('knowsLesson', true);
  const teach = () => {
    noteTaught();
    import('./coach/lesson.js').then(({ openLesson }) => openLesson(app), complain);
  };
  onClick('btn-lesson', teach);
  const isNewcomer = !preferences.values.knowsLesson && state.record.facts('recent').length === 0;
  // A link to a deal, or a table without its bars, is there for something other than a lesson.
  const isOwnVisit = state.address.deal === null && asked('bare') === null;
  if (isNewcomer && isOwnVisit && !app.notice.isShowing) {
    const first = state.dealer.parts.solver.rules.values.move ? 'welcome' : 'welcomeBlocks';
    app.notice.stand(pageText(first), {
      label: pageText('lesson'),
      accept: teach,
      decline: noteTaught,
    });
  }
  onClick('btn-grade', async () => {
    const { session } = app;
    byId('grade-note').textContent = pageText('thinking');
    const text = 'gradeText' in session ? await session.gradeText() : '';
    if (session === app.session) byId('grade-note').textContent = text;
  });

  if (state.linkInReview) review().then(({ openLink }) => openLink(app), complain);
}

// Connects the coach's buttons. What they open is loaded when it is first wanted.

import { byId, onClick } from './dom.js';
import { pageText } from './words.js';

/** @param {import('./app.js').App} app */
export function connectCoach(app) {
  const { state } = app;
  if (!state.dealer.parts) return;
  const complain = () => {
    app.endReview();
    app.notice.stand(pageText('notFetched'));
  };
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
